// How a Dive stands: how deep the sub is, and what it carries.
#pragma once

#include <string>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::scenes {

// Every arena here is one of a Dive.
int reef_count(const Arena& arena);
// The reef of this number, from 1, with no fittings.
const Arena& reef_at(const Arena& arena, int level);
// "Reef 3 of 10".
std::string depth_text(const World& world, const Arena& arena);

// A string with a bead for each reef, the sub at `level`, and the boss at its end.
inline constexpr double depth_gauge_height = 46;
void draw_depth_gauge(view::Canvas& canvas, view::Box box, const Arena& arena, int level);

// The names of the fittings that were taken, in centred rows. With none, the height is 0.
double fittings_height(view::Canvas& canvas, double width, const World& world, const Arena& arena);
void draw_fittings(view::Canvas& canvas, view::Box box, const World& world, const Arena& arena);

}  // namespace pearlwake::scenes
