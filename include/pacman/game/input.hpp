// What a player does on one tick. Keys, pads, replays and the computer player all come down to this.
#pragma once

#include <array>

#include "pacman/base/geometry.hpp"

namespace pacman {

// Aligned so that it travels in one register.
struct alignas(4) Input {
    Direction direction = Direction::none;  // held
    bool fire = false;
    bool escape = false;  // the cheat: jump to the safest cell
    bool operator==(const Input&) const = default;
};

inline constexpr std::size_t player_count = 1;
using Inputs = std::array<Input, player_count>;

}  // namespace pacman
