// A row of hints as a touch screen shows it: a button for each that has an action, and no keys.
#pragma once

#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::ui {

void draw_touch_buttons(Stage& stage, view::Box box, std::span<const Hint> hints);

}  // namespace pearlwake::ui
