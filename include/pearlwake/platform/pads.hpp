// Game controllers, plugged in at any time, as presses and releases of one imagined pad.
#pragma once

#include <SDL_events.h>

#include <deque>
#include <vector>

#include "pearlwake/base/geometry.hpp"
#include "pearlwake/platform/events.hpp"
#include "pearlwake/platform/owned.hpp"

namespace pearlwake::platform {

// Where a stick points, given where it pointed last. Each axis runs from -1 to 1.
Direction stick_direction(double x, double y, Direction last);

class Pads {
public:
    void handle(const SDL_Event& event, std::deque<Event>& events);
    [[nodiscard]] bool empty() const { return pads_.empty(); }

private:
    struct Pad {
        Owned<SDL_GameController, SDL_GameControllerClose> handle;
        SDL_JoystickID id = 0;
        PadMake make = PadMake::xbox;
        unsigned buttons = 0;  // a bit for each PadButton
        Direction stick = Direction::none;
    };

    Pad* find(SDL_JoystickID id);
    static void move_axis(Pad& pad, const SDL_ControllerAxisEvent& event);
    void report_changes(std::deque<Event>& events);

    std::vector<Pad> pads_;
    unsigned reported_ = 0;
    PadMake make_in_use_ = PadMake::xbox;
};

}  // namespace pearlwake::platform
