// The subcommands that look back on games.
#pragma once

#include "pearlwake/base/command_line.hpp"

namespace pearlwake::cli {

Command replay_command();
Command stats_command();

}  // namespace pearlwake::cli
