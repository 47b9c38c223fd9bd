// Pearls and crystals come and go only through these, which keep the World's count and survey of them true.
#pragma once

#include "pearlwake/game/arena.hpp"

namespace pearlwake {

// True if it was the last round a head that has yet to bloom.
bool remove_pearl(World& world, const Arena& arena, Cell cell);
void lay_pearl(World& world, const Arena& arena, Cell cell);
void lay_all_pearls(World& world, const Arena& arena);

// Worked out afresh from World::items.
PearlSurvey survey_pearls(const World& world, const Arena& arena);

}  // namespace pearlwake
