// A generated maze starts as a coarse grid of blocks, grouped into pieces like those of a jigsaw. Corridors run along
// the borders between pieces, and such borders never have a dead end.
#pragma once

#include <vector>

#include "pearlwake/base/grid.hpp"
#include "pearlwake/level/generate.hpp"

namespace pearlwake::generator {

// The left half and the middle column. The right half is its mirror image.
struct Plan {
    MazeSize size;
    int pitch = 0;             // the usual distance between corridors, in cells
    std::vector<int> columns;  // where corridors may run: block x lies between columns x and x + 1
    std::vector<int> rows;
    Grid<int> piece_of;
    std::vector<bool> on_border;  // for each piece: it is part of the outer wall, with no corridor behind it
    int den_row = 0;              // the den takes this row of blocks and the next
    std::vector<int> tunnels;     // indices into rows

    [[nodiscard]] int middle() const { return piece_of.width() - 1; }
};

Plan plan_maze(MazeSize size, Random& random);

}  // namespace pearlwake::generator
