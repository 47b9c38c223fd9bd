// Plain water, to go behind a screen that shows no maze.
#pragma once

#include "pearlwake/view/reef/reef_picture.hpp"

namespace pearlwake::view {

// Keep one from frame to frame: it is painted once for each size and zone.
class WaterBackdrop {
public:
    // Motes drift as `now` goes on.
    void draw(Canvas& canvas, Box box, Zone zone = Zone::shallows, Ticks now = 0);

private:
    ReefPicture reef_;
};

}  // namespace pearlwake::view
