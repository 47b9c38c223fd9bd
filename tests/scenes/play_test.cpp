#include <algorithm>
#include "pearlwake/replay/replay_file.hpp"
#include "scenes/visit.hpp"
#include "support/catch.hpp"

namespace pearlwake::scenes {
namespace {

struct PlayVisit : Visit {
    explicit PlayVisit(std::string_view maze_text = lonely_corridor) : Visit(maze_text) {
        start();
        press(SDL_SCANCODE_SPACE);
        frames(30);
    }

    // Pausing saves.
    Ticks ticks_so_far() {
        press(SDL_SCANCODE_ESCAPE);
        const Ticks ticks = last_replay().ticks();
        frames(6);
        press(SDL_SCANCODE_ESCAPE);
        return ticks;
    }
};

}  // namespace

TEST_CASE("a steering key shows in the very next frame") {
    const auto frame_after = [](platform::Key key) {
        PlayVisit visit;
        visit.hold(key);
        return visit.picture();
    };
    const platform::Image unsteered = frame_after(SDL_SCANCODE_X);
    REQUIRE(frame_after(SDL_SCANCODE_Y) == unsteered);
    CHECK_FALSE(frame_after(SDL_SCANCODE_RIGHT) == unsteered);
}

TEST_CASE("clearing the last maze ends on the victory screen, and the name is kept") {
    PlayVisit visit;
    visit.press(SDL_SCANCODE_D);
    REQUIRE(visit.until_scene_changes() == "Your name");
    // Q and M only type here.
    visit.press(SDL_SCANCODE_Q);
    visit.press(SDL_SCANCODE_M);
    visit.send(platform::TextEvent{"Zoë Жук"});
    CHECK(visit.press(SDL_SCANCODE_RETURN) == "You win!");
    CHECK(visit.games().at(0).name == "Zoë Жук");
    CHECK(visit.games().at(0).score == lonely_corridor_score);
    CHECK_FALSE(visit.stage().settings().muted);
    CHECK(visit.choose(0) == "Play");
}

TEST_CASE("a game stands still while the player is away") {
    PlayVisit visit;
    const platform::Event interruption =
        GENERATE(platform::Event{platform::WindowEvent::focus_lost}, platform::Event{platform::PadPlugEvent{false}});
    CHECK(visit.send(interruption) == "Paused");
    const Ticks before = visit.last_replay().ticks();
    visit.frames(20);
    CHECK(visit.press(SDL_SCANCODE_ESCAPE) == "Play");
    CHECK(visit.ticks_so_far() == before + 1);
}

TEST_CASE("a stall is not made up for") {
    PlayVisit visit;
    const Ticks before = visit.ticks_so_far();
    visit.pass(std::chrono::seconds(10));
    CHECK(visit.ticks_so_far() == before + 2);
}

TEST_CASE("a slower game runs fewer ticks, and is ranked with a label") {
    PlayVisit visit;
    visit.services().preferences.change_setting(&store::Settings::game_speed, 50);
    const Ticks before = visit.ticks_so_far();
    visit.frames(39);
    CHECK(visit.ticks_so_far() == before + 20);
    CHECK(visit.games().at(0).standing == store::Standing::ranked);
    CHECK(store::label_of(visit.games().at(0)) == "50% speed");
}

TEST_CASE("a held hotkey acts once") {
    PlayVisit visit;
    visit.hold(SDL_SCANCODE_M);
    visit.hold(SDL_SCANCODE_ESCAPE);
    for (const platform::Key key : {SDL_SCANCODE_M, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_Q}) {
        CHECK(visit.send(platform::KeyEvent{.key = key, .repeat = true}) == "Paused");
    }
    CHECK(visit.stage().settings().muted);
}

TEST_CASE("Q asks, Q again quits, and the game can be continued") {
    PlayVisit visit;
    CHECK(visit.press(SDL_SCANCODE_Q) == "Quit?");
    CHECK(visit.press(SDL_SCANCODE_ESCAPE) == "Paused");
    CHECK(visit.press(SDL_SCANCODE_Q, 2).empty());

    visit.start();
    CHECK(visit.press(GENERATE(SDL_SCANCODE_RETURN, SDL_SCANCODE_SPACE)) == "Paused");
    visit.press(SDL_SCANCODE_ESCAPE);
    visit.press(SDL_SCANCODE_RIGHT);
    CHECK(visit.until_scene_changes() == "Your name");
    REQUIRE(visit.games().size() == 1);
    CHECK(visit.games()[0].score == lonely_corridor_score);
}

TEST_CASE("a continued game restarts under the rules that its file now has") {
    PlayVisit visit;
    write_atomically(visit.maze, with_edit(lonely_corridor, "[overrides]", "rules = 'turbo'\n[overrides]\nlives = 9"));
    visit.start();
    REQUIRE(visit.choose(0) == "Paused");
    visit.press_ctrl('r');
    visit.frames(30);
    visit.start();
    CHECK(visit.last_replay().rules.lives == 9);
    CHECK(visit.last_replay().setup.rules_name == "turbo");
}

TEST_CASE("a dropped maze does not end the game beneath it") {
    PlayVisit visit;
    write_atomically(visit.user / "other.txt", lonely_corridor);
    if (GENERATE(false, true)) visit.send(platform::WindowEvent::focus_lost);
    visit.send(platform::DropEvent{visit.user / "other.txt"});
    visit.frames(30);
    visit.press(SDL_SCANCODE_ESCAPE);
    REQUIRE(visit.choose(-1) == "Paused");
    REQUIRE(visit.choose(-1) == "Title");
    CHECK(visit.services().games.games_to_continue().size() == 2);
}

TEST_CASE("Enter still chooses in the pause menu when it also pauses") {
    Visit visit;
    write_atomically(visit.user / "settings.toml", "key_pause = ['Return']\n");
    visit.start();
    visit.press(SDL_SCANCODE_SPACE);
    REQUIRE(visit.press(SDL_SCANCODE_RETURN) == "Paused");
    CHECK(visit.choose(-1) == "Title");
}

TEST_CASE("a key that pauses also resumes, if the pause menu has no use for it") {
    Visit visit;
    write_atomically(visit.user / "settings.toml", "key_pause = ['Tab']\n");
    visit.start();
    visit.press(SDL_SCANCODE_SPACE);
    REQUIRE(visit.press(SDL_SCANCODE_TAB) == "Paused");
    CHECK(visit.press(SDL_SCANCODE_TAB) == "Play");
}

TEST_CASE("letters steer while Ctrl is held, since it may be the key that fires") {
    PlayVisit visit;
    visit.press_ctrl('d');
    CHECK(visit.until_scene_changes() == "Your name");
}

TEST_CASE("a remembered rule set that is gone costs only that setting") {
    Visit visit;
    write_atomically(visit.user / "settings.toml", "muted = true\nrule_set = 'gone'\n");
    const Diagnostics faults = Services(visit.launch).take_faults();
    CHECK(test::mentions(describe(faults), "settings.toml:2:"));
    visit.start();
    visit.press(SDL_SCANCODE_ESCAPE);
    CHECK(visit.press(SDL_SCANCODE_SPACE) == "Play");
    CHECK(visit.stage().settings().muted);
}

TEST_CASE("C asks the first time, and the game then goes unranked") {
    PlayVisit visit;
    const auto escapes = [&] {
        visit.ticks_so_far();
        return std::ranges::count_if(visit.last_replay().inputs, &Input::escape);
    };
    CHECK(visit.press(SDL_SCANCODE_C) == "Cheat?");
    CHECK(visit.press(SDL_SCANCODE_ESCAPE) == "Play");
    CHECK(escapes() == 0);
    CHECK(visit.games().at(0).standing == store::Standing::ranked);

    CHECK(visit.press(SDL_SCANCODE_C, 3) == "Play");
    CHECK(escapes() == 2);
    CHECK(visit.games().at(0).standing == store::Standing::cheated);
}

TEST_CASE("a maze that is saved during a game is offered, and the game is kept until the player agrees") {
    PlayVisit visit;
    const std::string longer = with_edit(with_edit(lonely_corridor, "P....", "P...p"), "#..", "#p.");
    if (GENERATE(false, true)) visit.send(platform::WindowEvent::focus_lost);
    if (GENERATE(false, true)) CHECK(visit.save_maze(with_edit(lonely_corridor, "P.", "P?")) == "Faults");
    REQUIRE(visit.save_maze(longer) == "Maze changed");

    const bool agrees = GENERATE(false, true);
    CHECK(visit.choose(agrees ? 0 : 1) == "Play");
    visit.frames(30);
    visit.ticks_so_far();
    CHECK(visit.games().size() == (agrees ? 2 : 1));
    CHECK(visit.games().at(0).score == (agrees ? 60 : 20));
}

TEST_CASE("Ctrl+R with a faulty file shows the faults, and loses no game") {
    PlayVisit visit;
    std::filesystem::remove(visit.maze);
    CHECK(visit.press_ctrl('r') == "Faults");
    CHECK(visit.press(SDL_SCANCODE_ESCAPE) == "Paused");
    CHECK(visit.games().at(0).can_continue);
}

TEST_CASE("a dropped maze is played, a dropped replay is watched, and anything else is refused") {
    PlayVisit visit;
    visit.ticks_so_far();
    write_atomically(visit.user / "game.json", replay::write_replay(visit.last_replay()));
    write_atomically(visit.user / "other.lay", "%%%%%\n%P..%\n%%%%%\n");

    CHECK(visit.send(platform::DropEvent{visit.user / "game.json"}) == "Replay");
    CHECK(visit.press(SDL_SCANCODE_ESCAPE) == "Paused");
    CHECK(visit.send(platform::DropEvent{"assets/tileset.png"}) == "Faults");
    CHECK(visit.press(SDL_SCANCODE_ESCAPE) == "Paused");
    CHECK(visit.send(platform::DropEvent{visit.user / "other.lay"}) == "Play");
    visit.frames(4 * ticks_per_second + 5);
    visit.ticks_so_far();
    CHECK(visit.games().at(0).maze_name == "other");
}

TEST_CASE("practice begins at any level, and rewinds out of the last death") {
    Visit visit(deadly_corridor);
    visit.start();
    REQUIRE(visit.choose_on_title("Practice") == "Practice");
    REQUIRE(visit.choose(3) == "Level number");
    visit.send(platform::TextEvent{"256"});
    visit.press(SDL_SCANCODE_RETURN);
    const bool is_invincible = GENERATE(false, true);
    if (is_invincible) visit.choose(1);
    visit.press(SDL_SCANCODE_SPACE);

    CHECK(visit.frames(150) == "Play");
    visit.press(SDL_SCANCODE_ESCAPE, 2);
    const store::GameSummary game = visit.games().at(0);
    CHECK(game.level == 256);
    CHECK(game.standing == store::Standing::practice);
    REQUIRE(game.ended_alive == is_invincible);

    visit.hold(SDL_SCANCODE_BACKSPACE);
    visit.frames(20);
    visit.press(SDL_SCANCODE_ESCAPE);
    CHECK(visit.games().at(0).ended_alive);
    CHECK(visit.games().at(0).ticks_played < game.ticks_played);
}

}  // namespace pearlwake::scenes
