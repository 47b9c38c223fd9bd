// Where deaths happen, as colours over a maze.
#pragma once

#include "pearlwake/view/maze_view.hpp"

namespace pearlwake::view {

// Over a maze that is already drawn.
void draw_heat_map(Canvas& canvas, const MazeLayout& layout, const Grid<int>& deaths);
// One row, at least 200 units wide and 16 high.
void draw_heat_legend(Canvas& canvas, Box box, const Grid<int>& deaths);

// The maze, the heat and the legend, with no display: for platform::save_png.
Image heat_map_picture(const Theme& theme, const Level& level, const Grid<int>& deaths);

}  // namespace pearlwake::view
