#include "pearlwake/view/play/small_map.hpp"

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/game/company.hpp"
#include "pearlwake/view/play/company.hpp"
#include "pearlwake/view/players.hpp"

namespace pearlwake::view {

void SmallMap::paint(const PlayStage& stage, int side) {
    const Palette& colours = stage.canvas.colours();
    const Level& level = stage.arena.level();
    const Rgba walls = wall_colour_in(stage.canvas.theme(), level.wall_colour).value_or(colours.border);
    const auto paint_cell = [&](Cell cell) {
        constexpr int least_side_for_dots = 5;
        const platform::Rect square{cell.x * side, cell.y * side, side, side};
        const bool is_open = stage.reef.rock().is_open(cell);
        platform::fill(picture_.edit(), square, is_open ? colours.background : colours.background.mixed(walls, 0.3));
        if (!is_open || !stage.world.items.has(cell)) return;
        const bool is_dot = side >= least_side_for_dots;
        platform::fill(picture_.edit(), square.inset(is_dot ? (side + 1) / 3 : 0),
                       colours.background.mixed(colours.text, is_dot ? 0.85 : 0.45));
    };
    const platform::Size size{level.tiles.width() * side, level.tiles.height() * side};
    if (picture_.size() != size || background_ != colours.background) {
        picture_ = Image(size);
        background_ = colours.background;
        for (const Cell cell : level.tiles.cells()) paint_cell(cell);
    } else {
        (stage.world.items ^ items_shown_).for_each(paint_cell);
    }
    items_shown_ = stage.world.items;
}

void SmallMap::draw(const PlayStage& stage) {
    Canvas& canvas = stage.canvas;
    const Box& window = stage.window;
    const double side = std::min(window.width, window.height) * 0.3;
    const MazeLayout map = MazeLayout::fitted(canvas, {0, 0, side, side}, stage.arena.width(), stage.arena.height());

    // It changes corners rather than hide the player.
    const auto corner = [&] {
        return Box{on_left_ ? window.x + 8 : window.right() - 8 - map.box.width, window.y + 8, map.box.width,
                   map.box.height};
    };
    const Spot hero = stage.spot_of(first_sub);
    if (corner().inset(-3 * stage.layout.cell).contains(hero)) on_left_ = hero.x > window.centre().x;
    draw_at(stage,
            MazeLayout::at(canvas, {corner().x, corner().y}, map.cell, stage.arena.width(), stage.arena.height()));
}

void SmallMap::draw(const PlayStage& stage, Box room) {
    draw_at(stage, MazeLayout::fitted(stage.canvas, room.inset(12), stage.arena.width(), stage.arena.height()));
}

void SmallMap::draw_at(const PlayStage& stage, const MazeLayout& map) {
    Canvas& canvas = stage.canvas;
    const Palette& colours = canvas.colours();
    const Box& window = stage.window;
    paint(stage, canvas.to_pixels({0, 0, map.cell, map.cell}).width);
    canvas.fill(map.box.inset(-4), colours.background, 4);
    canvas.outline(map.box.inset(-4), colours.border, 1, 4);
    const platform::Rect area = canvas.to_pixels(map.box);
    canvas.frame().draw(picture_, area.x, area.y);

    const Canvas::Clip clip(canvas, map.box.inset(-2));
    const double zoom = map.cell / stage.layout.cell;
    canvas.outline({map.box.x + ((window.x - stage.layout.box.x) * zoom),
                    map.box.y + ((window.y - stage.layout.box.y) * zoom), window.width * zoom, window.height * zoom},
                   colours.text);
    const auto mark = [&](ActorId actor, double size, Rgba colour) {
        const Box box = Box::around(map.spot_of(stage.world.motion[actor].at), size, size);
        canvas.fill(box.inset(-1), colours.background, actor >= first_sub ? size : 0);
        canvas.fill(box, colour, actor >= first_sub ? size : 0);
    };
    const double dot = std::max(2.5, map.cell * 0.8);
    for (ActorId hunter = 0; hunter < stage.world.hunter_count && !stage.darkness.is_dark(); ++hunter) {
        const HunterLook look = hunter_look(stage.world, stage.arena, hunter);
        if (look == HunterLook::normal) mark(hunter, dot, colours.danger);
        if (look == HunterLook::hiding || look == HunterLook::stirring) mark(hunter, dot, colours.info);
    }
    for (const ActorId sub : stage.world.subs()) mark(sub, dot + 2.5, player_colour(player_of(stage.world, sub)));
}

}  // namespace pearlwake::view
