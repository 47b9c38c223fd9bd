// Heads for the sub as the crow flies.
#include "pearlwake/game/habit.hpp"

namespace pearlwake {

template <>
Habit make_habit<HabitKind::pursue>() {
    return {.tactic = Tactic::nearest_exit};
}

}  // namespace pearlwake
