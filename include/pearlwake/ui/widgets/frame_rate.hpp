// Counts frames, and shows how many a second.
#pragma once

#include "pearlwake/platform/clock.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::ui {

class FrameRate {
public:
    // Once a frame.
    void draw(view::Canvas& canvas, view::Box room, platform::Clock::time_point now);

private:
    platform::Clock::time_point since_;
    int frames_ = 0;
    std::string text_ = "-- FPS";
};

}  // namespace pearlwake::ui
