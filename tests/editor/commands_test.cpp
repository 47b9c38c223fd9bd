#include "pearlwake/editor/commands.hpp"

#include "support/catch.hpp"

namespace pearlwake::editor {

using platform::KeyEvent;

TEST_CASE("zoom follows the layout's signs") {
    Shortcuts shortcuts;
    const auto read = [&](platform::Event event) { return shortcuts.read({.event = std::move(event)}); };
    CHECK(read(KeyEvent{.key = SDL_SCANCODE_RIGHTBRACKET, .ctrl = true, .symbol = '+'}) == Command::zoom_in);
    CHECK_FALSE(read(platform::TextEvent{"+"}));
    CHECK(read(KeyEvent{.key = SDL_SCANCODE_EQUALS, .ctrl = true, .symbol = '-'}) == Command::zoom_out);
    // A Swiss + is Shift with 1.
    CHECK_FALSE(read(KeyEvent{.key = SDL_SCANCODE_1, .ctrl = true, .shift = true, .symbol = '1'}));
    CHECK(read(platform::TextEvent{"+"}) == Command::zoom_in);
}

}  // namespace pearlwake::editor
