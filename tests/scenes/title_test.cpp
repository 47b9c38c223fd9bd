#include "scenes/visit.hpp"
#include "support/catch.hpp"

namespace pearlwake::scenes {

TEST_CASE("a broken or missing maze shows its faults, and Ctrl+R tries again") {
    Visit visit(with_edit(lonely_corridor, "P.", "P?"));
    if (GENERATE(false, true)) std::filesystem::remove(visit.maze);
    visit.start();
    CHECK(visit.scene() == "Faults");
    CHECK(visit.press_ctrl('r') == "Faults");
    CHECK(visit.press(SDL_SCANCODE_ESCAPE) == "Title");
    CHECK(visit.press(SDL_SCANCODE_SPACE) == "Faults");
    write_atomically(visit.maze, lonely_corridor);
    CHECK(visit.press_ctrl('r') == "Play");
}

TEST_CASE("after a faulty save, the title keeps the last good maze") {
    Visit visit;
    visit.start();
    CHECK(visit.save_maze(with_edit(lonely_corridor, "#..", "#pp")) == "Title");
    CHECK(visit.save_maze(with_edit(lonely_corridor, "P.", "P?")) == "Faults");

    SECTION("which can be played") {
        visit.press(SDL_SCANCODE_ESCAPE);
        CHECK(visit.press(SDL_SCANCODE_SPACE) == "Play");
        visit.frames(30);
        visit.press(SDL_SCANCODE_ESCAPE);
        CHECK(visit.games().at(0).score == 100);
    }
    SECTION("and the faults go away with the next good save") {
        CHECK(visit.save_maze(lonely_corridor) == "Title");
    }
}

TEST_CASE("the rule set that is chosen on the title is played, and remembered") {
    Visit visit;
    visit.start();
    visit.select_on_title("Rules");
    visit.press(SDL_SCANCODE_LEFT);
    visit.start();
    visit.press(SDL_SCANCODE_SPACE);
    visit.frames(10);
    visit.press(SDL_SCANCODE_ESCAPE);
    CHECK(visit.games().at(0).rules_name == "wander");
}

TEST_CASE("each screen is reached from the title by its name, and leads back to it") {
    Visit visit;
    visit.start();
    for (const char* name : {"Adventure", "Daily", "Practice", "Mazes", "Scores", "Statistics", "Options", "Help"}) {
        CHECK(visit.choose_on_title(name) == name);
        CHECK(visit.press(SDL_SCANCODE_ESCAPE) == "Title");
    }
    SECTION("where Space plays, even under More") {
        CHECK(visit.press(SDL_SCANCODE_SPACE) == "Play");
    }
    SECTION("and Quit quits") {
        CHECK(visit.choose_on_title("Quit").empty());
    }
}

TEST_CASE("the idle title shows a demo") {
    constexpr std::chrono::seconds idle{21};
    Visit visit;
    visit.start();

    SECTION("of the novice, which is not stored") {
        CHECK(visit.pass(idle) == "Demo");
        CHECK(visit.until_scene_changes() == "Title");
        CHECK(visit.games().empty());
    }
    SECTION("of the best game, to its last tick") {
        visit.press(SDL_SCANCODE_SPACE);
        visit.frames(200);
        visit.press(SDL_SCANCODE_RIGHT);
        visit.until_scene_changes();
        const Ticks length = visit.last_replay().ticks();
        REQUIRE(visit.press(SDL_SCANCODE_ESCAPE, 2) == "Title");
        CHECK(visit.pass(idle) == "Demo");
        CHECK(visit.frames(length - 1) == "Demo");
        CHECK(visit.frames() == "Title");
    }
    SECTION("which any key ends, and Space turns into a game") {
        visit.pass(idle);
        CHECK(visit.press(SDL_SCANCODE_RETURN) == "Title");
        visit.pass(idle);
        CHECK(visit.press(SDL_SCANCODE_SPACE) == "Play");
    }
    SECTION("but not to someone who is editing the maze in another window") {
        visit.send(platform::WindowEvent::focus_lost);
        CHECK(visit.pass(idle) == "Title");
    }
}

}  // namespace pearlwake::scenes
