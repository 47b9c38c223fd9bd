// Taking over what version 1 of the game stored.
#pragma once

#include <string>
#include <string_view>

#include "pearlwake/store/database.hpp"
#include "pearlwake/store/folders.hpp"

namespace pearlwake::store {

inline constexpr std::string_view old_folder_name = "pacman-sdl";

// Moves all that is in the old data folder to the new one. It may be killed at any point, and then goes on at the
// next run. Nothing is overwritten. If there is no new folder and none can be made, the old one is used where it is.
void take_over_old_folder(Folders& folders);

// The text of settings.toml in today's words, line for line and with its comments.
std::string upgraded_settings(std::string_view text);

// From version 1 of games.sqlite to version 2.
void upgrade_games(Database& database);
// And of adventure.sqlite.
void upgrade_progress(Database& database);

}  // namespace pearlwake::store
