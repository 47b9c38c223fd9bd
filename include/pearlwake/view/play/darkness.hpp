// The dark that lies over a maze beyond the player's sight.
#pragma once

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

class Darkness {
public:
    // From 1 near the sub to 0 just beyond its sight. Both figures are in cells.
    static double light(double distance, int sight);

    void draw(const PlayStage& stage);

private:
    Image fringe_;  // the dark around the circle of light
    int sight_ = 0;
};

}  // namespace pearlwake::view
