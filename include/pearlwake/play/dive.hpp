// The Dive that src/play/dive.toml describes.
#pragma once

#include "pearlwake/play/game.hpp"

namespace pearlwake::play {

// The seed makes the reefs, the fittings on offer and the hunters' luck.
Game dive_game(Seed seed, int players = 1);

}  // namespace pearlwake::play
