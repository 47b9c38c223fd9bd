#include "pearlwake/view/maze_view.hpp"

#include <cmath>

#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/maze_tiles.hpp"

namespace pearlwake::view {

MazeLayout MazeLayout::fitted(const Canvas& canvas, Box room, int columns, int rows) {
    const double scale = canvas.pixels_per_unit();
    const double largest = std::min(room.width / std::max(columns, 1), room.height / std::max(rows, 1));
    const double cell = std::max(1.0, std::floor((largest * scale) + 1e-6)) / scale;
    const Box box = room.centred(columns * cell, rows * cell);
    return at(canvas, {box.x, box.y}, cell, columns, rows);
}

MazeLayout MazeLayout::at(const Canvas& canvas, Spot corner, double cell, int columns, int rows) {
    const double scale = canvas.pixels_per_unit();
    const auto snapped = [scale](double length) { return std::round(length * scale) / scale; };
    cell = std::max(snapped(cell), 1 / scale);
    return {{snapped(corner.x), snapped(corner.y), columns * cell, rows * cell}, cell};
}

Cell MazeLayout::cell_at(Spot spot) const {
    return {static_cast<int>(std::floor((spot.x - box.x) / cell)),
            static_cast<int>(std::floor((spot.y - box.y) / cell))};
}

MazeView::MazeView() : tiles_(std::make_unique<MazeTiles>()) {}
MazeView::MazeView(MazeView&&) noexcept = default;
MazeView& MazeView::operator=(MazeView&&) noexcept = default;
MazeView::~MazeView() = default;

void MazeView::draw(Canvas& canvas, const MazeLayout& layout, const Grid<Tile>& tiles,
                    std::optional<Colour> wall_colour) {
    tiles_->set_maze(canvas.theme(), tiles);
    tiles_->draw(canvas, layout, wall_colour);
}

MazeLayout MazeView::draw(Canvas& canvas, Box room, const Level& level) {
    const MazeLayout layout = MazeLayout::fitted(canvas, room, level.tiles.width(), level.tiles.height());
    draw(canvas, layout, level.tiles, level.wall_colour);
    const Canvas::Clip clip(canvas, layout.box);
    const double size = tiles_->actor_size() * layout.cell;
    const auto box_at = [&](Pixel place) { return Box::around(layout.spot_of(place), size, size); };
    for (const HunterStart& hunter : level.hunters)
        draw_hunter(canvas, box_at(hunter.start), hunter.species, Direction::left);
    canvas.sprite(sprites::sub(Direction::right), box_at(level.sub_start));
    return layout;
}

Image maze_picture(const Theme& theme, const Level& level, int cell_pixels) {
    Canvas canvas(theme);
    canvas.begin({level.tiles.width() * cell_pixels, level.tiles.height() * cell_pixels});
    MazeView view;
    view.draw(canvas, canvas.bounds(), level);
    return platform::to_image(canvas.frame());
}

}  // namespace pearlwake::view
