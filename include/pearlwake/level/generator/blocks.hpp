// A reef starts as a coarse grid of blocks, each owned by the surrounding rock or by a coral head. Corridors run
// wherever two owners meet, so they are one cell wide and have no dead end. Block (x, y) is cell (2x, 2y).
#pragma once

#include "pearlwake/base/grid.hpp"
#include "pearlwake/base/random.hpp"
#include "pearlwake/level/generate.hpp"

namespace pearlwake::generator {

// Heads are numbered from 1.
using Blocks = Grid<int>;
inline constexpr int shore = 0;
inline constexpr int unclaimed = -1;

// Whether the owner can gain or lose this block and still be in one piece, with no hole and no joint at a corner.
bool keeps_whole(const Blocks& blocks, Cell block, int owner);

// The surrounding rock, with the water inside it unclaimed.
Blocks outline(MazeSize size, Random& random);

// Shares the water out among heads. False if there are too few, or a ring is too short or too long.
bool grow_heads(Blocks& blocks, Random& random);

}  // namespace pearlwake::generator
