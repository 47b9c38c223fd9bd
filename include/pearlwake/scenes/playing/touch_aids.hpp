// What a game shows to a player who has only a touch screen.
#pragma once

#include "pearlwake/game/game.hpp"
#include "pearlwake/ui/stage.hpp"

namespace pearlwake::scenes {

// A pause button, which is Action::back, and before the first life how to steer.
void draw_touch_aids(ui::Stage& stage, view::Box room, const World& world);

}  // namespace pearlwake::scenes
