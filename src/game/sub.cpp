// How Pip moves, corners and steers.
#include "pearlwake/game/motion.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

void enter_cell(Turn& turn) {
    World& world = turn.world;
    if (take_portal(world.sub(), world, turn.arena)) turn.events.add(Event::teleported);
    const TileKind kind = kind_of(turn.arena.place(world.cell(sub_id)).tile);
    if (kind == TileKind::gate) turn.events.add(Event::gate_passed);
    if (kind == TileKind::portal_switch) {
        world.switch_position ^= 1U;
        turn.events.add(Event::switch_thrown);
        replan_hunters(turn);
    }
}

// After a turn made off the centre he moves diagonally until he meets the new centre line.
void drift_to_centre_line(Motion& motion) {
    const Pixel centre = centre_of(cell_of(motion.at));
    if (is_horizontal(motion.heading)) {
        motion.at.y += std::clamp(centre.y - motion.at.y, -1, 1);
    } else {
        motion.at.x += std::clamp(centre.x - motion.at.x, -1, 1);
    }
}

}  // namespace

void move_sub(Turn& turn, const StepsBySpeed& steps, int pass, Direction held) {
    World& world = turn.world;
    const bool empowered = world.hiding_left > 0 && turn.arena.goal() != Goal::hunters;
    const int last_pass = steps[empowered ? turn.figures->sub_crystal_speed : turn.figures->sub_speed];
    if (pass > last_pass) return;
    if (world.stall > 0) {
        if (pass == last_pass) --world.stall;
        return;
    }

    Motion& motion = world.sub();
    Ways exits = turn.arena.exits(world, cell_of(motion.at));
    if (exits.has(motion.heading) || past_centre(motion) < 0) {
        drift_to_centre_line(motion);
        if (advance(motion, turn.arena)) {
            enter_cell(turn);
            exits = turn.arena.exits(world, cell_of(motion.at));
        }
    }
    if (exits.has(held)) motion.heading = held;
    if (world.items.has(cell_of(motion.at))) gather(turn, cell_of(motion.at));
}

void hop_sub(Turn& turn, Direction way) {
    World& world = turn.world;
    if (turn.arena.exits(world, world.cell(sub_id)).has(way)) {
        hop(world.sub(), turn.arena, way);
        enter_cell(turn);
    }
    if (world.items.has(world.cell(sub_id))) gather(turn, world.cell(sub_id));
}

}  // namespace pearlwake
