#include "pearlwake/ui/fingers.hpp"

#include <fmt/format.h>

#include <array>
#include <string>

#include "support/catch.hpp"

namespace pearlwake::ui {
namespace {

using platform::MouseAction;

// Writes down what each touch becomes.
struct Hand {
    explicit Hand(Touch purpose) : use(purpose) {}

    std::string touch(MouseAction action, int x, int y, int finger = 1) {
        return words_for(fingers.read({action, finger, x, y}, use, 2));
    }

    static std::string words_for(const Fingers::Events& events) {
        constexpr std::array gestures{"up", "left", "down", "right", "tap"};
        constexpr std::array actions{"move", "press", "release"};
        std::string words;
        for (const platform::Event& event : events) {
            if (const auto* gesture = std::get_if<platform::GestureEvent>(&event)) {
                words +=
                    fmt::format("{}{} ", gesture->down ? '+' : '-', gestures.at(static_cast<int>(gesture->gesture)));
            } else if (const auto* mouse = std::get_if<platform::MouseEvent>(&event)) {
                words += fmt::format("{}({},{}) ", actions.at(static_cast<int>(mouse->action)), mouse->x, mouse->y);
            } else {
                words += fmt::format("scroll({}) ", std::get<platform::WheelEvent>(event).dragged_down);
            }
        }
        return words;
    }

    Fingers fingers;
    Touch use;
};

TEST_CASE("a finger steers without lifting, and its last swipe is held") {
    Hand hand(Touch::steers);
    CHECK(hand.touch(MouseAction::press, 100, 100).empty());
    CHECK(hand.touch(MouseAction::move, 80, 100).empty());
    CHECK(hand.touch(MouseAction::move, 60, 105) == "+left ");
    CHECK(hand.touch(MouseAction::move, 10, 105).empty());
    CHECK(hand.touch(MouseAction::move, 50, 145).empty());  // diagonal
    CHECK(hand.touch(MouseAction::move, 50, 165) == "-left +down ");
    CHECK(hand.touch(MouseAction::release, 50, 165).empty());
    CHECK(Hand::words_for(hand.fingers.let_go()) == "-down ");
}

TEST_CASE("where each press is one step, a swipe ends with the finger") {
    Hand hand(Touch::steps);
    hand.touch(MouseAction::press, 100, 100);
    CHECK(hand.touch(MouseAction::move, 100, 50) == "+up ");
    CHECK(hand.touch(MouseAction::release, 100, 50) == "-up ");
}

TEST_CASE("a tap flashes as it lifts, and a second finger as it lands") {
    Hand hand(Touch::steers);
    hand.touch(MouseAction::press, 100, 100);
    CHECK(hand.touch(MouseAction::press, 300, 100, 2) == "+tap -tap ");
    CHECK(hand.touch(MouseAction::release, 300, 100, 2).empty());
    CHECK(hand.touch(MouseAction::release, 104, 100) == "+tap -tap ");
}

TEST_CASE("in a menu a tap clicks where it landed, and a drag never clicks") {
    Hand hand(Touch::points);
    CHECK(hand.touch(MouseAction::press, 100, 100) == "move(100,100) ");
    SECTION("a tap") {
        CHECK(hand.touch(MouseAction::release, 110, 108) == "press(100,100) release(100,100) ");
    }
    SECTION("up and down") {
        CHECK(hand.touch(MouseAction::move, 100, 40) == "scroll(-30) ");
        CHECK(hand.touch(MouseAction::release, 100, 40).empty());
    }
    SECTION("sideways") {
        CHECK(hand.touch(MouseAction::move, 160, 110) == "move(160,100) ");
        CHECK(hand.touch(MouseAction::release, 160, 110).empty());
    }
}

TEST_CASE("a drawing finger is the mouse") {
    Hand hand(Touch::draws);
    CHECK(hand.touch(MouseAction::press, 5, 6) == "move(5,6) press(5,6) ");
    CHECK(hand.touch(MouseAction::move, 6, 6) == "move(6,6) ");
    CHECK(hand.touch(MouseAction::release, 6, 6) == "release(6,6) ");
}

}  // namespace
}  // namespace pearlwake::ui
