// Takes the shortest way to the sub.
#include "pearlwake/game/habit.hpp"

namespace pearlwake {

template <>
Habit make_habit<HabitKind::stalk>() {
    return {.tactic = Tactic::shortest_path};
}

}  // namespace pearlwake
