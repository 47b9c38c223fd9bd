#include "pacman/play/session.hpp"
#include "pacman/replay/replay_file.hpp"
#include "pacman/scenes/app.hpp"
#include "pacman/scenes/replays/history.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/recordings.hpp"

namespace pacman::scenes {
namespace {

using platform::PadButton;

// The program at its Scores screen, with one stored game of 20 seconds.
class ScoresVisit {
public:
    ScoresVisit() : app(launch(), Screen::scores) { frame(); }

    void frame() {
        now_ += std::chrono::nanoseconds(std::chrono::seconds(1)) / ticks_per_second;
        app.run_frame(now_);
    }
    // Returns the name of the scene that it leads to.
    std::string press(PadButton button, int times = 1) {
        for (; times > 0; --times) {
            for (const bool down : {true, false}) app.handle(platform::PadEvent{button, down});
        }
        return app.scene_name();
    }

    test::ScratchFolder user;
    replay::Replay recording;
    App app;

private:
    Launch launch() {
        Launch launch{.folders = {"data", "assets", user.path()}, .window_width = 640, .window_height = 480};
        store::Games games(launch.folders);
        play::Session session(play::prepare_game({.seed = 1}, launch.folders), &games);
        test::RestlessHand hand(1);
        while (session.world().now < 20 * ticks_per_second) session.step(hand.next());
        recording = session.replay();
        return launch;
    }

    platform::Clock::time_point now_ = platform::Clock::now();
};

}  // namespace

TEST_CASE("a stored game is watched, stepped and exported with a pad alone") {
    ScoresVisit visit;
    CHECK(visit.press(PadButton::y) == "Statistics");
    visit.frame();
    CHECK(visit.press(PadButton::b) == "Scores");
    REQUIRE(visit.press(PadButton::a) == "Replay");

    SECTION("a seek is five seconds, and a step one tick") {
        CHECK(visit.press(PadButton::right, 3) == "Replay");
        CHECK(visit.press(PadButton::a) == "Replay (paused)");
        CHECK(visit.press(PadButton::right, 299) == "Replay (paused)");
        CHECK(visit.press(PadButton::right) == "Replay (ended)");
        CHECK(visit.press(PadButton::left) == "Replay (paused)");
    }
    SECTION("the top speed is 16") {
        visit.press(PadButton::up, 9);
        int frames = 0;
        for (; visit.app.scene_name() == "Replay" && frames < 200; ++frames) visit.frame();
        CHECK(std::abs(frames - (visit.recording.ticks() / 16)) <= 2);
    }
    SECTION("the mouse drags the seek bar") {
        using platform::MouseAction;
        visit.frame();
        visit.app.handle(platform::MouseEvent{MouseAction::press, platform::MouseButton::left, 300, 433});
        visit.app.handle(platform::MouseEvent{MouseAction::move, platform::MouseButton::left, 639, 100});
        CHECK(visit.app.scene_name() == "Replay (ended)");
    }
    SECTION("an exported file plays when it is dropped on the window") {
        visit.press(PadButton::x);
        const Path file = *std::filesystem::directory_iterator(visit.user / "replays");
        CHECK(replay::load_replay(file) == visit.recording);
        CHECK(visit.press(PadButton::b) == "Scores");
        visit.app.handle(platform::DropEvent{file});
        CHECK(visit.app.scene_name() == "Replay");
    }
}

TEST_CASE("scores over time are kept apart by rules, and long series are averaged") {
    store::MazeHistory history{.rules_names = {{0, "arcade"}, {1, "turbo"}}};
    for (const Score score : {10, 30, 50, 90}) history.results.push_back({.score = score});
    history.results.insert(history.results.begin() + 1, {.score = 7000, .rules = 1});
    const std::vector<ScoreSeries> series = score_series(history);
    REQUIRE(series.size() == 2);
    CHECK(series[0].rules_name == "arcade");
    CHECK(series[0].trend(2) == std::vector<Score>{20, 70});
    CHECK(series[1].trend(2) == std::vector<Score>{7000});
}

}  // namespace pacman::scenes
