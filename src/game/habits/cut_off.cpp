// Takes the shortest way to the next junction on the sub's way.
#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/habit.hpp"

namespace pearlwake {
namespace {

// The sub itself, once the hunter is in its path or close by.
Cell next_junction(const Outlook& outlook) {
    constexpr int close_by = 3;
    if (squared_distance(outlook.from, outlook.sub_cell()) <= close_by * close_by) return outlook.sub_cell();
    const Cell junction = outlook.junction_ahead();
    return junction == outlook.from ? outlook.sub_cell() : junction;
}

}  // namespace

template <>
Habit make_habit<HabitKind::cut_off>() {
    return {.tactic = Tactic::shortest_path, .target = next_junction};
}

}  // namespace pearlwake
