// The bonus fruit: when and where it appears, and taking it.
#include <cstdlib>

#include "pacman/game/systems.hpp"

namespace pacman {
namespace {

Ticks draw_time(World& world, Ticks least, Ticks most) {
    return world.luck.between(least, std::max(least, most));
}

// `row` picks from the rules' lists of fruit and points, counted from 1.
void show_fruit(Turn& turn, Pixel at, int row) {
    const Rules& rules = turn.rules;
    FruitOnShow& fruit = turn.world.fruit;
    fruit = {.at = at,
             .kind = rules.fruit.at(row),
             .points = rules.fruit_points.at(row),
             .ticks_left = draw_time(turn.world, rules.fruit_time_least, rules.fruit_time_most),
             .appearances = fruit.appearances + 1};
    turn.events.add(Event::fruit_appeared);
}

[[gnu::noinline]] void show_fruit_anywhere(Turn& turn) {
    const std::vector<Cell>& floor = turn.arena.floor();
    const Cell cell = floor[turn.world.luck.below(static_cast<int>(floor.size()))];
    const int kinds = static_cast<int>(turn.rules.fruit.values.size());
    show_fruit(turn, centre_of(cell), (turn.world.fruit.appearances % kinds) + 1);
}

}  // namespace

void clear_fruit(Turn& turn) {
    turn.world.fruit.ticks_left = 0;
    if (turn.rules.fruit_appears != FruitAppears::at_random) return;
    turn.world.fruit.wait = std::max(draw_time(turn.world, turn.rules.fruit_wait_least, turn.rules.fruit_wait_most), 1);
}

void run_fruit_timer(Turn& turn) {
    World& world = turn.world;
    if (world.points.ticks_left > 0) --world.points.ticks_left;
    if (world.fruit.ticks_left > 0) {
        if (--world.fruit.ticks_left == 0) clear_fruit(turn);
    } else if (world.fruit.wait > 0) {
        if (--world.fruit.wait == 0) show_fruit_anywhere(turn);
    }
}

void offer_fruit_for_dots(Turn& turn) {
    if (turn.rules.fruit_appears != FruitAppears::by_dots) return;
    if (std::ranges::count(turn.arena.fruit_dots(), turn.world.dots_eaten) == 0) return;
    show_fruit(turn, turn.arena.level().fruit_place, turn.world.level);
}

void take_fruit(Turn& turn) {
    World& world = turn.world;
    const Pixel at = world.pacman().at;
    const bool near = std::abs(at.x - world.fruit.at.x) <= 3 && std::abs(at.y - world.fruit.at.y) <= 4;
    const bool hopped_on = turn.rules.step_time > 0 && cell_of(at) == cell_of(world.fruit.at);
    if (!near && !hopped_on) return;
    ++world.food_eaten;
    turn.events.add(Event::fruit_eaten);
    add_shown_score(turn, world.fruit.points, world.fruit.at);
    clear_fruit(turn);
}

}  // namespace pacman
