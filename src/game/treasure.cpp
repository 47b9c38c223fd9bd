// The treasure: when and where it appears, and taking it.
#include <algorithm>
#include <cstdlib>

#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

Ticks draw_time(World& world, Ticks least, Ticks most) {
    return world.luck.between(least, std::max(least, most));
}

// `row` picks from the rules' lists of treasure and points, counted from 1.
void show_treasure(Turn& turn, Pixel at, int row) {
    World& world = turn.world;
    const Rules& rules = turn.rules;
    world.motion[treasure_id].at = at;
    world.prize = {rules.treasure.at(row), rules.treasure_points.at(row)};
    world.timers[treasure_id] = draw_time(world, rules.treasure_time_least, rules.treasure_time_most);
    ++world.treasures_shown;
    turn.report(Event::treasure_appeared, treasure_id);
}

[[gnu::noinline]] void show_treasure_anywhere(Turn& turn) {
    constexpr int most_in_a_maze = 16;
    if (turn.rules.points_run_out && turn.world.treasures_shown == most_in_a_maze) return;
    const std::vector<Cell>& floor = turn.arena.floor();
    const Cell cell = floor[turn.world.luck.below(static_cast<int>(floor.size()))];
    const int kinds = static_cast<int>(turn.rules.treasure.values.size());
    show_treasure(turn, centre_of(cell), (turn.world.treasures_shown % kinds) + 1);
}

}  // namespace

[[gnu::noinline]] void clear_treasure(Turn& turn) {
    const Rules& rules = turn.rules;
    turn.world.timers[treasure_id] = 0;
    if (rules.treasure_appears != TreasureAppears::at_random) return;
    turn.world.treasure_wait = std::max(draw_time(turn.world, rules.treasure_wait_least, rules.treasure_wait_most), 1);
}

void run_treasure(Turn& turn) {
    World& world = turn.world;
    if (world.is_present(treasure_id)) {
        if (--world.timers[treasure_id] == 0) clear_treasure(turn);
    } else if (world.treasure_wait > 0) {
        if (--world.treasure_wait == 0) show_treasure_anywhere(turn);
    }
}

void offer_treasure_for_pearls(Turn& turn) {
    if (turn.rules.treasure_appears != TreasureAppears::by_pearls) return;
    if (std::ranges::count(turn.arena.treasure_pearls(), turn.world.pearls_taken) == 0) return;
    show_treasure(turn, turn.arena.level().treasure_place, turn.world.level);
}

void take_treasure(Turn& turn, ActorId sub) {
    World& world = turn.world;
    if (!world.is_present(treasure_id) || !world.hulls[sub].can_move()) return;
    const Pixel at = world.motion[sub].at;
    const Pixel treasure = world.motion[treasure_id].at;
    const bool is_near = std::abs(at.x - treasure.x) <= 3 && std::abs(at.y - treasure.y) <= 4;
    const bool hopped_on = turn.rules.step_time > 0 && in_same_cell(at, treasure);
    if (!is_near && !hopped_on) return;
    ++world.food_taken;
    award(turn, sub, world.prize.points, Event::treasure_taken, sub, treasure);
    clear_treasure(turn);
}

}  // namespace pearlwake
