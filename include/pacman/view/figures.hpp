// Figures that take more than one sprite.
#pragma once

#include "pacman/view/canvas.hpp"

namespace pacman::view {

// `frame` moves the skirt. `marked` adds the sign that tells a classic ghost apart without its colour.
void draw_ghost(Canvas& canvas, Box box, GhostKind kind, Direction looking, int frame = 0, bool marked = false,
                Rgba tint = platform::white);

// For its name, its path and its share of a chart.
Rgba ghost_colour(const Theme& theme, GhostKind kind);

}  // namespace pacman::view
