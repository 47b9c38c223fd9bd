// How far Pip has to go from his start, with the keys that he finds, the gates, the portals and their switch.
#pragma once

#include <vector>

#include "pearlwake/level/level.hpp"

namespace pearlwake::reading {

class Reach {
public:
    explicit Reach(const Level& level);

    [[nodiscard]] bool has(Cell cell) const { return steps_.contains(cell) && steps_[cell] >= 0; }
    [[nodiscard]] int steps_to(Cell cell) const { return steps_[cell]; }
    // Nearest first.
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

private:
    std::vector<Cell> cells_;
    Grid<int> steps_;
};

}  // namespace pearlwake::reading
