// What stirs in the water whatever happens. Each moves on few frames, and not all on the same ones.
#pragma once

#include "pearlwake/view/reef/reef_picture.hpp"

namespace pearlwake::view {

// `window` is the part of the maze that shows.
void draw_motes(Canvas& canvas, const MazeLayout& layout, Box window, const RockShape& rock, Zone zone, Ticks now);
void draw_fronds(Canvas& canvas, const MazeLayout& layout, Box window, const RockShape& rock, Zone zone, Ticks now);

}  // namespace pearlwake::view
