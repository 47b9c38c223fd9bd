// Spreads the reading and painting of a page of mazes over a few frames, so that none waits for them all.
#pragma once

#include "pearlwake/level/level.hpp"

namespace pearlwake::view {

class Ration {
public:
    // Whether more can be done in this frame.
    bool allows() {
        is_waiting_ = is_waiting_ || cells_left_ <= 0;
        return cells_left_ > 0;
    }
    void spend_on(const Level& level) { cells_left_ -= level.tiles.width() * level.tiles.height(); }

    // A screen's first frame has none, since it paints the backdrop.
    void begin_frame() {
        constexpr int cells_a_frame = 2000;
        cells_left_ = has_begun_ ? cells_a_frame : 0;
        has_begun_ = true;
        is_waiting_ = false;
    }
    // Something was put off, so the next frame should come at once.
    [[nodiscard]] bool is_waiting() const { return is_waiting_; }

private:
    int cells_left_ = 0;
    bool has_begun_ = false;
    bool is_waiting_ = false;
};

}  // namespace pearlwake::view
