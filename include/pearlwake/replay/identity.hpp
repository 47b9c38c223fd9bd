// Keys that say which games were played on the same maze, or under the same rules. Databases depend on their values.
#pragma once

#include "pearlwake/replay/replay.hpp"

namespace pearlwake::replay {

using Key = std::int64_t;

// Covers what affects play: not the name, the colour or which wall pieces are drawn.
Key maze_key(const Level& level);

// Covers only what differs from the frozen rules, so a rule that is added or renamed changes no existing key.
Key rules_key(const Rules& rules);

}  // namespace pearlwake::replay
