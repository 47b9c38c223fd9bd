// Symmetric mazes from a seed. A seed and a size give the same maze on every platform and in every release.
#pragma once

#include <string>

#include "pacman/base/random.hpp"

namespace pacman {

struct MazeSize {
    int width = 28;
    int height = 31;
};

inline constexpr MazeSize least_generated_size{19, 21};

// The text of a level file; load_level_text makes it a Level. Throws UsageError for a size out of range.
std::string generate_maze(Seed seed, MazeSize size = {});

}  // namespace pacman
