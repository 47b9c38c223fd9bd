// Where Pip can get to from his start, with the keys that he finds, the gates, the portals and their switch.
#pragma once

#include <array>
#include <vector>

#include "pearlwake/level/level.hpp"

namespace pearlwake::reading {

class Reach {
public:
    // `keys` has a bit for each key that he holds from the start. The level must outlive this.
    explicit Reach(const Level& level, unsigned keys = 0);

    [[nodiscard]] bool has(Cell cell) const { return steps_.contains(cell) && steps_[cell] >= 0; }
    [[nodiscard]] int steps_to(Cell cell) const { return steps_[cell]; }
    // Nearest first.
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }

    // The gates and portals past which he can never come back to the pearls that he left.
    [[nodiscard]] std::vector<Cell> traps() const;

private:
    // A cell's number in reading order, then a bit for each key, then one for the switch. There may be a quarter of
    // a million, and the editor searches them on every frame.
    using State = int;
    static constexpr State nowhere = -1;
    static constexpr int key_bits = 3;
    static constexpr int flag_bits = key_bits + 1;
    static constexpr int flag_mask = (1 << flag_bits) - 1;

    [[nodiscard]] State state_at(Cell cell) const { return ((cell.y * steps_.width()) + cell.x) << flag_bits; }
    [[nodiscard]] Cell cell_in(State state) const;
    [[nodiscard]] State moved(State from, Direction way) const;
    [[nodiscard]] State after_device(State entered) const;
    [[nodiscard]] std::vector<std::uint8_t> states_leading_to(Cell cell) const;

    const Level* level_;
    std::vector<std::array<State, 4>> exits_;  // by cell and direction, before keys, doors and portals
    std::vector<State> states_;
    std::vector<Cell> cells_;
    Grid<int> steps_;
};

}  // namespace pearlwake::reading
