// The points that pop up in a maze.
#pragma once

#include <span>

#include "pearlwake/view/play/effects.hpp"

namespace pearlwake::view {

// Give them from the oldest to the newest, with those that are over. Each keeps clear of those that showed as it began.
void draw_popups(const PlayStage& stage, std::span<const Effect> popups);

}  // namespace pearlwake::view
