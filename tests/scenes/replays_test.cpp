#include "pearlwake/play/session.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/scenes/replays/history.hpp"
#include "support/catch.hpp"
#include "support/recordings.hpp"
#include "visit.hpp"

namespace pearlwake::scenes {
namespace {

using platform::PadButton;

// The program at its Scores screen, with one stored game of 20 seconds.
class ScoresVisit : public Visit {
public:
    ScoresVisit() {
        {
            store::Games stored(launch.folders);
            play::Session session(play::prepare_game({.seed = 1}, launch.folders), &stored);
            test::RestlessHand hand(1);
            while (session.world().now < 20 * ticks_per_second) session.step(hand.next());
        }
        start(ToScores{});
    }

    std::string push_button(PadButton button, int times = 1) {
        for (; times > 0; --times) {
            for (const bool down : {true, false}) send(platform::PadEvent{button, down});
        }
        return scene();
    }
};

}  // namespace

TEST_CASE("a stored game is watched, stepped and exported with a pad alone") {
    ScoresVisit visit;
    CHECK(visit.push_button(PadButton::y) == "Statistics");
    CHECK(visit.push_button(PadButton::b) == "Scores");
    REQUIRE(visit.push_button(PadButton::a) == "Replay");

    SECTION("a seek is five seconds, and a step one tick") {
        CHECK(visit.push_button(PadButton::right, 3) == "Replay");
        CHECK(visit.push_button(PadButton::right) == "Replay (ended)");
        CHECK(visit.send(platform::WindowEvent::focus_lost) == "Replay (ended)");
        CHECK(visit.push_button(PadButton::left, 2) == "Replay (paused)");
        CHECK(visit.push_button(PadButton::right) == "Replay (paused)");
        CHECK(visit.push_button(PadButton::right) == "Replay (ended)");
    }
    SECTION("the top speed is 16") {
        visit.push_button(PadButton::up, 5);
        visit.press(SDL_SCANCODE_HOME);
        CHECK(visit.frames((20 * ticks_per_second / 16) - 4) == "Replay");
        CHECK(visit.frames(5) == "Replay (ended)");
    }
    SECTION("the mouse drags the seek bar") {
        visit.click(300, 433);
        CHECK(visit.send(platform::MouseEvent{platform::MouseAction::move, platform::MouseButton::left, 639, 100}) ==
              "Replay (ended)");
    }
    SECTION("an exported file plays when it is dropped on the window") {
        visit.push_button(PadButton::x);
        const Path file = *std::filesystem::directory_iterator(visit.user / "replays");
        CHECK(replay::load_replay(file) == visit.last_replay());
        CHECK(visit.push_button(PadButton::b) == "Scores");
        CHECK(visit.send(platform::DropEvent{file}) == "Replay");
    }
}

TEST_CASE("scores over time are kept apart by rules, and long series are averaged") {
    store::MazeHistory history{.rules_names = {{0, "classic"}, {1, "turbo"}}};
    for (const Score score : {10, 30, 50, 90}) history.results.push_back({.score = score});
    history.results.insert(history.results.begin() + 1, {.score = 7000, .rules = 1});
    const std::vector<ScoreSeries> series = score_series(history);
    REQUIRE(series.size() == 2);
    CHECK(series[0].rules_name == "classic");
    CHECK(series[0].trend(2) == std::vector<Score>{20, 70});
    CHECK(series[1].trend(2) == std::vector<Score>{7000});
}

}  // namespace pearlwake::scenes
