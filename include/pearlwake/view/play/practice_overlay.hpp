// What the hunters are thinking: each one's target and path.
#pragma once

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

void draw_practice_overlay(const PlayStage& stage);

}  // namespace pearlwake::view
