#include <SDL.h>

#include "pearlwake/ui/widgets/text_entry.hpp"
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

TEST_CASE("a text field has a cursor, a clipboard and an input method") {
    Visit visit;
    visit.start();
    TextEntry entry(visit.stage(), "Pip", 16);
    const auto send = [&](platform::Event event) {
        const TextEntry::Result result = entry.handle(visit.stage().controls.read(std::move(event), {}, true));
        entry.draw(visit.stage().canvas, {0, 0, 480, TextEntry::height_in(480)});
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
