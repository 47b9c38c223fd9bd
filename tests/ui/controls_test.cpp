#include "pearlwake/ui/controls.hpp"

#include "pearlwake/base/geometry.hpp"
#include "support/catch.hpp"

namespace pearlwake::ui {

using platform::KeyEvent;

TEST_CASE("a text names a control by the key that it is bound to") {
    store::Settings settings;
    settings.keys[index_of(store::Control::fire)] = {"Tab"};
    Controls controls;
    controls.bind(settings);
    CHECK(controls.with_keys("{fire} flashes, {fire} fires, {dive}") == "Tab flashes, Tab fires, {dive}");
}

TEST_CASE("a key that acts as another keeps the player's own use for it, and is let go if Num Lock changes") {
    Controls controls;
    store::Settings settings;
    settings.keys[index_of(store::Control::fire)] = {"Keypad 2"};
    controls.bind(settings);
    const auto read = [&](KeyEvent key) { return controls.read(key, {}, false); };
    CHECK(read({.key = SDL_SCANCODE_DOWN, .stand_in = SDL_SCANCODE_KP_2}).pressed(store::Control::fire));
    CHECK(read({.key = SDL_SCANCODE_UP, .stand_in = SDL_SCANCODE_KP_8}).pressed(store::Control::up));
    CHECK(read({.key = SDL_SCANCODE_KP_8, .down = false}).control == store::Control::up);
    CHECK_FALSE(controls.is_held(store::Control::up));
}

TEST_CASE("buttons have the names of the pad that was pressed last") {
    Controls controls;
    controls.bind({});
    controls.read(platform::PadEvent{.make = platform::PadMake::playstation_4}, {}, false);
    CHECK(controls.label(Action::back) == "Circle");
    CHECK(controls.label(store::Control::pause) == "Options");
    controls.read(platform::PadEvent{.make = platform::PadMake::nintendo}, {}, false);
    CHECK(controls.in_pad_words("LB RT") == "L ZR");
}

}  // namespace pearlwake::ui
