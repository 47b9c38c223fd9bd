#include "pearlwake/level/coral.hpp"

#include <algorithm>

#include "pearlwake/level/reading/territory.hpp"

namespace pearlwake {

std::vector<CoralHead> coral_heads(const Level& level) {
    const Grid<Tile>& tiles = level.tiles;
    if (!tiles.contains(cell_of(level.sub_start))) return {};  // its file could not be read
    const reading::Territory territory(level);
    const auto is_rock = [&](Cell cell) { return !territory.has(cell) && kind_of(tiles[cell]) != TileKind::portal; };

    std::vector<CoralHead> heads;
    Grid<int> seen_by(tiles.width(), tiles.height());  // the last patch that met the cell, from 1
    int patch = 0;
    for (const Cell start : tiles.cells()) {
        if (!is_rock(start) || seen_by[start] != 0) continue;
        CoralHead head{.cells = {start}};
        seen_by[start] = ++patch;
        bool touches_edge = false;
        for (std::size_t index = 0; index < head.cells.size(); ++index) {
            for (const Cell offset : CellRange{3, 3}) {
                const Cell next{head.cells[index].x + offset.x - 1, head.cells[index].y + offset.y - 1};
                if (!tiles.contains(next)) {
                    touches_edge = true;
                } else if (seen_by[next] != patch) {
                    seen_by[next] = patch;
                    (is_rock(next) ? head.cells : head.ring).push_back(next);
                }
            }
        }
        const bool has_pearl =
            std::ranges::any_of(head.ring, [&](Cell cell) { return is_pearl_or_crystal(tiles[cell]); });
        if (has_pearl && !touches_edge) heads.push_back(std::move(head));
    }
    return heads;
}

}  // namespace pearlwake
