// Game controllers, plugged in at any time, as presses and releases that say which pad they came from.
#pragma once

#include <SDL_events.h>

#include <chrono>
#include <deque>
#include <string>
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
    // `strength` runs from 0 to 1. A pad that is unplugged, or has no motor, does nothing.
    void rumble(int number, double strength, std::chrono::milliseconds length);

private:
    // What a pad is known by when it comes back.
    struct Identity {
        int number = 0;
        std::string model;
        std::string unit;  // its serial number, or else its socket; may be empty
    };

    struct Pad {
        Owned<SDL_GameController, SDL_GameControllerClose> handle;
        SDL_JoystickID id = 0;
        Identity identity;
        PadMake make = PadMake::xbox;
        unsigned buttons = 0;  // a bit for each PadButton
        unsigned reported = 0;
        Direction stick = Direction::none;
    };

    void plug(int device, std::deque<Event>& events);
    void unplug(Pad& pad, std::deque<Event>& events);
    int take_number(const Identity& newcomer);
    Pad* find(SDL_JoystickID id);
    static void move_axis(Pad& pad, const SDL_ControllerAxisEvent& event);
    static void report_changes(Pad& pad, std::deque<Event>& events);

    std::vector<Pad> pads_;
    std::vector<Identity> unplugged_;  // the latest first
};

}  // namespace pearlwake::platform
