// `pacman simulate`: games with no window, by a computer player or from a script.
#pragma once

#include "pacman/base/command_line.hpp"

namespace pacman::cli {

Command simulate_command();

}  // namespace pacman::cli
