#include "pearlwake/view/water_backdrop.hpp"

#include <algorithm>

#include "pearlwake/view/reef/drift.hpp"

namespace pearlwake::view {

void WaterBackdrop::draw(Canvas& canvas, Box box, Zone zone, Ticks now) {
    constexpr double cell = 26;
    const auto cells_in = [](double length) { return std::max(1, static_cast<int>(length / (cell - 1)) + 1); };
    const Grid<Tile> tiles(cells_in(box.width), cells_in(box.height));
    const MazeLayout layout = MazeLayout::at(canvas, {box.x, box.y}, cell, tiles.width(), tiles.height());
    const Canvas::Clip clip(canvas, box);
    reef_.set_maze(canvas.theme(), tiles);
    reef_.draw(canvas, layout, {.zone = zone});
    draw_motes(canvas, layout, box, reef_.rock(), zone, now);
}

}  // namespace pearlwake::view
