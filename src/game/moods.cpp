// What passes in a hunter's mind with time: stuns, and the moods of its habit.
#include <algorithm>

#include "pearlwake/game/sight.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

void wear_off_stun(World& world, Mind& mind) {
    if (--mind.stun_left > 0) return;
    mind.stun = Stun::none;
    world.notes_are_stale = true;
}

void keep_watch(Turn& turn, ActorId hunter, const Alarm& alarm) {
    World& world = turn.world;
    const bool is_near = is_sub_within(world, world.cell(hunter), turn.rules.*alarm.range);
    const Mood mood = is_near ? alarm.mood : Mood::calm;
    if (mood == world.minds[hunter].mood) return;
    if (is_near) turn.report(alarm.onset, hunter);
    world.minds[hunter].mood = mood;
    note_hunter(turn, hunter);
}

void run_temper(World& world, ActorId hunter, const Temper& temper) {
    const Mood mood = world.minds[hunter].mood;
    if (mood == Mood::calm || --world.timers[hunter] > 0) return;
    world.set_mood(hunter, mood == temper.first ? temper.second : Mood::calm, temper.second_length);
}

}  // namespace

void stun_hunter(World& world, ActorId hunter, Stun stun, Ticks length) {
    Mind& mind = world.minds[hunter];
    if (mind.stun == stun) length = std::max<Ticks>(length, mind.stun_left);
    mind.stun = length > 0 ? stun : Stun::none;
    mind.stun_left = static_cast<std::uint16_t>(mind.stun == Stun::none ? 0 : length);
}

bool is_restless(const Turn& turn, ActorId hunter) {
    const Mind& mind = turn.world.minds[hunter];
    const Habit& habit = turn.arena.habit(hunter);
    const bool follows_habit =
        mind.state == HunterState::outside && !mind.hiding && !turn.world.pilots[hunter].is_player();
    const bool has_moods = habit.alarm || (habit.temper && mind.mood != Mood::calm);
    return mind.stun != Stun::none || (has_moods && follows_habit);
}

void run_moods(Turn& turn) {
    World& world = turn.world;
    for (const ActorId hunter : world.notes.restless) {
        Mind& mind = world.minds[hunter];
        if (mind.stun != Stun::none) {
            wear_off_stun(world, mind);
        } else {
            const Habit& habit = turn.arena.habit(hunter);
            if (habit.alarm) keep_watch(turn, hunter, *habit.alarm);
            if (habit.temper) run_temper(world, hunter, *habit.temper);
        }
    }
}

}  // namespace pearlwake
