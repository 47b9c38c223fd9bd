#include "scenes/visit.hpp"
#include "support/catch.hpp"

namespace pearlwake::scenes {
namespace {

// Through these points of the 640 x 480 window.
std::string stroke(Visit& visit, std::initializer_list<std::pair<int, int>> points) {
    platform::TouchEvent touch{platform::MouseAction::press};
    for (const auto& [x, y] : points) {
        touch.x = x;
        touch.y = y;
        visit.send(touch);
        touch.action = platform::MouseAction::move;
    }
    touch.action = platform::MouseAction::release;
    return visit.send(touch);
}

TEST_CASE("a swipe steers until the next, and the corner's button pauses") {
    Visit visit;
    visit.start();
    REQUIRE(visit.press(SDL_SCANCODE_SPACE) == "Play");
    stroke(visit, {{100, 300}, {140, 300}});
    visit.frames(30);
    CHECK(visit.stage().controls.is_held(store::Control::right));
    CHECK(stroke(visit, {{614, 454}}) == "Paused");
    CHECK_FALSE(visit.stage().controls.is_held(store::Control::right));
    CHECK(visit.last_replay().inputs.back().direction == Direction::right);
}

TEST_CASE("a key takes the helm from a swipe") {
    Visit visit;
    visit.start();
    visit.press(SDL_SCANCODE_SPACE);
    stroke(visit, {{100, 300}, {140, 300}});
    visit.press(SDL_SCANCODE_LEFT);
    CHECK_FALSE(visit.stage().controls.is_held(store::Control::right));
}

TEST_CASE("a finger takes a seat, and plays beside the computer") {
    Visit visit;
    visit.start(ToTogether{});
    stroke(visit, {{320, 20}});
    visit.press(SDL_SCANCODE_TAB);
    visit.send(platform::PadEvent{.button = platform::PadButton::a});  // joins
    REQUIRE(visit.send(platform::PadEvent{.button = platform::PadButton::a}) == "Play");
    CHECK(visit.stage().party.front().kind == Seat::Kind::touch);
    stroke(visit, {{100, 300}, {140, 300}});
    CHECK(visit.stage().controls.is_held({Seat::Kind::touch}, store::Control::right));
}

}  // namespace
}  // namespace pearlwake::scenes
