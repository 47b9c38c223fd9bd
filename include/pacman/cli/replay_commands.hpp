// The subcommands that look back on games.
#pragma once

#include "pacman/base/command_line.hpp"

namespace pacman::cli {

Command replay_command();
Command stats_command();

}  // namespace pacman::cli
