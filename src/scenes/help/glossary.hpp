// Every creature and every kind of item, each with its picture and the words of its table.
#pragma once

#include "pearlwake/view/canvas.hpp"

namespace pearlwake::scenes::help {

void draw_creatures(view::Canvas& canvas, view::Box room, bool hunter_marks);
void draw_items(view::Canvas& canvas, view::Box room);

}  // namespace pearlwake::scenes::help
