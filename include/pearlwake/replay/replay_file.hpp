// A replay as one JSON object (docs/replays.md).
#pragma once

#include "pearlwake/base/files.hpp"
#include "pearlwake/replay/replay.hpp"

namespace pearlwake::replay {

inline constexpr std::string_view format_name = "pearlwake-replay";
inline constexpr int format_version = 2;

std::string write_replay(const Replay& replay);

// Checks form and limits only: verify() says whether the game is true. Throws InputError, which names `file`.
Replay read_replay(std::string_view text, const std::string& file, Ticks most_ticks = max_game_ticks);
Replay load_replay(const Path& path);

// Tells a replay from a maze by its first bytes, for a file dropped on the window.
bool looks_like_replay(const Path& path);

}  // namespace pearlwake::replay
