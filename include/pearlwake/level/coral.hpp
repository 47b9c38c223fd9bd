// Coral heads: the patches of rock that a sub can circle.
#pragma once

#include <vector>

#include "pearlwake/level/level.hpp"

namespace pearlwake {

// Cells that a sub can never enter, joined by sides or corners, clear of the maze's edge, with a pearl beside them.
struct CoralHead {
    std::vector<Cell> cells;
    std::vector<Cell> ring;  // the cells beside it, corners included
};

// In reading order. Stored games depend on the result.
std::vector<CoralHead> coral_heads(const Level& level);

}  // namespace pearlwake
