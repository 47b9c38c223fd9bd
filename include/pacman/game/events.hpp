// What happened on one tick, for sound, effects and statistics. The details are in the World.
#pragma once

#include <cstdint>

namespace pacman {

enum class Event : std::uint8_t {
    ready,  // the first tick of the pause before a game, a level or a life
    play_began,
    dot_eaten,
    energizer_eaten,
    fright_ended,
    ghost_eaten,
    ghost_revived,
    fruit_appeared,
    fruit_eaten,
    food_eaten,
    extra_life,
    caught,       // Pac-Man has lost a life: see World::killer
    dying_began,  // the death animation starts
    level_cleared,
    intermission,  // between levels; the scene is rules.intermission.at(world.level - 1)
    game_over,
    victory,
    escaped,
    key_taken,
    gun_taken,
    shot_fired,
    ghost_shot,
    boss_hit,
    teleported,  // Pac-Man went through a portal
    switch_thrown,
    gate_passed,
    toro_wound_up,
    toro_crashed,
    warden_lunged,
    dot_laid,
    ghost_ate_dot,
    ghosts_turned_dangerous,
};

struct Events {
    std::uint64_t bits = 0;

    constexpr void add(Event event) { bits |= std::uint64_t{1} << static_cast<unsigned>(event); }
    constexpr void add(Events more) { bits |= more.bits; }
    [[nodiscard]] constexpr bool has(Event event) const { return (bits >> static_cast<unsigned>(event) & 1U) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    bool operator==(const Events&) const = default;
};

}  // namespace pacman
