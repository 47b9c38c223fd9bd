#include "pearlwake/view/game_view.hpp"

#include <algorithm>
#include <optional>

#include "pearlwake/game/company.hpp"
#include "pearlwake/view/play/actors.hpp"
#include "pearlwake/view/play/board.hpp"
#include "pearlwake/view/play/company.hpp"
#include "pearlwake/view/play/darkness.hpp"
#include "pearlwake/view/play/effects.hpp"
#include "pearlwake/view/play/practice_overlay.hpp"
#include "pearlwake/view/play/scoreboard.hpp"
#include "pearlwake/view/play/small_map.hpp"

namespace pearlwake::view {
namespace {

constexpr double least_cell_pixels = 14;
constexpr int always_whole_up_to = 36;  // cells a side: in a small room, such a maze is better small than cut
constexpr double following_cell = 16;
constexpr double largest_cell = 48;
constexpr double least_upright_cell = 15;  // on a phone, a maze is better cut than smaller than this
constexpr double upright_following_cell = 22;
constexpr double boss_overhang = 0.8;  // in cells: how far a boss in the top corridor reaches above the maze

struct Framing {
    MazeLayout layout;
    Box window;
    bool follows = false;
    std::optional<Box> map_room;  // where the small map need not cover the maze
};

// Where a maze begins along one axis, to bring `focus` as near the room's middle as its edges allow.
double scrolled(double room_start, double room_length, double maze_length, double focus) {
    if (maze_length <= room_length) return room_start + ((room_length - maze_length) / 2);
    return room_start - std::clamp(focus - (room_length / 2), 0.0, maze_length - room_length);
}

// The smallest box, in the rules' pixels, that holds all whom players steer.
Box span_of_players(const World& world, const Moves& moves, double time) {
    Spot least = moves.place_of(first_sub, world, time);
    Spot most = least;
    for (int player = 0; player < world.seats.players; ++player) {
        const Spot place = moves.place_of(actor_of(world, player), world, time);
        least = {std::min(least.x, place.x), std::min(least.y, place.y)};
        most = {std::max(most.x, place.x), std::max(most.y, place.y)};
    }
    return {least.x, least.y, most.x - least.x, most.y - least.y};
}

// Each size of cell paints the reef afresh, so the view draws back in steps, and is slow to come close again.
double zoom_for(Box span, Box space, double cell, double zoom) {
    constexpr double step = 0.75;
    const auto fits = [&](double scale, double margin) {
        return ((span.width / pixels_per_cell) + margin) * cell * scale <= space.width &&
               ((span.height / pixels_per_cell) + margin) * cell * scale <= space.height;
    };
    while (zoom < 1 && fits(zoom / step, 16)) zoom /= step;
    while (zoom > 0.01 && !fits(zoom, 8)) zoom *= step;
    return span.width + span.height > 0 ? zoom : 1;
}

double overhang_of(const Arena& arena) {
    for (ActorId hunter = 0; hunter < arena.hunter_count(); ++hunter) {
        if (info(arena.species(hunter)).is_boss) return boss_overhang;
    }
    return 0;
}

Framing frame_maze(const Canvas& canvas, Box room, const Arena& arena, bool scoreboard, Box players, double& zoom) {
    const int columns = arena.width();
    const int rows = arena.height();
    Box space = scoreboard ? Scoreboard::maze_room(canvas, room) : room;
    const double overhang = overhang_of(arena);
    space.cut_top(overhang * std::min({space.height / (rows + overhang), space.width / columns, largest_cell}));
    const Box used = space.centred(std::min(space.width, columns * largest_cell), space.height);
    const MazeLayout whole = MazeLayout::fitted(canvas, used, columns, rows);
    const double scale = canvas.pixels_per_unit();
    const bool is_legible = canvas.is_narrow() ? whole.cell >= least_upright_cell
                                               : whole.cell * scale > least_cell_pixels - 0.5 ||
                                                     std::max(columns, rows) <= always_whole_up_to;
    if (is_legible) return {whole, whole.box};

    double close_cell = std::max(following_cell, least_cell_pixels / scale);
    std::optional<Box> map_room;
    if (canvas.is_narrow()) {
        map_room = space.cut_bottom(std::min(whole.box.height + 12, space.height * 0.28));
        close_cell = std::clamp(space.height / rows, following_cell, upright_following_cell);
    }
    zoom = zoom_for(players, space, close_cell, zoom);
    if (close_cell * zoom <= whole.cell) return {whole, whole.box};
    const MazeLayout home = MazeLayout::at(canvas, {0, 0}, close_cell * zoom, columns, rows);
    const Spot focus = home.spot_of(players.centre());
    const Spot corner{scrolled(space.x, space.width, home.box.width, focus.x),
                      scrolled(space.y, space.height, home.box.height, focus.y)};
    const MazeLayout layout = MazeLayout::at(canvas, corner, home.cell, columns, rows);
    return {layout, canvas.to_layout(canvas.to_pixels(layout.box).within(canvas.to_pixels(space))), true, map_room};
}

void draw_verdict(const PlayStage& stage) {
    const World& world = stage.world;
    if (world.seats.rules().has_rounds) return draw_round_news(stage);
    if (world.phase != Phase::game_over && world.phase != Phase::victory && world.phase != Phase::finished) return;
    const Palette& colours = stage.canvas.colours();
    // A reef that is won is worth seeing whole.
    const Spot spot{stage.window.centre().x, world.won ? stage.window.bottom() : stage.window.centre().y};
    draw_plate(stage, world.won ? "You win!" : "Out of subs", spot,
               std::clamp(stage.window.width / 24, 8.0, world.won ? 16.0 : 24.0),
               world.won ? colours.good : colours.text);
}

}  // namespace

struct GameView::Parts {
    World last;
    Board board;
    Moves moves;
    Effects effects;
    Darkness darkness;
    SmallMap small_map;
    Scoreboard scoreboard;
    double zoom = 1;  // below 1 while several players are far apart in a large maze

    void jump_to(const World& world) {
        moves = {};
        board.forget();
        effects.forget();
        scoreboard.forget();
        last = world;
    }
};

GameView::GameView() : parts_(std::make_unique<Parts>()) {}
GameView::GameView(GameView&&) noexcept = default;
GameView& GameView::operator=(GameView&&) noexcept = default;
GameView::~GameView() = default;

void GameView::observe(const World& world, const Arena& arena, const Events& events) {
    Parts& parts = *parts_;
    if (world.now != parts.last.now + 1) return parts.jump_to(world);
    const Arena& here = arena.now(world);
    parts.moves.observe(parts.last, world, here);
    parts.board.observe(world, events);
    parts.effects.observe(world, here, events);
    parts.scoreboard.observe(world, events);
    parts.last = world;
}

MazeLayout GameView::draw(Canvas& canvas, Box room, const World& world, const Arena& arena, const GameLook& look) {
    Parts& parts = *parts_;
    if (world.now != parts.last.now) parts.jump_to(world);
    const Arena& here = arena.now(world);
    if (parts.board.update(canvas.theme(), world, here, look)) parts.small_map.forget();

    const Box players = span_of_players(world, parts.moves, world.now - 1 + look.blend);
    const Framing framing = frame_maze(canvas, room, here, look.scoreboard, players, parts.zoom);
    const MazeLayout& still = framing.layout;
    const Spot shake = look.no_flashing ? Spot{} : parts.effects.shake(world.now);
    const MazeLayout layout =
        MazeLayout::at(canvas, {still.box.x + (shake.x * still.cell), still.box.y + (shake.y * still.cell)}, still.cell,
                       here.width(), here.height());
    const PlayStage stage{canvas,      world,          here,   look,          parts.board.reef(),
                          parts.moves, parts.darkness, layout, framing.window};
    parts.darkness.update(stage);
    {
        const Canvas::Clip clip(canvas, room);
        parts.board.draw(stage);
        parts.darkness.draw(stage);
        parts.board.draw_what_shines(stage);
        if (look.practice_overlay) draw_practice_overlay(stage);
        draw_claims(stage);
        draw_lights_of_subs(stage);
        draw_hunters(stage);
        parts.board.draw_locked_doors(stage);
        parts.effects.draw(stage);
        draw_subs(stage);
        draw_players(stage);
        if (framing.map_room) {
            parts.small_map.draw(stage, *framing.map_room);
        } else if (framing.follows && world.seats.players == 1) {
            // It could not keep out of the way of several.
            parts.small_map.draw(stage);
        }
    }
    draw_verdict(stage);
    if (look.scoreboard) parts.scoreboard.draw(stage, room, stage.window.y - (overhang_of(here) * still.cell));
    return still;
}

}  // namespace pearlwake::view
