// What the ghosts are thinking: each one's target and path.
#pragma once

#include "pacman/view/play/stage.hpp"

namespace pacman::view {

void draw_practice_overlay(const PlayStage& stage);

}  // namespace pacman::view
