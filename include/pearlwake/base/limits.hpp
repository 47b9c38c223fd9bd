// The stated limits, and the unit of time.
#pragma once

#include <cstddef>

namespace pearlwake {

using Ticks = int;
inline constexpr Ticks ticks_per_second = 60;

inline constexpr int max_maze_side = 128;
inline constexpr int max_hunters = 32;
inline constexpr std::size_t max_text_file_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_replay_bytes = std::size_t{16} << 20;
inline constexpr Ticks max_game_ticks = 24 * 60 * 60 * ticks_per_second;
inline constexpr int max_picture_side = 4096;
inline constexpr int max_start_level = 1'000'000;

}  // namespace pearlwake
