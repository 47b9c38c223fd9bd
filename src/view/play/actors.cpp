#include "pearlwake/view/play/actors.hpp"

#include <cmath>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::view {
namespace {

// Anything farther in one tick is a tunnel, a portal or a new start.
constexpr int longest_move = 12;
// Under rules that move a cell at a time. It is short, so that the picture is never far behind the game.
constexpr Ticks longest_glide = 8;

void draw_sub(const PlayStage& stage) {
    const World& world = stage.world;
    if (!shows_sub(world)) return;
    const Box box = stage.square(stage.hero, stage.actor_size);
    if (const std::optional<double> sunk = sinking_progress(world)) {
        stage.canvas.sprite(sprites::dying[static_cast<int>(*sunk * sprites::dying.count())], box);
        return;
    }
    const Motion& motion = world.motion[first_sub];
    const int step = world.now / 3;
    stage.canvas.sprite(sprites::sub(motion.heading, sprites::propeller_at(step)), box);
    if (world.ammo[first_sub] > 0) {
        stage.canvas.sprite(sprites::tile(Tile::cannon),
                            box.moved(box.width * 0.2, box.height * 0.25).inset(box.width / 5));
    }
}

void draw_moody_hunter(const PlayStage& stage, const Mind& mind, Box box, int frame, Rgba tint) {
    Canvas& canvas = stage.canvas;
    const int beat = stage.world.now / 6;
    const Box overhead = box.moved(0, -box.height * 0.2);
    if (mind.mood == Mood::dazed) {
        canvas.sprite(sprites::hunter_body(mind.species, 0), box, tint);
        canvas.sprite(sprites::dazed_face[0], box, tint);
        canvas.sprite(sprites::dizzy[beat], overhead, tint);
        return;
    }
    if (mind.mood == Mood::winding_up) box = box.moved(std::sin(stage.time() * 1.6) * box.width / 24, 0);
    draw_hunter(canvas, box, mind.species, mind.planned, frame, stage.look.hunter_marks, tint);
    if (mind.mood == Mood::winding_up || mind.mood == Mood::charging) canvas.sprite(sprites::froth[beat], box, tint);
    if (mind.mood == Mood::winding_up || mind.mood == Mood::lunging) {
        canvas.sprite(sprites::exclamation[0], box.moved(0, -box.height * 0.75).inset(box.width / 5), tint);
    }
}

// With flashing off, a shell opens once and stays open until the hiding is over.
bool is_stirring(const PlayStage& stage, HunterLook look) {
    if (!stage.look.no_flashing) return look == HunterLook::stirring;
    const World& world = stage.world;
    return world.hiding_left > 0 && world.hiding_left < std::min(2 * ticks_per_second, world.hiding_length / 2);
}

void draw_hunter(const PlayStage& stage, ActorId hunter, Spot spot) {
    Canvas& canvas = stage.canvas;
    const Mind& mind = stage.world.minds[hunter];
    const Box box = stage.square(spot, stage.actor_size);
    const int frame = (stage.world.now / 6) + hunter;
    const double light = stage.light_at(spot);
    const Cell cell = stage.world.cell(hunter);
    const Grid<Tile>& tiles = stage.arena.level().tiles;
    const bool in_wall = tiles.contains(cell) && is_wall(tiles[cell]);
    const Rgba tint = platform::white.faded(in_wall ? light * 0.6 : light);
    const Direction heading = stage.world.motion[hunter].heading;
    switch (const HunterLook look = hunter_look(stage.world, stage.arena, hunter)) {
        case HunterLook::hidden: break;
        case HunterLook::bubble: canvas.sprite(sprites::drifting[sprites::facing(heading)], box, tint); break;
        case HunterLook::harmless:
            draw_hunter(canvas, box, mind.species, heading, frame, stage.look.hunter_marks, tint.faded(0.45));
            break;
        case HunterLook::hiding:
        case HunterLook::stirring:
            canvas.sprite((is_stirring(stage, look) ? sprites::stirring : sprites::hiding)[frame], box, tint);
            if (info(mind.species).is_boss) canvas.sprite(sprites::lure[0], box, tint);
            break;
        case HunterLook::normal:
            if (mind.state == HunterState::outside) {
                draw_moody_hunter(stage, mind, box, frame, tint);
            } else {
                draw_hunter(canvas, box, mind.species, heading, frame, stage.look.hunter_marks, tint);
            }
    }
}

}  // namespace

Spot Actors::Move::place(Pixel now, double time) const {
    if (length == 0 || now != to) return {now.x, now.y};
    const double share = std::clamp((time - start) / length, 0.0, 1.0);
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

void Actors::observe(const World& before, const World& world, const Arena& arena) {
    const auto note = [&](Move& move, Pixel from, Pixel to, Ticks length) {
        if (from == to) return;
        move = {from, to, before.now, squared_distance(from, to) > longest_move * longest_move ? 0 : length};
    };
    const Ticks glide = std::clamp(arena.rules().step_time, 1, longest_glide);
    for (ActorId actor = 0; actor < treasure_id; ++actor) {
        note(moves_[actor], before.motion[actor].at, world.motion[actor].at, actor < first_shot ? glide : 1);
    }
}

Spot Actors::place_of(ActorId actor, const World& world, double time) const {
    return moves_[actor].place(world.motion[actor].at, time);
}

void Actors::draw(const PlayStage& stage) const {
    const World& world = stage.world;
    for (const ActorId shot : World::shots()) {
        if (!world.is_present(shot) || world.phase != Phase::playing) continue;
        stage.canvas.sprite(sprites::shots[sprites::facing(world.motion[shot].heading)],
                            stage.square(stage.layout.spot_of(place_of(shot, world, stage.time())), stage.actor_size));
    }
    for (ActorId hunter = world.hunter_count; hunter-- > 0;) {
        draw_hunter(stage, hunter, stage.layout.spot_of(place_of(hunter, world, stage.time())));
    }
    draw_sub(stage);
}

}  // namespace pearlwake::view
