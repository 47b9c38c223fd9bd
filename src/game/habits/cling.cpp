// Cartwheels to a junction ahead of the sub, and clings there a moment.
#include "pearlwake/game/habit.hpp"
#include "pearlwake/game/sight.hpp"
#include "pearlwake/game/turn.hpp"

namespace pearlwake {
namespace {

// After letting go it makes for the sub itself for a while, so that it cannot bar a way for good.
constexpr Ticks rest_between_holds = 2 * ticks_per_second;

Cell junction_or_sub(const Outlook& outlook) {
    const bool is_resting = outlook.world.minds[outlook.hunter].mood == Mood::letting_go;
    return is_resting ? outlook.sub_cell() : outlook.junction_ahead();
}

bool take_hold(Turn& turn, ActorId hunter) {
    World& world = turn.world;
    Mind& mind = world.minds[hunter];
    const Cell cell = world.cell(hunter);
    if (mind.hiding || mind.mood != Mood::calm || world.is_roaming() || turn.arena.exits(world, cell).count() < 3) {
        return false;
    }
    if (Outlook{world, turn.arena, hunter, cell, nearest_sub(world, cell)}.junction_ahead() != cell) return false;
    world.set_mood(hunter, Mood::clinging, turn.rules.cling_time);
    mind.planned = Direction::none;
    return true;
}

}  // namespace

template <>
Habit make_habit<HabitKind::cling>() {
    return {.tactic = Tactic::shortest_path,
            .target = junction_or_sub,
            .temper = Temper{Mood::clinging, Mood::letting_go, rest_between_holds},
            .at_centre = take_hold};
}

}  // namespace pearlwake
