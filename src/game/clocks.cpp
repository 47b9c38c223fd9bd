// What sways all the hunters at once: roam and hunt, frenzy, and hiding.
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

void order_reversal(Turn& turn) {
    if (!turn.rules.hunters_reverse) return;
    for (const ActorId hunter : turn.world.hunters()) turn.world.minds[hunter].must_reverse = true;
}

void set_hiding(World& world, bool hiding) {
    for (const ActorId hunter : world.hunters()) {
        Mind& mind = world.minds[hunter];
        const bool has_body = mind.state == HunterState::outside || mind.state == HunterState::waiting ||
                              mind.state == HunterState::leaving;
        mind.hiding = hiding && has_body;
        if (mind.hiding) mind.mood = Mood::calm;
    }
}

// False on a level whose crystals do not last.
bool start_hiding_timer(Turn& turn) {
    World& world = turn.world;
    const Ticks kept = turn.rules.hiding_adds_up ? world.hiding_left : 0;
    world.hiding_left = world.hiding_length = std::min(kept + turn.rules.hiding_time.at(world.level), max_game_ticks);
    return world.hiding_left > 0;
}

}  // namespace

void run_schedule(Turn& turn) {
    World& world = turn.world;
    if (world.hiding_left > 0) return;
    const Numbers& schedule = turn.figures->schedule;
    while (world.schedule_phase < std::ssize(schedule) && world.schedule_tick >= schedule[world.schedule_phase]) {
        ++world.schedule_phase;
        world.schedule_tick = 0;
        if (world.play_tick > 0) order_reversal(turn);
    }
    ++world.schedule_tick;
}

void run_frenzy(Turn& turn) {
    World& world = turn.world;
    if (world.frenzy_suspended) {
        const ActorId last_out = std::clamp(world.hunter_count - 1, 0, 3);
        if (world.minds[last_out].state == HunterState::waiting) return;
        world.frenzy_suspended = false;
    }
    const auto& [first, second] = turn.figures->frenzy_pearls;
    const int stage = world.pearls_left <= second ? 2 : static_cast<int>(world.pearls_left <= first);
    if (stage == world.frenzy_stage) return;
    world.frenzy_stage = stage;
    world.notes_are_stale = true;
}

void run_hiding(Turn& turn) {
    if (turn.world.hiding_left == 0) return;
    if (--turn.world.hiding_left > 0) return;
    turn.report(Event::hiding_ended);
    set_hiding(turn.world, turn.arena.goal().hunters_are_prey);
}

void send_into_hiding(Turn& turn) {
    order_reversal(turn);
    turn.world.hunter_chain = 0;
    if (start_hiding_timer(turn)) set_hiding(turn.world, true);
}

// Where they are prey, a crystal works for the hunters.
void embolden_hunters(Turn& turn, ActorId hunter) {
    if (!start_hiding_timer(turn)) return;
    turn.report(Event::hunters_turned_dangerous, hunter);
    set_hiding(turn.world, false);
}

}  // namespace pearlwake
