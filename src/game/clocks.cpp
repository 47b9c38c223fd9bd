// What sways all the ghosts at once: scatter and chase, Cruise Elroy, and fright.
#include "pacman/game/systems.hpp"

namespace pacman {
namespace {

void order_reversal(Turn& turn) {
    if (!turn.rules.ghosts_reverse) return;
    for (Mind& mind : turn.world.ghosts()) mind.must_reverse = true;
}

void set_frightened(World& world, bool frightened) {
    for (Mind& mind : world.ghosts()) {
        const bool has_body =
            mind.state == GhostState::outside || mind.state == GhostState::waiting || mind.state == GhostState::leaving;
        mind.frightened = frightened && has_body;
        if (mind.frightened) mind.mood = Mood::calm;
    }
}

// False on a level whose energizers do not last.
bool start_fright_timer(Turn& turn) {
    World& world = turn.world;
    const Ticks kept = turn.rules.fright_adds_up ? world.fright_left : 0;
    world.fright_left = world.fright_length = std::min(kept + turn.rules.fright_time.at(world.level), max_game_ticks);
    return world.fright_left > 0;
}

}  // namespace

void run_schedule(Turn& turn) {
    World& world = turn.world;
    if (world.fright_left > 0) return;
    const Numbers& schedule = turn.figures->schedule;
    while (world.schedule_phase < std::ssize(schedule) && world.schedule_tick >= schedule[world.schedule_phase]) {
        ++world.schedule_phase;
        world.schedule_tick = 0;
        if (world.play_tick > 0) order_reversal(turn);
    }
    ++world.schedule_tick;
}

void update_elroy(Turn& turn) {
    World& world = turn.world;
    if (world.elroy_suspended) {
        const ActorId last_out = std::clamp(world.ghost_count - 1, 0, 3);
        if (world.minds[last_out].state == GhostState::waiting) return;
        world.elroy_suspended = false;
    }
    const auto& [first, second] = turn.figures->elroy_dots;
    world.elroy_stage = world.dots_left <= second ? 2 : static_cast<int>(world.dots_left <= first);
}

void run_fright_timer(Turn& turn) {
    if (turn.world.fright_left == 0) return;
    if (--turn.world.fright_left > 0) return;
    turn.events.add(Event::fright_ended);
    set_frightened(turn.world, turn.arena.goal() == Goal::ghosts);
}

void frighten_ghosts(Turn& turn) {
    order_reversal(turn);
    turn.world.ghost_chain = 0;
    if (start_fright_timer(turn)) set_frightened(turn.world, true);
}

// With the roles swapped, an energizer works for the ghosts.
void embolden_ghosts(Turn& turn) {
    if (!start_fright_timer(turn)) return;
    turn.events.add(Event::ghosts_turned_dangerous);
    set_frightened(turn.world, false);
}

}  // namespace pacman
