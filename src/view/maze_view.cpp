#include "pearlwake/view/maze_view.hpp"

#include <cmath>

#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/reef/blooming.hpp"
#include "pearlwake/view/reef/reef_picture.hpp"

namespace pearlwake::view {
namespace {

void bring_into_bloom(ReefPicture& reef, const Level& level) {
    reef.set_heads(coral_heads(level));
    for (int head = 0; head < reef.garden().head_count(); ++head) reef.set_bloom(head, {Bloom::whole});
}

void draw_actors_at_their_starts(Canvas& canvas, const MazeLayout& layout, const Level& level, double actor_size) {
    const auto box_at = [&](Pixel place, double times = 1) {
        return Box::around(layout.spot_of(place), actor_size * layout.cell * times, actor_size * layout.cell * times);
    };
    for (const HunterStart& hunter : level.hunters) {
        if (info(hunter.species).is_boss) draw_boss(canvas, box_at(hunter.start, boss_size), hunter.species);
    }
    for (const HunterStart& hunter : level.hunters) {
        if (!info(hunter.species).is_boss) draw_hunter(canvas, box_at(hunter.start), hunter.species, Direction::left);
    }
    draw_sub(canvas, box_at(level.sub_start));
}

}  // namespace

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

struct MazeView::Parts {
    enum class Subject : std::uint8_t { tiles, level, game };

    Subject subject = Subject::tiles;
    ReefPicture reef;
    Blooming blooming;

    ReefPicture& reef_for(Subject wanted) {
        if (wanted != subject) *this = {wanted};
        return reef;
    }
};

MazeView::MazeView() : parts_(std::make_unique<Parts>()) {}
MazeView::MazeView(MazeView&&) noexcept = default;
MazeView& MazeView::operator=(MazeView&&) noexcept = default;
MazeView::~MazeView() = default;

void MazeView::draw(Canvas& canvas, const MazeLayout& layout, const Grid<Tile>& tiles,
                    std::optional<Colour> wall_colour) {
    ReefPicture& reef = parts_->reef_for(Parts::Subject::tiles);
    const Canvas::Clip clip(canvas, layout.box);
    reef.set_maze(canvas.theme(), tiles);
    reef.draw(canvas, layout, {wall_colour});
}

MazeLayout MazeView::draw(Canvas& canvas, Box room, const Level& level, Zone zone) {
    ReefPicture& reef = parts_->reef_for(Parts::Subject::level);
    const MazeLayout layout = MazeLayout::fitted(canvas, room, level.tiles.width(), level.tiles.height());
    const Canvas::Clip clip(canvas, room);
    if (reef.set_maze(canvas.theme(), level.tiles)) bring_into_bloom(reef, level);
    reef.draw(canvas, layout, {level.wall_colour, zone});
    draw_actors_at_their_starts(canvas, layout, level, reef.rock().actor_size());
    return layout;
}

void MazeView::draw(Canvas& canvas, Box room, const Level& level, Zone zone, Ration& ration) {
    if (!parts_->reef.is_painted()) {
        if (!ration.allows()) return;
        ration.spend_on(level);
    }
    draw(canvas, room, level, zone);
}

MazeLayout MazeView::draw(Canvas& canvas, Box room, const World& world, const Arena& arena) {
    ReefPicture& reef = parts_->reef_for(Parts::Subject::game);
    const Arena& here = arena.now(world);
    const MazeLayout layout = MazeLayout::fitted(canvas, room, here.width(), here.height());
    const Canvas::Clip clip(canvas, room);
    parts_->blooming.update(reef, canvas.theme(), world, here, [](Tile) { return false; });
    reef.draw(canvas, layout, {here.level().wall_colour, here.rules().zone});
    return layout;
}

Image maze_picture(const Theme& theme, const Level& level, int cell_pixels) {
    ReefPicture reef;
    reef.set_maze(theme, level.tiles);
    bring_into_bloom(reef, level);
    Image picture = reef.whole_picture(theme, cell_pixels, {level.wall_colour});

    Canvas canvas(theme);
    canvas.begin(picture.size());
    canvas.frame().clear();
    const MazeLayout layout = MazeLayout::fitted(canvas, canvas.bounds(), level.tiles.width(), level.tiles.height());
    draw_actors_at_their_starts(canvas, layout, level, reef.rock().actor_size());
    platform::paint(canvas.frame(), picture.edit(), picture.bounds());
    return picture;
}

}  // namespace pearlwake::view
