// The player's files, to and from the desktop.
#pragma once

#include "pearlwake/scenes/preferences.hpp"
#include "pearlwake/scenes/routes.hpp"

namespace pearlwake::scenes {

// Watches a replay, or plays a maze. Throws InputError.
Transition open_dropped_file(const Preferences& preferences, const Path& file);

bool is_shipped_maze_read_only(const store::Folders& folders);

// Shows the folder in the desktop's file manager. Where the shipped level.txt is read-only, a copy is put there first.
// Throws InputError.
void open_own_mazes(Stage& stage, const store::Folders& folders);

}  // namespace pearlwake::scenes
