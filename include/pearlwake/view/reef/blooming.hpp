// Keeps a ReefPicture as a World has it: its pearls, and which heads bud or bloom.
#pragma once

#include <optional>
#include <vector>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/view/reef/reef_picture.hpp"

namespace pearlwake::view {

// Where the middle of an actor is, in cells.
inline Spot in_cells(Spot pixel) {
    return {(pixel.x + 1) / pixels_per_cell, pixel.y / pixels_per_cell};
}
inline Spot in_cells(Pixel pixel) {
    return in_cells(Spot{pixel.x, pixel.y});
}

// The wave that colours all the rock when a reef is cleared.
Bloom clearing_wave(const World& world, const Arena& arena);

class Blooming {
public:
    // Without this, a head that the World has in bloom is so at once.
    void start_wave(int head, Pixel place, Ticks now) { waves_.push_back({head, in_cells(place), now}); }
    void forget_waves() { waves_.clear(); }
    // True if the maze or the theme is another than before. Cells for which `is_drawn_apart` holds are left empty.
    bool update(ReefPicture& reef, const Theme& theme, const World& world, const Arena& arena,
                bool (*is_drawn_apart)(Tile), bool has_crests = false);

    [[nodiscard]] const std::vector<Cell>& glinting() const { return glinting_; }

private:
    struct Wave {
        int head = 0;
        Spot origin;
        Ticks start = 0;
    };

    void find_buds(const World& world, const Arena& arena);
    void spread(ReefPicture& reef, const World& world, const Arena& arena, bool has_crests);

    std::vector<Wave> waves_;
    CellSet items_shown_;
    int blooms_shown_ = 0;
    std::optional<std::size_t> heads_that_can_bloom_;
    std::vector<std::uint8_t> buds_;  // by head
    std::vector<Cell> glinting_;
};

}  // namespace pearlwake::view
