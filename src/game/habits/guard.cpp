// Patrols the pearls that are left, and lunges at a sub that comes close.
#include "pearlwake/game/habit.hpp"
#include "pearlwake/game/sight.hpp"
#include "pearlwake/game/turn.hpp"

namespace pearlwake {
namespace {

Cell middle_pearl(const Outlook& outlook) {
    const World& world = outlook.world;
    if (world.minds[outlook.hunter].mood == Mood::lunging || world.pearls_left == 0) return outlook.sub_cell();
    const auto for_each_pearl = [&](const auto& visit) {
        world.items.for_each([&](Cell cell) {
            if (is_pearl_or_crystal(outlook.arena.place(cell).tile)) visit(cell);
        });
    };
    Cell sum;
    for_each_pearl([&](Cell pearl) { sum = {sum.x + pearl.x, sum.y + pearl.y}; });
    const Cell middle{sum.x / world.pearls_left, sum.y / world.pearls_left};
    Cell nearest{-2 * max_maze_side, -2 * max_maze_side};
    for_each_pearl([&](Cell pearl) {
        if (squared_distance(pearl, middle) < squared_distance(nearest, middle)) nearest = pearl;
    });
    return nearest;
}

void watch_for_thief(Turn& turn, ActorId hunter) {
    const bool is_near = is_sub_within(turn.world, turn.world.cell(hunter), turn.rules.lunge_range);
    turn.keep_mood(hunter, Mood::lunging, is_near, Event::lunged);
}

}  // namespace

template <>
Habit make_habit<HabitKind::guard>() {
    return {.tactic = Tactic::shortest_path, .target = middle_pearl, .roams = false, .each_tick = watch_for_thief};
}

}  // namespace pearlwake
