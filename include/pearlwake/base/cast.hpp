// Who and what can appear in a maze. Levels, rules, the game and its front ends all use these names.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace pearlwake {

enum class HunterKind : std::uint8_t {
    bosun,
    nettle,
    iris,
    cinque,
    warden,
    toro,
    misty,
    sprout,
    ziggy,
    yarrow,
    queenie
};

inline constexpr std::array<std::string_view, 11> hunter_names{"bosun", "nettle", "iris",  "cinque", "warden", "toro",
                                                               "misty", "sprout", "ziggy", "yarrow", "queenie"};

enum class Treasure : std::uint8_t { coin, bottle, anchor, compass, amphora, gem, trident, chest };

inline constexpr std::array<std::string_view, 8> treasure_names{"coin",    "bottle", "anchor",  "compass",
                                                                "amphora", "gem",    "trident", "chest"};

}  // namespace pearlwake
