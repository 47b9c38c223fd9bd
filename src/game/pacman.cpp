// How Pac-Man moves, corners and steers.
#include "pacman/game/motion.hpp"
#include "pacman/game/systems.hpp"

namespace pacman {
namespace {

void enter_cell(Turn& turn) {
    World& world = turn.world;
    if (take_portal(world.pacman(), world, turn.arena)) turn.events.add(Event::teleported);
    const TileKind kind = kind_of(turn.arena.place(world.cell(pacman_id)).tile);
    if (kind == TileKind::gate) turn.events.add(Event::gate_passed);
    if (kind == TileKind::portal_switch) {
        world.switch_position ^= 1U;
        turn.events.add(Event::switch_thrown);
        replan_ghosts(turn);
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

void move_pacman(Turn& turn, const StepsBySpeed& steps, int pass, Direction held) {
    World& world = turn.world;
    const bool empowered = world.fright_left > 0 && turn.arena.goal() != Goal::ghosts;
    const int last_pass = steps[empowered ? turn.figures->pacman_fright_speed : turn.figures->pacman_speed];
    if (pass > last_pass) return;
    if (world.stall > 0) {
        if (pass == last_pass) --world.stall;
        return;
    }

    Motion& motion = world.pacman();
    Ways exits = turn.arena.exits(world, cell_of(motion.at));
    if (exits.has(motion.heading) || past_centre(motion) < 0) {
        drift_to_centre_line(motion);
        if (advance(motion, turn.arena)) {
            enter_cell(turn);
            exits = turn.arena.exits(world, cell_of(motion.at));
        }
    }
    if (exits.has(held)) motion.heading = held;
    if (world.items.has(cell_of(motion.at))) eat(turn, cell_of(motion.at));
}

void hop_pacman(Turn& turn, Direction way) {
    World& world = turn.world;
    if (turn.arena.exits(world, world.cell(pacman_id)).has(way)) {
        hop(world.pacman(), turn.arena, way);
        enter_cell(turn);
    }
    if (world.items.has(world.cell(pacman_id))) eat(turn, world.cell(pacman_id));
}

}  // namespace pacman
