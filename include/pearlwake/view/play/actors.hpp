// All who move.
#pragma once

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

// Beams and wakes, which lie under everyone.
void draw_lights_of_subs(const PlayStage& stage);
void draw_hunters(const PlayStage& stage);
// With their shots.
void draw_subs(const PlayStage& stage);

}  // namespace pearlwake::view
