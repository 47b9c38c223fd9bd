// What a World shows, for every front end alike: who is on stage during a pause, and how each ghost looks.
#pragma once

#include <optional>
#include <vector>

#include "pacman/game/arena.hpp"

namespace pacman {

enum class GhostLook : std::uint8_t {
    hidden,
    normal,
    harmless,  // waiting at its mark in a maze with no house, where Pac-Man can pass through it
    blue,
    white,  // flashing, as the fright runs out
    eyes,
    points,  // just eaten: World::eaten_points stands in its place
};
GhostLook ghost_look(const World& world, const Arena& arena, ActorId ghost);

// False in the first half of a new game's pause, while a ghost's points show, and once he has died.
bool shows_pacman(const World& world, const Arena& arena);

// How far the death animation has come, from 0 to dying_frames - 1; nothing at other times.
inline constexpr int dying_frames = 75;
std::optional<int> dying_frame(const World& world);

// The white half of each flash of a cleared maze.
bool walls_flash(const World& world);

// False between blinks, when it is about to vanish.
bool shows_fruit(const World& world, const Arena& arena);

// What lies in a cell of the maze now: eaten items and opened doors are empty.
Tile tile_now(const World& world, const Arena& arena, Cell cell);

// For the practice overlay. A ghost that is frightened, in the house or choosing at random has no target.
std::optional<Cell> current_target(const World& world, const Arena& arena, ActorId ghost);
// The next cells that it would walk if its target stood still.
std::vector<Cell> path_ahead(const World& world, const Arena& arena, ActorId ghost, int most_cells);
// Until scatter and chase next switch; nothing in the last phase.
std::optional<Ticks> ticks_to_switch(const World& world, const Arena& arena);

}  // namespace pacman
