// The colours of a reef: its water by zone, its rock by the maze's own colour, and its coral.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include "pearlwake/level/level.hpp"
#include "pearlwake/rules/rules.hpp"
#include "pearlwake/view/players.hpp"
#include "pearlwake/view/theme.hpp"

namespace pearlwake::view {

// Each is much lighter than grey coral, so that a bloom shows to those who cannot see its hue.
inline constexpr std::array coral_colours{Rgba::hex(0xFF8078), Rgba::hex(0x3CE0AC), Rgba::hex(0xFFAE38),
                                          Rgba::hex(0xBE92FF), Rgba::hex(0xFF90D2), Rgba::hex(0x48C8FF)};

// What a head can be: those, and then each rival's colour.
inline constexpr auto head_colours = [] {
    std::array<Rgba, coral_colours.size() + player_colours.size()> all{};
    std::ranges::copy(player_colours, std::ranges::copy(coral_colours, all.begin()).out);
    return all;
}();
// Among rivals, that of a head which is nobody's yet.
inline constexpr int unclaimed_colour = 3;
constexpr int claimed_colour(int player) {
    return static_cast<int>(coral_colours.size()) + player;
}

struct Water {
    Rgba top;
    Rgba bottom;
    Rgba abyss;   // beyond the maze, and in the dark
    Rgba shafts;  // its alpha is their strength
    Rgba stone;
    Rgba weed;
    Rgba motes;
    bool has_kelp = false;
};

Water water_of(const Theme& theme, Zone zone);

// The level's colour or the theme's, whichever the theme prefers; nothing for the tileset's own.
std::optional<Rgba> wall_colour_in(const Theme& theme, std::optional<Colour> level_colour);

// A packed colour for each tone of the grain, from shadow to full light.
using Ramp = std::array<std::uint32_t, 256>;

struct ReefColours {
    ReefColours() = default;
    ReefColours(const Theme& theme, Zone zone, std::optional<Rgba> walls);

    Water water;
    Ramp shore{};  // all rock that is not a coral head
    Ramp shore_in_bloom{};
    Ramp grey_coral{};
    std::array<Ramp, head_colours.size()> coral{};
};

}  // namespace pearlwake::view
