// Menu items that choose how a game is played, for the title, the practice screen and the pause menu.
#pragma once

#include "pearlwake/play/game_options.hpp"
#include "pearlwake/scenes/preferences.hpp"
#include "pearlwake/scenes/routes.hpp"
#include "pearlwake/ui/widgets/menu.hpp"

namespace pearlwake::scenes {

// It changes Settings::rule_set, and then calls `changed`. The maze's own rules come first, and choosing them lets
// every other maze have its own too.
MenuItem rule_set_item(Preferences& preferences, const store::Folders& folders, const std::optional<play::Maze>& maze,
                       const std::function<void()>& changed);
// One line about the rules that the settings choose.
std::string rule_set_description(const Preferences& preferences, const store::Folders& folders,
                                 const std::optional<play::Maze>& maze);

// `aids` must outlive them.
std::vector<MenuItem> practice_aid_items(PracticeAids& aids);

}  // namespace pearlwake::scenes
