// A sitting at the terminal: keys, time, pausing and restarting, until the game ends.
#pragma once

#include "pearlwake/play/game_options.hpp"
#include "pearlwake/terminal/look.hpp"

namespace pearlwake::terminal {

// Plays, restores the terminal, prints the result and returns the exit status.
int play_in_terminal(const play::GameOptions& options, const Look& look);

}  // namespace pearlwake::terminal
