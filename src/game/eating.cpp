// What happens to the things that lie in the maze, and to the score.
#include "pacman/game/systems.hpp"

namespace pacman {
namespace {

constexpr int most_ammo = 99;

void eat_dot(Turn& turn, bool is_energizer) {
    World& world = turn.world;
    --world.dots_left;
    ++world.dots_eaten;
    world.stall = is_energizer ? turn.rules.energizer_stall : turn.rules.dot_stall;
    turn.events.add(is_energizer ? Event::energizer_eaten : Event::dot_eaten);
    add_score(turn, is_energizer ? turn.rules.energizer_points : turn.rules.dot_points);
    count_dot_for_house(turn);
    offer_fruit_for_dots(turn);
    if (is_energizer) frighten_ghosts(turn);
}

}  // namespace

void eat(Turn& turn, Cell cell) {
    World& world = turn.world;
    const TileInfo& item = info(turn.arena.place(cell).tile);
    if (is_dot_or_energizer(item.tile) && turn.arena.goal() == Goal::ghosts) return;
    world.items.remove(cell);
    switch (item.kind) {
        case TileKind::food:
            ++world.food_eaten;
            turn.events.add(Event::food_eaten);
            add_shown_score(turn, at_or_last(turn.rules.food_points, item.variant), centre_of(cell));
            break;
        case TileKind::gun:
            world.ammo = std::min(world.ammo + turn.rules.gun_shots, most_ammo);
            turn.events.add(Event::gun_taken);
            break;
        case TileKind::key:
            world.keys |= 1U << item.variant;
            turn.events.add(Event::key_taken);
            replan_ghosts(turn);
            break;
        default: eat_dot(turn, item.tile == Tile::energizer); break;
    }
}

// A ghost on a cell's centre: with the roles swapped it eats the dot there, and otherwise Sprout lays one back.
void graze(Turn& turn, ActorId ghost, Cell cell) {
    World& world = turn.world;
    const Tile tile = turn.arena.place(cell).tile;
    if (turn.arena.goal() == Goal::ghosts) {
        if (!is_dot_or_energizer(tile) || !world.items.has(cell)) return;
        world.items.remove(cell);
        --world.dots_left;
        turn.events.add(Event::ghost_ate_dot);
        if (tile == Tile::energizer) embolden_ghosts(turn);
    } else if (tile == Tile::dot && !world.items.has(cell) && !world.minds[ghost].frightened &&
               world.dots_laid < turn.rules.sprout_dots) {
        world.items.add(cell);
        ++world.dots_left;
        ++world.dots_laid;
        turn.events.add(Event::dot_laid);
    }
}

void add_score(Turn& turn, int points) {
    World& world = turn.world;
    world.score += points;
    const auto earned =
        std::ranges::count_if(turn.rules.extra_life_scores, [&](int score) { return world.score >= score; });
    for (; world.extra_lives_given < earned; ++world.extra_lives_given) {
        ++world.lives;
        turn.events.add(Event::extra_life);
    }
}

void add_shown_score(Turn& turn, int points, Pixel at) {
    turn.world.points = {at, points, turn.rules.points_time};
    add_score(turn, points);
}

}  // namespace pacman
