// Whether a game can be won at all. That turns on the maze and the rules together.
#pragma once

#include <optional>
#include <string>

#include "pearlwake/game/arena.hpp"

namespace pearlwake::play {

// The cause and its mend, if the goal cannot be met. A player's own choice of rules falls back on the pearls in a
// maze that lacks the hunters for its goal; a maze that asks for the goal itself must have them.
std::optional<std::string> why_unwinnable(const Arena& arena, int start_level, bool maze_asks_for_goal);

}  // namespace pearlwake::play
