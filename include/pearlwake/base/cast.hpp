// Who and what can appear in a maze. Levels, rules, the game and its front ends all use these names.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pearlwake {

// The id of a row in rules/species.hpp. It has no names, so that no code can ask for one species.
enum class Species : std::uint8_t {};

enum class Treasure : std::uint8_t { coin, bottle, anchor, compass, amphora, gem, trident, chest };

inline constexpr std::array<std::string_view, 8> treasure_names{"coin",    "bottle", "anchor",  "compass",
                                                                "amphora", "gem",    "trident", "chest"};

}  // namespace pearlwake
