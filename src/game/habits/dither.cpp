// Hunts on one side of a distance, and makes for its corner on the other.
#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/habit.hpp"

namespace pearlwake {
namespace {

Cell sub_or_corner(const Outlook& outlook) {
    const Rules& rules = outlook.arena.rules();
    const bool far_off = squared_distance(outlook.from, outlook.sub_cell()) >= rules.dither_range * rules.dither_range;
    return far_off == (rules.dither_hunts == DitherHunts::far_off) ? outlook.sub_cell() : outlook.corner();
}

}  // namespace

template <>
Habit make_habit<HabitKind::dither>() {
    return {.target = sub_or_corner};
}

}  // namespace pearlwake
