// Takes the shortest way to the next junction on the sub's way.
#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/habit.hpp"

namespace pearlwake {
namespace {

// Round any corners; the sub itself once the hunter is in its path or close by.
Cell next_junction(const Outlook& outlook) {
    constexpr int farthest_guess = 8;
    constexpr int close_by = 3;
    Cell cell = outlook.sub_cell();
    if (squared_distance(outlook.from, cell) <= close_by * close_by) return cell;
    Direction heading = outlook.world.motion[outlook.sub].heading;
    for (int steps = 0; steps < farthest_guess; ++steps) {
        const Ways onward = outlook.arena.exits(outlook.world, cell).without(opposite(heading));
        if (onward.empty() || (onward.count() > 1 && (steps > 1 || !onward.has(heading)))) break;
        if (!onward.has(heading)) heading = onward.first();
        cell = outlook.arena.next_cell(outlook.world, cell, heading);
        if (cell == outlook.from) return outlook.sub_cell();
    }
    return cell;
}

}  // namespace

template <>
Habit make_habit<HabitKind::cut_off>() {
    return {.tactic = Tactic::shortest_path, .target = next_junction};
}

}  // namespace pearlwake
