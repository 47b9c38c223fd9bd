// Games that were left in the middle: going on with one, and asking before a new game ends one.
#pragma once

#include <memory>
#include <vector>

#include "pearlwake/online/score_sender.hpp"
#include "pearlwake/scenes/routes.hpp"
#include "pearlwake/ui/widgets/menu.hpp"

namespace pearlwake::scenes {

// The title's item, for one game or more. Of several, it asks which.
MenuItem continue_item(Stage& stage, std::string label, const std::vector<store::GameSummary>& games);

// Null unless the request's prepared game is of a mode that has a game to continue.
std::unique_ptr<Scene> question_before(Stage& stage, store::Games& games, online::ScoreSender& sender, ToPlay request);

}  // namespace pearlwake::scenes
