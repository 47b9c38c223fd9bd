// `pacman` with no subcommand: the game in its window.
#pragma once

#include "pacman/base/command_line.hpp"

namespace pacman::cli {

Command play_command();

}  // namespace pacman::cli
