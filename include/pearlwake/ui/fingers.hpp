// Turns touches into what the scenes already know: clicks, drags and scrolling, and in a game swipes and taps.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "pearlwake/platform/events.hpp"

namespace pearlwake::ui {

enum class Touch : std::uint8_t {
    points,  // a tap clicks, a drag up or down scrolls, and a drag sideways moves a slider
    draws,   // the finger is the mouse's left button
    steers,  // a swipe holds its direction until the next, and a tap flashes
    steps,   // the same, but lifting the finger lets the direction go
};

class Fingers {
public:
    using Events = std::vector<platform::Event>;

    // A finger keeps the `use` that it landed with. `scale` is in pixels for each unit of the layout.
    Events read(const platform::TouchEvent& touch, Touch use, double scale);
    // Releases the direction that a swipe left held.
    Events let_go();

private:
    enum class Stroke : std::uint8_t { none_yet, upright, sideways, spent };

    struct Finger {
        Touch use = Touch::points;
        int x = 0;  // where it landed, or last had an effect
        int y = 0;
        Stroke stroke = Stroke::none_yet;
    };

    Events land(const platform::TouchEvent& touch, Touch use);
    Events swipe(Finger& finger, const platform::TouchEvent& touch, double scale);
    static Events drag(Finger& finger, const platform::TouchEvent& touch, double scale);
    Events lift(Finger finger, const platform::TouchEvent& touch);

    std::map<std::int64_t, Finger> down_;
    std::optional<platform::Gesture> held_;
};

}  // namespace pearlwake::ui
