// What a World shows, for every front end alike: who is on stage during a pause, and how each hunter looks.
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
    bubble,
    points,  // just eaten: World::caught_points stands in its place
};
HunterLook hunter_look(const World& world, const Arena& arena, ActorId hunter);

// False in the first half of a new game's pause, while a hunter's points show, and once he has died.
bool shows_sub(const World& world, const Arena& arena);

// How far the death animation has come, from 0 to dying_frames - 1; nothing at other times.
inline constexpr int dying_frames = 75;
std::optional<int> dying_frame(const World& world);

// The white half of each flash of a cleared maze.
bool walls_flash(const World& world);

// False between blinks, when it is about to vanish.
bool shows_treasure(const World& world, const Arena& arena);

// What lies in a cell of the maze now: eaten items and opened doors are empty.
Tile tile_now(const World& world, const Arena& arena, Cell cell);

// For the practice overlay. A hunter that is hiding, in the den or choosing at random has no target.
std::optional<Cell> current_target(const World& world, const Arena& arena, ActorId hunter);
// The next cells that it would walk if its target stood still.
std::vector<Cell> path_ahead(const World& world, const Arena& arena, ActorId hunter, int most_cells);
// Until roam and hunt next switch; nothing in the last phase.
std::optional<Ticks> ticks_to_switch(const World& world, const Arena& arena);

}  // namespace pearlwake
