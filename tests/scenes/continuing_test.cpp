#include <optional>

#include "scenes/visit.hpp"
#include "support/bad_disk.hpp"
#include "support/catch.hpp"

namespace pearlwake::scenes {
namespace {

// The program was quit in the middle of a game, and is on its title again.
struct LeftGame : Visit {
    LeftGame() {
        start();
        press(SDL_SCANCODE_SPACE);
        frames(30);
        start();
    }

    std::size_t unfinished() { return services().games.games_to_continue().size(); }

    void play_a_little_of(play::Mode mode) {
        start(ToPlay{.mode = std::move(mode)});
        REQUIRE(frames(400) == "Play");
        start();
    }
};

TEST_CASE_METHOD(LeftGame, "Space on the title goes on with the game that was left") {
    CHECK(press(SDL_SCANCODE_SPACE) == "Paused");
    CHECK(games().size() == 1);
}

TEST_CASE_METHOD(LeftGame, "a new game asks before it ends the one to continue") {
    if (GENERATE(false, true)) {
        REQUIRE(pass(std::chrono::seconds(21)) == "Demo");
    } else {
        press(SDL_SCANCODE_UP);
    }
    REQUIRE(press(SDL_SCANCODE_SPACE) == "Unfinished game");
    SECTION("and Space again continues it") {
        CHECK(press(SDL_SCANCODE_SPACE) == "Paused");
    }
    SECTION("or nothing happens") {
        CHECK(press(SDL_SCANCODE_ESCAPE) == "Title");
        CHECK(unfinished() == 1);
    }
    SECTION("or it is ended, or kept, and has its score either way") {
        const bool keeps = GENERATE(false, true);
        CHECK(choose(keeps ? 2 : 1) == "Play");
        frames(30);
        start();
        CHECK(games().size() == 2);
        CHECK(unfinished() == (keeps ? 2 : 1));
    }
}

TEST_CASE_METHOD(LeftGame, "each mode keeps its own game, and goes on with it in that mode") {
    play_a_little_of(play::DailyGame{});
    play_a_little_of(play::Practice{launch.game});
    start(ToAdventure{});
    REQUIRE(press(SDL_SCANCODE_RETURN, 2) == "Play");
    frames(300);
    start();
    REQUIRE(unfinished() == 3);

    REQUIRE(press(SDL_SCANCODE_SPACE) == "Which game?");
    const int row = GENERATE(0, 1, 2);
    REQUIRE(choose(row) == "Paused");
    press_ctrl('r');
    frames(300);
    using enum store::ModeKind;
    CHECK(games().size() == 5);
    CHECK(games().front().origin.mode == std::array{pack, daily, single_maze}[row]);
}

TEST_CASE_METHOD(LeftGame, "a notice stays for as long as a game is not saved, and quitting then asks") {
    press(SDL_SCANCODE_SPACE);
    std::optional<test::FullDisk> full(std::in_place);
    press(SDL_SCANCODE_RETURN);
    frames(5);
    REQUIRE(press(SDL_SCANCODE_ESCAPE) == "Paused");
    pass(std::chrono::minutes(1));
    pass(std::chrono::minutes(1));
    CHECK(test::mentions(stage().toasts.standing(), "Scores not saved yet"));
    CHECK(send(platform::WindowEvent::quit) == "Not saved");
    SECTION("once") {
        CHECK(send(platform::WindowEvent::quit).empty());
    }
    SECTION("until there is room") {
        CHECK(choose(0) == "Paused");
        const platform::Image warned = picture();
        full.reset();
        pass(std::chrono::seconds(3));
        CHECK(stage().toasts.standing().empty());
        CHECK(picture().row(1)[1] != warned.row(1)[1]);
        CHECK(send(platform::WindowEvent::quit).empty());
    }
}

}  // namespace
}  // namespace pearlwake::scenes
