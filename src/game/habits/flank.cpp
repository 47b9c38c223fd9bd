// Keeps the sub between itself and the leader.
#include <algorithm>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/habit.hpp"

namespace pearlwake {
namespace {

Cell opposite_the_leader(const Outlook& outlook) {
    const Cell pivot = outlook.ahead_of_sub(outlook.arena.rules().flank_lead);
    const Cell leader = outlook.world.cell(std::max(outlook.arena.leader(), 0));
    return {(2 * pivot.x) - leader.x, (2 * pivot.y) - leader.y};
}

}  // namespace

template <>
Habit make_habit<HabitKind::flank>() {
    return {.target = opposite_the_leader};
}

}  // namespace pearlwake
