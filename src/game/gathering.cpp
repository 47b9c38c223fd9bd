// What happens to the things that lie in the maze, and to the score.
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

constexpr int most_ammo = 99;

void take_pearl(Turn& turn, bool is_crystal) {
    World& world = turn.world;
    --world.pearls_left;
    ++world.pearls_taken;
    world.stall = is_crystal ? turn.rules.crystal_stall : turn.rules.pearl_stall;
    turn.events.add(is_crystal ? Event::crystal_taken : Event::pearl_taken);
    add_score(turn, is_crystal ? turn.rules.crystal_points : turn.rules.pearl_points);
    count_pearl_for_den(turn);
    offer_treasure_for_pearls(turn);
    if (is_crystal) send_into_hiding(turn);
}

}  // namespace

void gather(Turn& turn, Cell cell) {
    World& world = turn.world;
    const TileInfo& item = info(turn.arena.place(cell).tile);
    if (is_pearl_or_crystal(item.tile) && turn.arena.goal() == Goal::hunters) return;
    world.items.remove(cell);
    switch (item.kind) {
        case TileKind::food:
            ++world.food_taken;
            turn.events.add(Event::food_taken);
            add_shown_score(turn, at_or_last(turn.rules.food_points, item.variant), centre_of(cell));
            break;
        case TileKind::cannon:
            world.ammo = std::min(world.ammo + turn.rules.cannon_shots, most_ammo);
            turn.events.add(Event::cannon_taken);
            break;
        case TileKind::key:
            world.keys |= 1U << item.variant;
            turn.events.add(Event::key_taken);
            replan_hunters(turn);
            break;
        default: take_pearl(turn, item.tile == Tile::crystal); break;
    }
}

// A hunter on a cell's centre: with the roles swapped it eats the pearl there, and otherwise Sprout lays one back.
void graze(Turn& turn, ActorId hunter, Cell cell) {
    World& world = turn.world;
    const Tile tile = turn.arena.place(cell).tile;
    if (turn.arena.goal() == Goal::hunters) {
        if (!is_pearl_or_crystal(tile) || !world.items.has(cell)) return;
        world.items.remove(cell);
        --world.pearls_left;
        turn.events.add(Event::hunter_took_pearl);
        if (tile == Tile::crystal) embolden_hunters(turn);
    } else if (tile == Tile::pearl && !world.items.has(cell) && !world.minds[hunter].hiding &&
               world.pearls_laid < turn.rules.sprout_pearls) {
        world.items.add(cell);
        ++world.pearls_left;
        ++world.pearls_laid;
        turn.events.add(Event::pearl_laid);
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

}  // namespace pearlwake
