#include <algorithm>

#include "pearlwake/editor/maze_file.hpp"
#include "pearlwake/level/read_level.hpp"
#include "scenes/visit.hpp"
#include "support/catch.hpp"

using namespace pearlwake;
using namespace pearlwake::scenes;

namespace {

constexpr std::string_view bare_room = "P.000\n00000\n00000\n\n[settings]\nhunters = false\n";

std::string saved_rows(Visit& visit) {
    REQUIRE(visit.press_ctrl('s') == "Editor");
    const std::string text = read_text(visit.maze);
    return text.substr(0, text.find("\n\n"));
}

}  // namespace

TEST_CASE("the editor draws with the keyboard") {
    Visit visit(bare_room);
    visit.start(ToEditor{visit.maze});
    SECTION("while Space is held") {
        visit.hold(SDL_SCANCODE_SPACE);
        visit.press(SDL_SCANCODE_RIGHT, 2);
        visit.hold(SDL_SCANCODE_SPACE, false);
        visit.press(SDL_SCANCODE_DOWN);
    }
    SECTION("between two taps") {
        visit.press(SDL_SCANCODE_TAB);
        visit.press(SDL_SCANCODE_SPACE);
        visit.press(SDL_SCANCODE_RIGHT, 2);
        visit.press(SDL_SCANCODE_SPACE);
        visit.press(SDL_SCANCODE_DOWN);
    }
    SECTION("by typing") {
        visit.send(platform::TextEvent{"wwwQ"});
        visit.press(SDL_SCANCODE_DELETE);
    }
    CHECK(saved_rows(visit) == "P.000\n0<=>0\n00000");
}

TEST_CASE("the editor draws with a pad") {
    Visit visit(bare_room);
    visit.start(ToEditor{visit.maze});
    for (const auto button : {platform::PadButton::right_shoulder, platform::PadButton::down, platform::PadButton::a}) {
        for (const bool down : {true, false}) visit.send(platform::PadEvent{button, down});
    }
    CHECK(saved_rows(visit) == "P.000\n00000\n0.000");
}

TEST_CASE("the editor follows a good save within half a second, and asks before it overwrites a faulty one") {
    Visit visit(bare_room);
    visit.start(ToEditor{visit.maze});
    visit.save_maze(with_edit(bare_room, "P.0", "P.p"));
    visit.save_maze(with_edit(bare_room, "P.0", "P.x"));
    CHECK(visit.press_ctrl('s') == "The file has changed");
    visit.choose(1);
    CHECK(saved_rows(visit) == "P.p00\n00000\n00000");
}

TEST_CASE("the editor does not play a maze with errors, and forgets a size that is not applied") {
    Visit visit(with_edit(bare_room, ".", "0"));
    visit.start(ToEditor{visit.maze});
    CHECK(visit.press(SDL_SCANCODE_F5) == "Editor");
    CHECK(visit.press(SDL_SCANCODE_F3) == "Resize");
    visit.press(SDL_SCANCODE_RIGHT);
    visit.press(SDL_SCANCODE_ESCAPE);
    CHECK(saved_rows(visit) == "P0000\n00000\n00000");
}

TEST_CASE("the Mazes screen plays the player's own files and a random maze, and shows a broken file's fault") {
    Visit visit;
    store::make_folder(visit.user / "mazes");
    write_atomically(visit.user / "mazes/theirs.lay", "%%%%%\n%..P%\n%%%%%\n");
    visit.launch.game.maze_file.clear();
    visit.start(ToMazes{});
    SECTION("their own") {
        visit.press(SDL_SCANCODE_LEFT);
        CHECK(visit.press(SDL_SCANCODE_RETURN) == "Play");
        visit.frames(6 * ticks_per_second);
        visit.start();
        CHECK(visit.games().at(0).maze_name == "theirs");
    }
    SECTION("random") {
        visit.press(SDL_SCANCODE_RIGHT);
        CHECK(visit.press(SDL_SCANCODE_RETURN) == "Play");
    }
    SECTION("broken") {
        write_atomically(visit.user / "mazes/theirs.lay", "%%%%%\n%.%P%\n%%%%%\n%%%%%\n");
        visit.press(SDL_SCANCODE_LEFT);
        CHECK(visit.press(SDL_SCANCODE_RETURN) == "Faults");
    }
}

TEST_CASE("a new maze is named, and saved among the player's own") {
    Visit visit;
    visit.launch.game.maze_file.clear();
    visit.start(ToMazes{});
    visit.press(SDL_SCANCODE_RIGHT, 2);
    CHECK(visit.press(SDL_SCANCODE_RETURN) == "Editor");
    visit.press_ctrl('d');
    CHECK(visit.press_ctrl('s') == "Name your maze");
    visit.send(platform::TextEvent{"Two Minutes"});
    CHECK(visit.press(SDL_SCANCODE_RETURN) == "Editor");
    CHECK(load_level(visit.user / "mazes/two-minutes.txt").level.name == "Two Minutes");
    CHECK(visit.press(SDL_SCANCODE_ESCAPE) == "Mazes");
}

TEST_CASE("whatever is drawn at random can be saved, read back and undone") {
    Visit visit(bare_room);
    visit.start(ToEditor{visit.maze});
    constexpr std::string_view typed = "wwww.p0PGB-#(|{hHR!i";
    constexpr std::string_view shortcuts = "plebgmdzykkahutx";
    Random random{5};
    const auto mouse = [&](platform::MouseAction action) {
        const auto button = static_cast<platform::MouseButton>(random.between(1, 3));
        return platform::MouseEvent{action, button, random.between(0, 639), random.between(40, 400)};
    };
    for (int step = 0; step < 600; ++step) {
        const auto arrow = static_cast<platform::Key>(SDL_SCANCODE_RIGHT + random.below(4));
        switch (random.below(6)) {
            case 0: visit.send(platform::TextEvent{{typed[random.below(typed.size())]}}); break;
            case 1: visit.press_ctrl(shortcuts[random.below(shortcuts.size())]); break;
            case 2: visit.send(platform::KeyEvent{.key = arrow, .ctrl = random.below(2) == 0}); break;
            case 3: visit.send(platform::WheelEvent{.up = random.between(-1, 1)}); break;
            default: visit.send(mouse(static_cast<platform::MouseAction>(random.below(3))));
        }
    }
    CHECK(saved_rows(visit) != "P.000\n00000\n00000");
    CHECK(read_level(visit.maze).figures.width >= 3);
    for (int step = 0; step < 300; ++step) visit.press_ctrl('z');
    saved_rows(visit);
    CHECK(read_text(visit.maze) == bare_room);
}

TEST_CASE("the maze's details are applied or cancelled together") {
    Visit visit(bare_room);
    visit.start(ToEditor{visit.maze});
    visit.press(SDL_SCANCODE_F2);
    visit.press(SDL_SCANCODE_DOWN, 3);
    visit.press(SDL_SCANCODE_RIGHT);
    REQUIRE(visit.choose(-3) == "Name");
    visit.send(platform::TextEvent{"Lagoon"});
    visit.press(SDL_SCANCODE_RETURN);
    REQUIRE(visit.choose(1) == "Author");
    REQUIRE(visit.press(SDL_SCANCODE_ESCAPE) == "This maze");

    const bool applies = GENERATE(false, true);
    REQUIRE((applies ? visit.choose(-1) : visit.press(SDL_SCANCODE_ESCAPE)) == "Editor");
    saved_rows(visit);
    CHECK(test::mentions(read_text(visit.maze), "Lagoon") == applies);
    CHECK(test::mentions(read_text(visit.maze), "rules =") == applies);
}

TEST_CASE("the editor names a missing rule set while drawing, until it is there") {
    Visit visit(std::string(bare_room) + "rules = 'kelp'\n");
    visit.start();
    editor::MazeFile file(visit.launch.folders, visit.services().saves.drafts(), visit.maze);
    const auto names_it = [&](std::chrono::seconds later) {
        file.check_rules(visit.stage().now + later);
        return std::ranges::any_of(file.faults(), [](const LevelFault& fault) {
            return test::mentions(fault.diagnostic.message, "no rule set 'kelp'");
        });
    };
    CHECK(names_it(std::chrono::seconds(0)));
    write_atomically(visit.user / "kelp.toml", "");
    CHECK_FALSE(names_it(std::chrono::seconds(2)));
}

TEST_CASE("messages and the frame rate keep clear of the editor's status line and buttons") {
    Visit visit(bare_room);
    visit.start(ToEditor{visit.maze});
    visit.frames(30);
    const auto strips = [&] {
        return std::pair(platform::scaled(visit.picture(), {0, 0, 640, 26}, {640, 26}),
                         platform::scaled(visit.picture(), {0, 400, 640, 46}, {640, 46}));
    };
    const auto before = strips();
    for (const char* text : {"One", "Two", "Three"}) visit.stage().toast(text, Tone::warning);
    if (GENERATE(false, true)) visit.press_ctrl('f');
    visit.frames();
    CHECK((strips() == before));
}
