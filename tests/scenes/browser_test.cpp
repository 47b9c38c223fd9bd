#include <map>

#include "scenes/visit.hpp"
#include "support/catch.hpp"

namespace pearlwake::scenes {
namespace {

struct NotingBrowser final : platform::Browser {
    void ask_for_file() override { ++files_asked_for; }
    void download(const std::string& name, std::string_view bytes) override { downloads[name] = bytes; }
    void offer_link(std::string_view maze) override { linked = maze; }
    void toggle_fullscreen() override { is_fullscreen = !is_fullscreen; }

    int files_asked_for = 0;
    std::map<std::string, std::string> downloads;
    std::string linked;
    bool is_fullscreen = false;
};

struct PageVisit : Visit {
    PageVisit() { launch.browser = &browser; }

    NotingBrowser browser;
};

TEST_CASE("a maze that is opened in a page is kept once, and replaces no other") {
    PageVisit visit;
    const Path mazes = visit.user / "mazes";
    visit.start();
    CHECK(visit.send(platform::DropEvent{visit.maze}) == "Play");
    visit.send(platform::DropEvent{visit.maze});
    CHECK(entries_of(mazes) == std::vector{mazes / "maze.txt"});

    write_atomically(visit.maze, deadly_corridor);
    visit.send(platform::DropEvent{visit.maze});
    CHECK(read_text(mazes / "maze.txt") == lonely_corridor);
    CHECK(read_text(mazes / "maze-2.txt") == deadly_corridor);

    write_atomically(visit.maze, "Dear Pip,");
    CHECK(visit.send(platform::DropEvent{visit.maze}) == "Faults");
    CHECK(entries_of(mazes).size() == 2);
}

TEST_CASE("a rule set that is opened in a page is kept where the game finds it") {
    PageVisit visit;
    write_atomically(visit.user / "Mine.TOML", "lives = 4\n");
    visit.start();
    CHECK(visit.send(platform::DropEvent{visit.user / "Mine.TOML"}) == "Title");
    CHECK(store::list_rule_sets(visit.launch.folders).back().name == "Mine");
}

TEST_CASE("in a page, the Mazes screen opens, downloads, links to and deletes files") {
    PageVisit visit;
    const Path own = visit.user / "mazes" / "mine.txt";
    store::make_folder(own.parent_path());
    write_atomically(own, deadly_corridor);
    visit.launch.game.maze_file = to_text(own);
    visit.start(ToMazes{});
    const auto choose_under_files = [&](int row) {
        REQUIRE(visit.press(SDL_SCANCODE_F2) == "Files");
        return visit.choose(row);
    };
    choose_under_files(0);
    CHECK(visit.browser.files_asked_for == 1);
    choose_under_files(1);
    CHECK(visit.browser.downloads["mine.txt"] == deadly_corridor);
    choose_under_files(2);
    CHECK(load_level_text(visit.browser.linked).level.tiles == load_level_text(deadly_corridor).level.tiles);
    CHECK(choose_under_files(3) == "Delete it?");
    visit.choose(0);
    CHECK(is_there(own));
    choose_under_files(3);
    visit.choose(1);
    CHECK_FALSE(is_there(own));
}

TEST_CASE("a page's full screen is the browser's, and is not remembered") {
    PageVisit visit;
    visit.start();
    visit.send(platform::KeyEvent{.key = SDL_SCANCODE_RETURN, .alt = true});
    CHECK(visit.browser.is_fullscreen);
    CHECK_FALSE(visit.stage().settings().fullscreen);
}

}  // namespace
}  // namespace pearlwake::scenes
