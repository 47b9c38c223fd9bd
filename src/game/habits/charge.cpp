// Winds up when it sees a sub down a straight, charges, and is dazed by the rock.
#include "pearlwake/game/habit.hpp"
#include "pearlwake/game/sight.hpp"
#include "pearlwake/game/turn.hpp"

namespace pearlwake {
namespace {

// A row that wraps has no rock to stop it.
constexpr Ticks longest_charge = 3 * ticks_per_second;

Direction way_to_sub_in_sight(const Turn& turn, Cell from) {
    for (const ActorId sub : turn.world.subs()) {
        const Cell cell = turn.world.cell(sub);
        if (cell == from || (cell.x != from.x && cell.y != from.y)) continue;
        for (const Direction way : all_directions) {
            if (is_in_sight(turn.world, turn.arena, from, way, cell, max_maze_side, Beyond::hidden)) return way;
        }
    }
    return Direction::none;
}

bool steer_charge(Turn& turn, ActorId hunter) {
    World& world = turn.world;
    Mind& mind = world.minds[hunter];
    Direction& heading = world.motion[hunter].heading;
    if (mind.hiding || turn.rules.hunter_steering == HunterSteering::random) return false;
    if (mind.mood == Mood::charging) {
        const bool is_open = turn.arena.exits(world, world.cell(hunter)).has(heading);
        mind.planned = is_open ? heading : Direction::none;
        if (!is_open) {
            world.set_mood(hunter, Mood::dazed, turn.rules.crash_time);
            turn.report(Event::crashed, hunter);
        }
        return true;
    }
    const Direction seen = way_to_sub_in_sight(turn, world.cell(hunter));
    if (seen == Direction::none) return false;
    mind.planned = heading = seen;
    world.set_mood(hunter, Mood::winding_up, turn.rules.wind_up_time);
    turn.report(Event::wound_up, hunter);
    return true;
}

int speed_in_charge(const Turn& turn, ActorId hunter, int usual) {
    return turn.world.minds[hunter].mood == Mood::charging ? turn.rules.charge_speed : usual;
}

}  // namespace

template <>
Habit make_habit<HabitKind::charge>() {
    return {.tactic = Tactic::half_hearted,
            .temper = Temper{Mood::winding_up, Mood::charging, longest_charge},
            .at_centre = steer_charge,
            .speed = speed_in_charge};
}

}  // namespace pearlwake
