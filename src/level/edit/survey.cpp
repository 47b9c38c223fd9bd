#include "pearlwake/level/edit/survey.hpp"

#include <algorithm>
#include <utility>

#include "pearlwake/level/write_level.hpp"

namespace pearlwake::edit {

Survey survey_of(const Sketch& sketch) {
    Survey survey{.reading = read_level_text(write_level(source_of(sketch)), "", LevelFormat::alphabet)};
    const Grid<Tile>& tiles = survey.reading.level.tiles;
    // Walls are mostly drawn before pearls, so look for heads as if the corridors were full.
    Level filled = survey.reading.level;
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell] == Tile::empty) filled.tiles[cell] = Tile::pearl;
    }
    const auto holds_pearl = [&](Cell cell) { return is_pearl_or_crystal(tiles[cell]); };
    for (CoralHead& head : coral_heads(filled)) {
        (std::ranges::any_of(head.ring, holds_pearl) ? survey.heads : survey.bare_heads).push_back(std::move(head));
    }
    return survey;
}

}  // namespace pearlwake::edit
