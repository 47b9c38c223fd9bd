// Who and what can appear in a maze. Levels, rules, the game and its front ends all use these names.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pacman {

enum class GhostKind : std::uint8_t { blinky, pinky, inky, clyde, warden, toro, misty, sprout, ziggy, slinky, queenie };

inline constexpr std::array<std::string_view, 11> ghost_names{"blinky", "pinky",  "inky",  "clyde",  "warden", "toro",
                                                              "misty",  "sprout", "ziggy", "slinky", "queenie"};

enum class Fruit : std::uint8_t { cherries, strawberry, peach, apple, grapes, galaxian, bell, key };

inline constexpr std::array<std::string_view, 8> fruit_names{"cherries", "strawberry", "peach", "apple",
                                                             "grapes",   "galaxian",   "bell",  "key"};

}  // namespace pacman
