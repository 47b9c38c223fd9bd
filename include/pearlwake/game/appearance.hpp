// What a World shows, for every front end alike: how the sub, each hunter and each cell look.
#pragma once

#include <optional>
#include <vector>

#include "pearlwake/game/arena.hpp"

namespace pearlwake {

enum class HunterLook : std::uint8_t {
    hidden,
    normal,
    harmless,  // waiting at its mark in a maze with no den, where Pip can pass through it
    hiding,
    stirring,  // peeping out, as the hiding runs out
    bubble,    // caught, and drifting home
};
HunterLook hunter_look(const World& world, const Arena& arena, ActorId hunter);

// False once it has sunk.
bool shows_sub(const World& world);

// How far a caught sub has sunk, from 0 to just under 1; nothing at other times.
std::optional<double> sinking_progress(const World& world);

// False between blinks, when it is about to vanish.
bool shows_treasure(const World& world, const Arena& arena);

// What lies in a cell of the maze now: taken items and opened doors are empty.
Tile tile_now(const World& world, const Arena& arena, Cell cell);

// A head with three pearls or fewer to go.
bool is_budding(const World& world, const Arena& arena, int head);
// A pearl of a budding head, or one of the last eight of a maze in which coral blooms.
bool glints(const World& world, const Arena& arena, Cell cell);
// World::trails has the places of the beads, and Mind says who is dazzled, gulping, puffed, jetting or clinging.

// For the practice overlay. A hunter that is hiding, in the den or choosing at random has no target.
std::optional<Cell> current_target(const World& world, const Arena& arena, ActorId hunter);
// The next cells that it would walk if its target stood still.
std::vector<Cell> path_ahead(const World& world, const Arena& arena, ActorId hunter, int most_cells);
// Until roam and hunt next switch; nothing in the last phase.
std::optional<Ticks> ticks_to_switch(const World& world, const Arena& arena);

}  // namespace pearlwake
