#include <algorithm>
#include <cmath>
#include <optional>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/play/actors.hpp"
#include "pearlwake/view/play/company.hpp"
#include "pearlwake/view/players.hpp"

namespace pearlwake::view {
namespace {

constexpr double lamp_reach = 3.6;

bool is_under_crystal(const PlayStage& stage) {
    return stage.world.hiding_left > 0 && !stage.arena.goal().hunters_are_prey && stage.world.phase != Phase::dying;
}

// One line for each straight run, and none across a tunnel or a portal.
void draw_string(const PlayStage& stage, ActorId sub, Rgba colour) {
    const int steps = stage.world.wakes[sub].beads * pixels_per_cell;
    const auto place = [&](int behind) { return stage.moves.place_on_trail(sub, behind, stage.world, stage.time()); };
    const auto draw_run = [&](Spot from, Spot to) {
        const Spot one = stage.layout.spot_of(from);
        const Spot other = stage.layout.spot_of(to);
        stage.canvas.line(one, other, colour.faded(std::max(stage.presence_at(one), stage.presence_at(other))),
                          stage.layout.cell / 16);
    };
    Spot start = place(0);
    Spot last = start;
    for (int behind = 1; behind <= steps; ++behind) {
        const Spot next = place(behind);
        const bool jumps = std::abs(next.x - last.x) + std::abs(next.y - last.y) > 4;
        if (jumps || (next.x != start.x && next.y != start.y)) {
            draw_run(start, last);
            start = jumps ? next : last;
        }
        last = next;
    }
    draw_run(start, last);
}

void draw_wake(const PlayStage& stage, ActorId sub) {
    const World& world = stage.world;
    const bool has_company = world.seats.players > 1;
    const Rgba colour = has_company ? player_colour(player_of(world, sub)).mixed(platform::white, 0.3) : beadlight;
    const Box maze = stage.layout.box.inset(-stage.layout.cell);
    const Canvas::Clip clip(stage.canvas, maze);
    draw_string(stage, sub, colour.faded(0.85));
    for (int bead = world.wakes[sub].beads; bead > 0; --bead) {
        const Spot spot =
            stage.layout.spot_of(stage.moves.place_on_trail(sub, bead * pixels_per_cell, world, stage.time()));
        const double presence = stage.presence_at(spot);
        stage.glow(spot, 0.56, colour.faded(0.6 * presence));
        if (has_company) {
            draw_player_mark(stage.canvas, stage.square(spot, 0.7), player_of(world, sub), presence);
        } else {
            stage.canvas.sprite(sprites::bead[0], stage.square(spot, 1), platform::white.faded(presence));
        }
    }
}

void draw_lamp(const PlayStage& stage, ActorId sub) {
    const Direction heading = stage.world.motion[sub].heading;
    const Direction way = heading == Direction::none ? Direction::right : heading;
    const Cell step = Cell{}.moved(way);
    const Spot spot = stage.spot_of(sub);
    const double bow = 0.3 * stage.layout.cell;
    const Rgba colour = is_under_crystal(stage) ? crystal_light : lamplight;
    draw_beam(stage, {spot.x + (step.x * bow), spot.y + (step.y * bow)}, way, lamp_reach,
              colour.faded(0.85 * stage.presence_at(spot)));
}

// It is sealed in a ring of the crystal's light.
void draw_crystal_shield(const PlayStage& stage, Spot spot, Rgba tint) {
    const Box ring = stage.square(spot, stage.actor_size() * 1.3);
    stage.glow(spot, stage.actor_size(), crystal_light.faded((0.5 + (0.3 * stage.pulse(30))) * tint.alpha / 255));
    stage.canvas.outline(ring, tint.faded(0.85), ring.width / 28, ring.width);
}

void draw_one_sub(const PlayStage& stage, ActorId sub) {
    const World& world = stage.world;
    const int player = player_of(world, sub);
    const Spot spot = stage.spot_of(sub);
    const Box box = stage.square(spot, stage.actor_size());
    const bool is_spared = world.hulls[sub].state == HullState::spared && world.phase == Phase::playing;
    const Rgba tint = platform::white.faded(stage.presence_at(spot) * (is_spared ? 0.65 : 1));
    SubPose pose{world.motion[sub].heading, stage.moves.faces_left(sub, world), sprites::propeller_at(world.now / 3)};
    if (world.seats.players > 1) pose.colour = player_colour(player);
    if (const std::optional<double> sunk = sinking_progress(world)) {
        pose.heading = Direction::down;
        const int frame = static_cast<int>(*sunk * sprites::dying.count());
        return stage.canvas.sprite(sprites::dying[frame], box.moved(0, box.height * 0.6 * *sunk), tint,
                                   sub_treatment(pose));
    }
    if (is_under_crystal(stage) && world.hulls[sub].state != HullState::bubbled) {
        draw_crystal_shield(stage, spot, tint);
        if (world.seats.players == 1) pose.colour = crystal_light;
    }
    draw_sub(stage.canvas, box, pose, tint);
    if (world.ammo[sub] > 0) {
        const Box cannon = box.moved(box.width * (pose.faces_left ? -0.2 : 0.2), box.height * 0.3).inset(box.width / 5);
        stage.canvas.sprite(sprites::tile(Tile::cannon), cannon, tint, {.mirrored = pose.faces_left});
    }
}

}  // namespace

void draw_lights_of_subs(const PlayStage& stage) {
    if (!shows_sub(stage.world) || stage.world.phase == Phase::dying) return;
    for (const ActorId sub : stage.world.subs()) {
        if (stage.world.hulls[sub].can_move()) draw_lamp(stage, sub);
        if (stage.world.wakes[sub].beads > 0) draw_wake(stage, sub);
    }
}

void draw_subs(const PlayStage& stage) {
    const World& world = stage.world;
    for (const ActorId shot : World::shots()) {
        if (!world.is_present(shot) || world.phase != Phase::playing) continue;
        const Spot spot = stage.spot_of(shot);
        stage.canvas.sprite(sprites::shots[sprites::facing(world.motion[shot].heading)],
                            stage.square(spot, stage.actor_size()), platform::white.faded(stage.presence_at(spot)));
    }
    if (!shows_sub(world)) return;
    for (const ActorId sub : world.subs()) draw_one_sub(stage, sub);
}

}  // namespace pearlwake::view
