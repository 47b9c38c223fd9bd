// Symmetric mazes from a seed. A seed and a size give the same maze on every platform and in every release.
#pragma once

#include <string>

#include "pearlwake/base/random.hpp"
#include "pearlwake/level/level.hpp"

namespace pearlwake {

struct MazeSize {
    int width = 28;
    int height = 31;
};

inline constexpr MazeSize least_generated_size{19, 21};

// The colours that generated mazes take, and that the editor offers.
inline constexpr std::array<Colour, 10> wall_palette{{{0x21, 0x48, 0xFF},
                                                      {0x00, 0xB4, 0xFF},
                                                      {0x00, 0xD8, 0xB0},
                                                      {0x38, 0xD8, 0x48},
                                                      {0xC0, 0xD8, 0x28},
                                                      {0xFF, 0x98, 0x28},
                                                      {0xFF, 0x48, 0x48},
                                                      {0xFF, 0x68, 0xB8},
                                                      {0xD0, 0x48, 0xFF},
                                                      {0x80, 0x60, 0xFF}}};

// The text of a level file; load_level_text makes it a Level. Throws UsageError for a size out of range.
std::string generate_maze(Seed seed, MazeSize size = {});

}  // namespace pearlwake
