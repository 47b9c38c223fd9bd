// The bonus treasure: when and where it appears, and taking it.
#include <cstdlib>

#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

Ticks draw_time(World& world, Ticks least, Ticks most) {
    return world.luck.between(least, std::max(least, most));
}

// `row` picks from the rules' lists of treasure and points, counted from 1.
void show_treasure(Turn& turn, Pixel at, int row) {
    const Rules& rules = turn.rules;
    TreasureOnShow& treasure = turn.world.treasure;
    treasure = {.at = at,
                .kind = rules.treasure.at(row),
                .points = rules.treasure_points.at(row),
                .ticks_left = draw_time(turn.world, rules.treasure_time_least, rules.treasure_time_most),
                .appearances = treasure.appearances + 1};
    turn.events.add(Event::treasure_appeared);
}

[[gnu::noinline]] void show_treasure_anywhere(Turn& turn) {
    const std::vector<Cell>& floor = turn.arena.floor();
    const Cell cell = floor[turn.world.luck.below(static_cast<int>(floor.size()))];
    const int kinds = static_cast<int>(turn.rules.treasure.values.size());
    show_treasure(turn, centre_of(cell), (turn.world.treasure.appearances % kinds) + 1);
}

}  // namespace

void clear_treasure(Turn& turn) {
    turn.world.treasure.ticks_left = 0;
    if (turn.rules.treasure_appears != TreasureAppears::at_random) return;
    turn.world.treasure.wait =
        std::max(draw_time(turn.world, turn.rules.treasure_wait_least, turn.rules.treasure_wait_most), 1);
}

void run_treasure_timer(Turn& turn) {
    World& world = turn.world;
    if (world.points.ticks_left > 0) --world.points.ticks_left;
    if (world.treasure.ticks_left > 0) {
        if (--world.treasure.ticks_left == 0) clear_treasure(turn);
    } else if (world.treasure.wait > 0) {
        if (--world.treasure.wait == 0) show_treasure_anywhere(turn);
    }
}

void offer_treasure_for_pearls(Turn& turn) {
    if (turn.rules.treasure_appears != TreasureAppears::by_pearls) return;
    if (std::ranges::count(turn.arena.treasure_pearls(), turn.world.pearls_taken) == 0) return;
    show_treasure(turn, turn.arena.level().treasure_place, turn.world.level);
}

void take_treasure(Turn& turn) {
    World& world = turn.world;
    const Pixel at = world.sub().at;
    const bool near = std::abs(at.x - world.treasure.at.x) <= 3 && std::abs(at.y - world.treasure.at.y) <= 4;
    const bool hopped_on = turn.rules.step_time > 0 && cell_of(at) == cell_of(world.treasure.at);
    if (!near && !hopped_on) return;
    ++world.food_taken;
    turn.events.add(Event::treasure_taken);
    add_shown_score(turn, world.treasure.points, world.treasure.at);
    clear_treasure(turn);
}

}  // namespace pearlwake
