// Patrols the pearls that are left, and lunges at a sub that comes close.
#include <tuple>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/habit.hpp"

namespace pearlwake {
namespace {

// The first of equals in reading order.
Cell pearl_nearest_to(Cell middle, const World& world, const Arena& arena) {
    Cell nearest{-2 * max_maze_side, -2 * max_maze_side};
    const auto rank = [&](Cell cell) { return std::tuple{squared_distance(cell, middle), cell.y, cell.x}; };
    const auto consider = [&](Cell cell) {
        if (rank(cell) < rank(nearest) && is_pearl_or_crystal(arena.place(cell).tile)) nearest = cell;
    };
    for (int rows = 0; rows * rows <= squared_distance(nearest, middle); ++rows) {
        world.items.for_each_in_row(middle.y - rows, consider);
        if (rows > 0) world.items.for_each_in_row(middle.y + rows, consider);
    }
    return nearest;
}

Cell middle_pearl(const Outlook& outlook) {
    const World& world = outlook.world;
    if (world.minds[outlook.hunter].mood == Mood::lunging || world.pearls_left == 0) return outlook.sub_cell();
    const Cell sum = world.survey.sum;
    return pearl_nearest_to({sum.x / world.pearls_left, sum.y / world.pearls_left}, world, outlook.arena);
}

}  // namespace

template <>
Habit make_habit<HabitKind::guard>() {
    return {.tactic = Tactic::shortest_path,
            .target = middle_pearl,
            .roams = false,
            .alarm = Alarm{&Rules::lunge_range, Mood::lunging, Event::lunged}};
}

}  // namespace pearlwake
