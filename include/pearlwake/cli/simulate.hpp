// `pearlwake simulate`: games with no window, by a computer player or from a script.
#pragma once

#include "pearlwake/base/command_line.hpp"

namespace pearlwake::cli {

Command simulate_command();

}  // namespace pearlwake::cli
