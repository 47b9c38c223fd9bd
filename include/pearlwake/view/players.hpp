// What tells several players apart: a colour each, and a mark whose shape does so without the colour.
#pragma once

#include <array>

#include "pearlwake/view/canvas.hpp"

namespace pearlwake::view {

inline constexpr std::array player_colours{Rgba::hex(0xFF6E32), Rgba::hex(0x4C9CFF), Rgba::hex(0xFFF050),
                                           Rgba::hex(0x38E698)};

// Players are numbered from 0.
constexpr Rgba player_colour(int player) {
    return player_colours[player % player_colours.size()];
}

// A disc, a triangle, a diamond or a cross, with a dark edge.
void draw_player_mark(Canvas& canvas, Box box, int player, double opacity = 1);
// The player's sub beside their mark, for menus.
void draw_player_badge(Canvas& canvas, Box box, int player, double opacity = 1);

}  // namespace pearlwake::view
