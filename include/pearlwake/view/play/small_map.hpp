// The whole of a large maze in a corner, while the view follows the player.
#pragma once

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

class SmallMap {
public:
    void forget() { picture_ = {}; }
    void draw(const PlayStage& stage);

private:
    void paint(const PlayStage& stage, int side);

    Image picture_;
    CellSet items_shown_;
    Rgba background_;
    bool on_left_ = false;
};

}  // namespace pearlwake::view
