// Takes a file from outside into the player's folders, for a browser, where it could not be found again.
#pragma once

#include "pearlwake/store/folders.hpp"

namespace pearlwake::store {

// Copies a sound maze, pack or rule set, unless the same is there already, and returns the copy's path. It replaces
// nothing. Any other file is left where it is, and its own path returned. Throws InputError.
Path keep_copy(const Folders& folders, const Path& file);

}  // namespace pearlwake::store
