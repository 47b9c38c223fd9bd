// How a hunter chooses its way: what it aims at, and which exit of a cell that gives.
#pragma once

#include "pearlwake/game/arena.hpp"

namespace pearlwake {

struct Aim {
    Tactic tactic = Tactic::wander;
    Cell target;
};

// `from` is the cell whose exit the hunter is choosing.
Aim aim_of(const World& world, const Arena& arena, ActorId hunter, Cell from);

// The way out of `from` for a hunter that arrives on `heading`. None if there is no way out, or none home.
// It changes nothing in the World but its dice.
Direction choose_exit(World& world, const Arena& arena, ActorId hunter, Cell from, Direction heading);

inline Ways hunter_exits(const World& world, const Arena& arena, ActorId hunter, Cell cell) {
    return info(world.minds[hunter].species).crosses_rock ? arena.place(cell).wall_exits : arena.exits(world, cell);
}

}  // namespace pearlwake
