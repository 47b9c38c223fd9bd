// One maze as text for a chat, and back.
#pragma once

#include <string>
#include <string_view>

#include "pearlwake/level/read_level.hpp"
#include "pearlwake/store/folders.hpp"

namespace pearlwake::play {

// In a code fence, for the clipboard. A rule set that the game does not ship is written out as overrides. `file` is
// where the maze is, or would be. Throws InputError if its rule set cannot be read.
std::string maze_as_message(const LevelReading& reading, const Path& file, const store::Folders& folders);

// The maze's own text, without the talk, fences and quoting marks around it. Throws InputError unless it is playable.
std::string maze_in_message(std::string_view message, const store::Folders& folders);

}  // namespace pearlwake::play
