// What a player does on one tick. Keys, pads, replays and the computer player all come down to this.
#pragma once

#include <array>

#include "pearlwake/base/geometry.hpp"

namespace pearlwake {

struct Input {
    Direction direction = Direction::none;  // held
    bool fire = false;
    bool escape = false;      // the cheat: jump to the safest cell
    std::uint8_t filler = 0;  // with no padding, it travels as one word
    bool operator==(const Input&) const = default;
};

inline constexpr std::size_t player_count = 1;
using Inputs = std::array<Input, player_count>;

}  // namespace pearlwake
