// How a sub moves, corners and steers.
#include <algorithm>
#include <utility>

#include "pearlwake/game/motion.hpp"
#include "pearlwake/game/systems.hpp"
#include "pearlwake/game/tile_effect.hpp"

namespace pearlwake {
namespace {

void enter_cell(Turn& turn, ActorId sub) {
    World& world = turn.world;
    const Pixel entered = world.motion[sub].at;
    if (take_portal(world.motion[sub], world, turn.arena)) turn.report_at(entered, Event::teleported, sub);
    if (info(turn.arena.place(world.cell(sub)).tile).use == TileUse::entered) apply_tile(turn, sub);
}

void gather(Turn& turn, ActorId sub) {
    const Cell cell = turn.world.cell(sub);
    if (!turn.world.items.has(cell)) return;
    if (turn.arena.goal().hunters_are_prey && is_pearl_or_crystal(turn.arena.place(cell).tile)) return;
    turn.world.items.remove(cell);
    apply_tile(turn, sub);
}

// After a turn made off the centre it moves diagonally until it meets the new centre line.
void drift_to_centre_line(Motion& motion) {
    const Pixel centre = centre_of(cell_of(motion.at));
    if (is_horizontal(motion.heading)) {
        motion.at.y += std::clamp(centre.y - motion.at.y, -1, 1);
    } else {
        motion.at.x += std::clamp(centre.x - motion.at.x, -1, 1);
    }
}

}  // namespace

bool step_sub(Turn& turn, ActorId sub) {
    World& world = turn.world;
    Motion& motion = world.motion[sub];
    Ways exits = turn.arena.exits(world, cell_of(motion.at));
    bool has_entered = false;
    if (exits.has(motion.heading) || past_centre(motion) < 0) {
        drift_to_centre_line(motion);
        has_entered = advance(motion, turn.arena);
        if (has_entered) {
            enter_cell(turn, sub);
            exits = turn.arena.exits(world, cell_of(motion.at));
        }
        world.trails[sub].add(motion.at);
    }
    if (const Direction held = world.helms[sub].held; exits.has(held)) motion.heading = held;
    gather(turn, sub);
    return has_entered;
}

void hop_sub(Turn& turn, ActorId sub) {
    World& world = turn.world;
    const Direction way = world.helms[sub].take_step();
    if (turn.arena.exits(world, world.cell(sub)).has(way)) {
        hop(world.motion[sub], turn.arena, way);
        enter_cell(turn, sub);
        for (int pixel = 0; pixel < pixels_per_cell; ++pixel) world.trails[sub].add(world.motion[sub].at);
    }
    gather(turn, sub);
}

}  // namespace pearlwake
