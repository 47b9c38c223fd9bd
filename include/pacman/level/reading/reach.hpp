// Where Pac-Man can get to from his start, with the keys that he finds, the gates, the portals and their switch.
#pragma once

#include <array>
#include <vector>

#include "pacman/level/level.hpp"

namespace pacman::reading {

class Reach {
public:
    // `keys` has a bit for each key that he holds from the start.
    explicit Reach(const Level& level, unsigned keys = 0);

    [[nodiscard]] bool has(Cell cell) const { return steps_.contains(cell) && steps_[cell] >= 0; }
    [[nodiscard]] int steps_to(Cell cell) const { return steps_[cell]; }
    // Nearest first.
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

    // The gates and portals past which he can never come back to the dots that he left.
    [[nodiscard]] std::vector<Cell> traps(const Level& level) const;

private:
    struct State {
        Cell cell;
        unsigned keys = 0;
        unsigned thrown = 0;                      // the position of the switch
        std::array<int, 4> next{-1, -1, -1, -1};  // by direction, an index into states_
    };

    [[nodiscard]] static std::optional<State> moved(const Level& level, const State& from, Direction way);
    [[nodiscard]] std::vector<std::uint8_t> states_leading_to(Cell cell) const;

    std::vector<State> states_;
    std::vector<Cell> cells_;
    Grid<int> steps_;
};

}  // namespace pacman::reading
