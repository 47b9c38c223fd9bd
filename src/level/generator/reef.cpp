#include "pearlwake/level/generator/reef.hpp"

#include <algorithm>

#include "pearlwake/level/passage.hpp"

namespace pearlwake::generator {

std::optional<Cell> Reef::step(Cell from, Direction way) const {
    const Cell next = tiles.contains(from.moved(way)) ? from.moved(way) : wrapped_neighbour(tiles, from, way);
    if (!is_ever_open(tiles[next]) || !arrows_allow(tiles[from], tiles[next], way)) return {};
    if (kind_of(tiles[next]) != TileKind::portal) return next;
    const auto& [one, other] = portals[info(tiles[next]).variant];
    return next == one ? other : one;
}

Grid<int> Reef::steps_from(std::vector<Cell> cells) const {
    Grid<int> steps(tiles.width(), tiles.height(), -1);
    for (const Cell cell : cells) steps[cell] = 0;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell cell = cells[index];
        for (const Direction way : all_directions) {
            const std::optional<Cell> next = step(cell, way);
            if (!next || steps[*next] >= 0) continue;
            steps[*next] = steps[cell] + 1;
            cells.push_back(*next);
        }
    }
    return steps;
}

// Where a side is even, its last row or column is more of the surrounding rock.
Reef carve(const Blocks& blocks, MazeSize size) {
    Reef reef{.tiles = {size.width, size.height, Tile::wall}, .is_shore = {size.width, size.height}};
    for (const Cell cell : reef.tiles.cells()) {
        const Cell first{cell.x / 2, cell.y / 2};
        const Cell last{std::min((cell.x + 1) / 2, blocks.width() - 1),
                        std::min((cell.y + 1) / 2, blocks.height() - 1)};
        const int owner = blocks[first];
        if (blocks[last] != owner || blocks[{first.x, last.y}] != owner || blocks[{last.x, first.y}] != owner) {
            reef.tiles[cell] = Tile::pearl;
        } else if (owner == shore) {
            reef.is_shore[cell] = 1;
        }
    }
    return reef;
}

}  // namespace pearlwake::generator
