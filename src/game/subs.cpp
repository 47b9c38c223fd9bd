// How a sub moves, corners and steers.
#include <algorithm>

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

bool can_gather(const Turn& turn, Cell cell) {
    return turn.world.items.has(cell) &&
           !(turn.arena.goal().hunters_are_prey && is_pearl_or_crystal(turn.arena.place(cell).tile));
}

void gather(Turn& turn, ActorId sub) {
    const Cell cell = turn.world.cell(sub);
    if (!can_gather(turn, cell)) return;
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

// It glides to the edge of its cell, if it is on the centre line and has no turn, wall or item to deal with.
int sub_glide(const Turn& turn, ActorId sub) {
    const World& world = turn.world;
    const Motion& motion = world.motion[sub];
    const Cell cell = cell_of(motion.at);
    const Place& place = turn.arena.place(cell);
    if (!place.locked.empty()) return 0;  // another sub may open the door at any moment
    const Ways exits = place.exits;
    const bool is_on_line =
        is_horizontal(motion.heading) ? motion.at.y == centre_of(cell).y : motion.at.x == centre_of(cell).x;
    const bool turns = exits.without(motion.heading).has(world.helms[sub].held);
    return is_on_line && !turns && exits.has(motion.heading) && !can_gather(turn, cell) ? steps_within_cell(motion) : 0;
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
