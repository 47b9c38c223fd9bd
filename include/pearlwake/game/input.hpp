// What a player does on one tick. Keys, pads, replays and the computer player all come down to this.
#pragma once

#include <cstdint>
#include <span>

#include "pearlwake/base/geometry.hpp"

namespace pearlwake {

struct Input {
    Direction direction = Direction::none;  // held
    bool fire = false;
    bool escape = false;      // the cheat: jump to the safest cell
    std::uint8_t filler = 0;  // with no padding, it travels as one word

    bool operator==(const Input&) const = default;
};

inline constexpr int max_players = 4;

// One for each player. A player who is left out does nothing.
using Inputs = std::span<const Input>;

}  // namespace pearlwake
