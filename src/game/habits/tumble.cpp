// Tosses a coin at each junction: towards the sub, or any way at all.
#include "pearlwake/game/habit.hpp"

namespace pearlwake {

template <>
Habit make_habit<HabitKind::tumble>() {
    return {.tactic = Tactic::half_hearted, .roams = false};
}

}  // namespace pearlwake
