// What a player's own program is told: a line of JSON each (docs/agents.md). Cells are [column, row], from 0.
#pragma once

#include <string>

#include "pearlwake/game/arena.hpp"

namespace pearlwake::bot {

// `type` is "start", or "reef" for each later one of a Dive.
std::string maze_line(std::string_view type, const World& world, const Arena& arena);
std::string state_line(const World& world, const Arena& arena, Ways legal);
std::string outcome_line(const World& world, bool won);

}  // namespace pearlwake::bot
