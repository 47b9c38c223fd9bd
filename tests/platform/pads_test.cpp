#include "pearlwake/platform/pads.hpp"

#include <SDL.h>

#include "pearlwake/platform/window.hpp"
#include "support/catch.hpp"

using namespace pearlwake;
using namespace pearlwake::platform;

TEST_CASE("a stick has a dead zone, and does not jitter on a diagonal") {
    CHECK(stick_direction(0.3, 0.2, Direction::none) == Direction::none);
    CHECK(stick_direction(0.4, 0, Direction::right) == Direction::right);
    CHECK(stick_direction(0.68, -0.72, Direction::right) == Direction::right);
    CHECK(stick_direction(0.72, -0.68, Direction::up) == Direction::up);
    CHECK(stick_direction(0.4, -0.9, Direction::right) == Direction::up);
}

TEST_CASE("a pad can be plugged in at any time, and unplugging it lets go of its buttons") {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Window window({.size = Size{320, 240}});
    Frame frame;
    frame.begin(window.size(), black);
    window.present(frame);
    const auto pad_events = [&] {
        std::string seen;
        while (const std::optional<Event> event = window.poll()) {
            if (const auto* plug = std::get_if<PadPlugEvent>(&*event)) seen += plug->plugged ? "in " : "out ";
            if (const auto* pad = std::get_if<PadEvent>(&*event)) {
                seen += std::string(pad_button_names[index_of(pad->button)]) + (pad->down ? "+ " : "- ");
            }
        }
        return seen;
    };
    pad_events();

    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 2, SDL_CONTROLLER_BUTTON_MAX, 0);
    CHECK(pad_events() == "in ");
    SDL_Joystick* joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    CHECK(pad_events() == "A+ ");
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, -30000);
    CHECK(pad_events() == "Left+ ");
    SDL_JoystickDetachVirtual(device);
    const std::string last = pad_events();
    CHECK(last.find("A- ") != std::string::npos);
    CHECK(last.find("Left- ") != std::string::npos);
    CHECK(last.ends_with("out "));
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
TEST_CASE("a pad is known by its make") {
    const auto [vendor, product, label] = GENERATE(table<Uint16, Uint16, std::string>(
        {{0x054C, 0x05C4, "Share"}, {0x054C, 0x0CE6, "Create"}, {0x057E, 0x2009, "-"}, {0x045E, 0x028E, "Back"}}));
    Window window({.size = Size{320, 240}});
    Frame frame;
    frame.begin(window.size(), black);
    window.present(frame);
    const SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                      .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                      .naxes = 2,
                                      .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                      .vendor_id = vendor,
                                      .product_id = product};
    SDL_JoystickAttachVirtualEx(&pad);
    std::string seen;
    while (const std::optional<Event> event = window.poll()) {
        if (const auto* plug = std::get_if<PadPlugEvent>(&*event)) seen = pad_button_label(PadButton::back, plug->make);
    }
    CHECK(seen == label);
}
#endif
