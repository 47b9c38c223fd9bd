// Menu items that choose how a game is played, for the title, the practice screen and the pause menu.
#pragma once

#include "pacman/scenes/widgets/menu.hpp"

namespace pacman::scenes {

// It changes Settings::rule_set, and then calls `changed`.
MenuItem rule_set_item(Context& context, const std::function<void()>& changed);
// One line about the rules that the settings choose.
std::string rule_set_description(const Context& context);

// `aids` must outlive them.
std::vector<MenuItem> practice_aid_items(PracticeAids& aids);

}  // namespace pacman::scenes
