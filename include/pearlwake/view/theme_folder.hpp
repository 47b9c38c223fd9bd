// The files in a theme's folder that were meant for the game, but that it does not read.
#pragma once

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/files.hpp"

namespace pearlwake::view {

// A warning with the mend for each. Notes, licences and an artist's working files are passed over.
Diagnostics misplaced_theme_files(const Path& folder);

}  // namespace pearlwake::view
