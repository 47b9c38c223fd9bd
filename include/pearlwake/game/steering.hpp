// How a hunter chooses its way: what it aims at, and which exit of a cell that gives.
#pragma once

#include "pearlwake/game/arena.hpp"

namespace pearlwake {

enum class Tactic : std::uint8_t {
    nearest_exit,   // the arcade's: the exit whose cell is nearest the target as the crow flies
    shortest_path,  // to the target
    go_home,        // nearest_exit where that gets there, else the shortest path
    flee,           // the exit farthest from the target
    forage,         // the shortest path to any pearl
    wander,
    half_hearted,  // nearest_exit or wander, on the toss of a coin
    panic,         // the arcade's hiding hunter
};

struct Aim {
    Tactic tactic = Tactic::wander;
    Cell target;
};

// `from` is the cell whose exit the hunter is choosing.
Aim aim_of(const World& world, const Arena& arena, ActorId hunter, Cell from);

// The way out of `from` for a hunter that arrives on `heading`. None if there is no way out, or none home.
// It changes nothing in the World but its dice.
[[gnu::noinline]] Direction choose_exit(World& world, const Arena& arena, ActorId hunter, Cell from, Direction heading);

inline Ways hunter_exits(const World& world, const Arena& arena, ActorId hunter, Cell cell) {
    return world.minds[hunter].kind == HunterKind::misty ? arena.place(cell).wall_exits : arena.exits(world, cell);
}

}  // namespace pearlwake
