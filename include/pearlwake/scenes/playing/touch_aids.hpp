// What a game shows to a player who has only a touch screen.
#pragma once

#include <string_view>

#include "pearlwake/game/game.hpp"
#include "pearlwake/ui/stage.hpp"

namespace pearlwake::scenes {

inline constexpr std::string_view touch_lesson = "Swipe to steer. Tap to flash.";

// An upright screen gives them a strip of their own. On any other they lie over the maze's foot.
view::Box take_room_for_touch_aids(const view::Canvas& canvas, view::Box& room);
// A pause button, which is Action::back, and how to steer.
void draw_touch_aids(ui::Stage& stage, view::Box strip, const World& world);
void draw_pause_button(view::Canvas& canvas, view::Box box);

}  // namespace pearlwake::scenes
