// The whole game from outside: make a World, then step it sixty times a second.
#pragma once

#include <optional>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/events.hpp"
#include "pearlwake/game/input.hpp"
#include "pearlwake/game/world.hpp"

namespace pearlwake {

World new_game(const Arena& arena, Seed seed, int start_level = 1, Seats seats = {});

// One tick, of play or of a pause. In Phase::finished it changes nothing.
Events step(World& world, const Arena& arena, Inputs inputs);
inline Events step(World& world, const Arena& arena, Input input) {
    return step(world, arena, Inputs{&input, 1});
}

// Of an Event::sub_caught.
inline std::optional<Species> killer_in(const Incident& death, const World& world) {
    return death.value == nobody ? std::nullopt : std::optional(world.minds[death.value].species);
}

// Steps until play goes on, a fitting must be chosen, or the game is finished.
inline void sit_out_pause(World& world, const Arena& arena) {
    while (world.is_paused()) step(world, arena, Inputs{});
}

}  // namespace pearlwake
