// Real time, and its division into frames for the display and ticks for the game.
#pragma once

#include <chrono>

namespace pearlwake::platform {

using Clock = std::chrono::steady_clock;

struct Display {
    int refresh_rate = 60;
    bool synced = false;  // presenting a frame should wait for the display
};

// Each frame: run ticks_due() ticks, draw with blend(), present, then sleep_until_next_frame().
class Pacer {
public:
    // Sixty a second at a speed of 1. After a stall or a rest the game carries on from where it was.
    int ticks_due(Clock::time_point now, Display display, double speed = 1);
    // Where this frame lies between the last tick but one (0) and the last (1). At 60 Hz it is always 1.
    [[nodiscard]] double blend() const { return 1 - lead_; }
    void sleep_until_next_frame() const;

private:
    Clock::time_point last_frame_;
    Clock::time_point next_frame_;
    double frames_owed_ = 0;
    double lead_ = 0;  // the part of a tick by which the game is ahead of the picture
};

}  // namespace pearlwake::platform
