#include "scenes/visit.hpp"
#include "support/catch.hpp"

namespace pearlwake::scenes {
namespace {

TEST_CASE("a swipe steers until the next, and the corner's button pauses") {
    Visit visit;
    visit.start();
    REQUIRE(visit.press(SDL_SCANCODE_SPACE) == "Play");
    visit.stroke({{100, 300}, {140, 300}});
    visit.frames(30);
    CHECK(visit.stage().controls.is_held(store::Control::right));
    CHECK(visit.stroke({{614, 454}}) == "Paused");
    CHECK_FALSE(visit.stage().controls.is_held(store::Control::right));
    CHECK(visit.last_replay().inputs.back().direction == Direction::right);
}

TEST_CASE("a key takes the helm from a swipe") {
    Visit visit;
    visit.start();
    visit.press(SDL_SCANCODE_SPACE);
    visit.stroke({{100, 300}, {140, 300}});
    visit.press(SDL_SCANCODE_LEFT);
    CHECK_FALSE(visit.stage().controls.is_held(store::Control::right));
}

TEST_CASE("a finger takes a seat, and plays beside the computer") {
    Visit visit;
    visit.start(ToTogether{});
    visit.stroke({{320, 20}});
    visit.press(SDL_SCANCODE_TAB);
    visit.send(platform::PadEvent{.button = platform::PadButton::a});  // joins
    REQUIRE(visit.send(platform::PadEvent{.button = platform::PadButton::a}) == "Play");
    CHECK(visit.stage().party.front().kind == Seat::Kind::touch);
    visit.stroke({{100, 300}, {140, 300}});
    CHECK(visit.stage().controls.is_held({Seat::Kind::touch}, store::Control::right));
}

}  // namespace
}  // namespace pearlwake::scenes
