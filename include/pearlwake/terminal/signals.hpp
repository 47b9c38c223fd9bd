// Signals are held back and asked for once a frame, so that the game is saved and the terminal restored in plain code.
#pragma once

namespace pearlwake::terminal {

// Call it before any thread starts.
void hold_signals();

// A signal that asks the program to end, or 0.
int ending_signal();

bool is_suspension_pending();
// Returns when the program is continued. ncurses gives the terminal back meanwhile.
void suspend();

}  // namespace pearlwake::terminal
