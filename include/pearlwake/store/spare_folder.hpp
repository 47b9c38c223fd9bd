// A folder among the system's temporary files, for what the data folder refuses. It is often on another disk.
#pragma once

#include "pearlwake/store/folders.hpp"

namespace pearlwake::store {

// Empty if the system has no temporary folder.
Path spare_folder_for(const Path& user_folder);

// Others can write to the temporary folder too, so only a folder that is the player's alone is used.
bool is_private_folder(const Path& folder);
// False if it cannot be made, or is not private.
bool make_spare_folder(const Path& folder);

// Moves the options and drafts there to the data folder, if that will have them now.
void bring_back_spare_files(const Folders& folders);

}  // namespace pearlwake::store
