// What happened on one tick, for sound, effects and statistics. The details are in the World.
#pragma once

#include <cstdint>

namespace pearlwake {

enum class Event : std::uint8_t {
    ready,  // the first tick of the pause before a game, a level or a life
    play_began,
    pearl_taken,
    crystal_taken,
    hiding_ended,
    hunter_caught,
    hunter_revived,
    treasure_appeared,
    treasure_taken,
    food_taken,
    extra_life,
    sub_caught,   // Pip has lost a life: see World::killer
    dying_began,  // the death animation starts
    level_cleared,
    game_over,
    victory,
    escaped,
    key_taken,
    cannon_taken,
    shot_fired,
    hunter_shot,
    boss_hit,
    teleported,  // Pip went through a portal
    switch_thrown,
    gate_passed,
    toro_wound_up,
    toro_crashed,
    warden_lunged,
    pearl_laid,
    hunter_took_pearl,
    hunters_turned_dangerous,
};

struct Events {
    std::uint64_t bits = 0;

    constexpr void add(Event event) { bits |= std::uint64_t{1} << static_cast<unsigned>(event); }
    constexpr void add(Events more) { bits |= more.bits; }
    [[nodiscard]] constexpr bool has(Event event) const { return (bits >> static_cast<unsigned>(event) & 1U) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    bool operator==(const Events&) const = default;
};

}  // namespace pearlwake
