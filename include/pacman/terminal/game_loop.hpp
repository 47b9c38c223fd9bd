// A sitting at the terminal: keys, time, pausing and restarting, until the game ends.
#pragma once

#include "pacman/play/game_options.hpp"
#include "pacman/terminal/look.hpp"

namespace pacman::terminal {

// Plays, restores the terminal, prints the result and returns the exit status.
int play_in_terminal(const play::GameOptions& options, const Look& look);

}  // namespace pacman::terminal
