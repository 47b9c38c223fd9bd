// Figures that take more than one sprite.
#pragma once

#include "pearlwake/view/canvas.hpp"

namespace pearlwake::view {

// `frame` moves its limbs. `marked` adds the sign that tells a named hunter apart without its colour.
void draw_hunter(Canvas& canvas, Box box, Species kind, Direction looking, int frame = 0, bool marked = false,
                 Rgba tint = platform::white);

// For its name, its path and its share of a chart.
Rgba hunter_colour(const Theme& theme, Species kind);

}  // namespace pearlwake::view
