// Makes for the water ahead of the sub.
#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/habit.hpp"

namespace pearlwake {

template <>
Habit make_habit<HabitKind::ambush>() {
    return {.target = [](const Outlook& outlook) { return outlook.ahead_of_sub(outlook.arena.rules().ambush_lead); }};
}

}  // namespace pearlwake
