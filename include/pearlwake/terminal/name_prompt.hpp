// Asking for a name after a good game, on the line below the maze.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "pearlwake/terminal/screen.hpp"

namespace pearlwake::terminal {

// `show` paints the game with a message. Empty if the player skips; if the program must end, what was typed so far.
std::string ask_for_name(Screen& screen, std::string_view offered, const std::function<void(std::string)>& show);

}  // namespace pearlwake::terminal
