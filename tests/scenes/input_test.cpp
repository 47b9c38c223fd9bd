#include <SDL.h>

#include "pearlwake/scenes/editor/commands.hpp"
#include "pearlwake/scenes/widgets/text_entry.hpp"
#include "scenes/visit.hpp"
#include "support/catch.hpp"

namespace pearlwake::scenes {

using platform::KeyEvent;

TEST_CASE("the screen saver is held off only in play and replays") {
    Visit visit;
    visit.start();
    CHECK(SDL_IsScreenSaverEnabled());
    REQUIRE(visit.press(SDL_SCANCODE_SPACE) == "Play");
    CHECK_FALSE(SDL_IsScreenSaverEnabled());
    visit.frames(30);
    REQUIRE(visit.press(SDL_SCANCODE_ESCAPE) == "Paused");
    CHECK(SDL_IsScreenSaverEnabled());
    visit.start(ToReplay{visit.last_replay()});
    CHECK_FALSE(SDL_IsScreenSaverEnabled());
    REQUIRE(visit.until_scene_changes() == "Replay (ended)");
    CHECK(SDL_IsScreenSaverEnabled());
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

TEST_CASE("zoom follows the layout's signs") {
    using editor::Command;
    editor::Shortcuts shortcuts;
    const auto read = [&](platform::Event event) { return shortcuts.read({.event = std::move(event)}); };
    CHECK(read(KeyEvent{.key = SDL_SCANCODE_RIGHTBRACKET, .ctrl = true, .symbol = '+'}) == Command::zoom_in);
    CHECK_FALSE(read(platform::TextEvent{"+"}));
    CHECK(read(KeyEvent{.key = SDL_SCANCODE_EQUALS, .ctrl = true, .symbol = '-'}) == Command::zoom_out);
    // A Swiss + is Shift with 1.
    CHECK_FALSE(read(KeyEvent{.key = SDL_SCANCODE_1, .ctrl = true, .shift = true, .symbol = '1'}));
    CHECK(read(platform::TextEvent{"+"}) == Command::zoom_in);
}

TEST_CASE("a text field has a cursor, a clipboard and an input method") {
    Visit visit;
    visit.start();
    TextEntry entry(visit.context(), "Pip", 16);
    const auto send = [&](platform::Event event) {
        const TextEntry::Result result = entry.handle(visit.context().controls.read(std::move(event), {}, true));
        entry.draw(visit.context().canvas, {0, 0, 480, TextEntry::height});
        return result;
    };
    SECTION("keys") {
        for (const auto key : {SDL_SCANCODE_HOME, SDL_SCANCODE_DELETE, SDL_SCANCODE_END, SDL_SCANCODE_LEFT}) {
            send(KeyEvent{.key = key});
        }
        send(platform::TextEvent{"m"});
        CHECK(entry.text() == "imp");
    }
    SECTION("cut and paste") {
        send(KeyEvent{.key = SDL_SCANCODE_X, .ctrl = true, .letter = 'x'});
        send(KeyEvent{.key = SDL_SCANCODE_V, .ctrl = true, .letter = 'v'});
        send(KeyEvent{.key = SDL_SCANCODE_INSERT, .shift = true});
        CHECK(entry.text() == "PipPip");
    }
    SECTION("composing, after the key that opened the field was held") {
        send(KeyEvent{.key = SDL_SCANCODE_RETURN, .repeat = true});
        send(KeyEvent{.key = SDL_SCANCODE_RETURN, .down = false});
        send(platform::CompositionEvent{std::string(60, 'u')});
        CHECK(send(KeyEvent{.key = SDL_SCANCODE_RETURN}) == TextEntry::Result::editing);
        send(platform::TextEvent{"海"});
        CHECK(entry.text() == "海");
        CHECK(send(KeyEvent{.key = SDL_SCANCODE_RETURN}) == TextEntry::Result::done);
    }
}

}  // namespace pearlwake::scenes
