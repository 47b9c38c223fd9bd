// `pearlwake` with no subcommand: the game in its window.
#pragma once

#include "pearlwake/base/command_line.hpp"

namespace pearlwake::cli {

Command play_command();

}  // namespace pearlwake::cli
