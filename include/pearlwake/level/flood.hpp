// Searches over a grid of cells.
#pragma once

#include <algorithm>
#include <vector>

#include "pearlwake/level/level.hpp"

namespace pearlwake {

// In reading order.
template <class Value, class Test>
std::vector<Cell> cells_where(const Grid<Value>& grid, Test test) {
    std::vector<Cell> found;
    for (const Cell cell : grid.cells()) {
        if (test(grid[cell])) found.push_back(cell);
    }
    return found;
}

inline int exit_count(const Grid<Tile>& tiles, Cell cell) {
    return static_cast<int>(std::ranges::count_if(
        all_directions, [&](Direction way) { return is_ever_open(tiles[wrapped_neighbour(tiles, cell, way)]); }));
}

enum class Edges : std::uint8_t { stop, wrap };

// Breadth first. A cell that one spread has taken is left alone by the next, so repeated spreads find regions.
class Flood {
public:
    Flood(const Grid<Tile>& tiles, Edges edges)
        : tiles_(&tiles), edges_(edges), steps_(tiles.width(), tiles.height(), -1) {}

    // The cells taken, nearest first.
    template <class MayEnter>
    std::vector<Cell> spread(std::vector<Cell> cells, MayEnter may_enter) {
        for (const Cell cell : cells) steps_[cell] = 0;
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const Cell cell = cells[index];
            for (const Direction way : all_directions) {
                const Cell next = edges_ == Edges::wrap ? wrapped_neighbour(*tiles_, cell, way) : cell.moved(way);
                if (!steps_.contains(next) || steps_[next] >= 0 || !may_enter(next)) continue;
                steps_[next] = steps_[cell] + 1;
                cells.push_back(next);
            }
        }
        return cells;
    }

    // Every connected region of the cells that pass the test.
    template <class Test>
    std::vector<std::vector<Cell>> regions(Test test) {
        std::vector<std::vector<Cell>> found;
        for (const Cell cell : steps_.cells()) {
            if (!has(cell) && test(cell)) found.push_back(spread({cell}, test));
        }
        return found;
    }

    [[nodiscard]] bool has(Cell cell) const { return steps_.contains(cell) && steps_[cell] >= 0; }
    [[nodiscard]] int steps_to(Cell cell) const { return steps_[cell]; }

private:
    const Grid<Tile>* tiles_;
    Edges edges_;
    Grid<int> steps_;
};

}  // namespace pearlwake
