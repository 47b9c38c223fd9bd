#include "pearlwake/play/game_options.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace pearlwake::play {
namespace {

// A maze of one corridor.
std::string corridor_with(const std::string& cells, const std::string& settings) {
    const std::string wall(cells.size() + 2, '#');
    return wall + "\n#" + cells + "#\n" + wall + "\n[settings]\n" + settings;
}

std::string verdict_on(const std::string& cells, const std::string& settings, const Path& file = "maze.txt") {
    LevelReading reading = read_level_text(corridor_with(cells, settings), to_text(file));
    check_rules(reading, file, {"data"});
    return reading.playable() ? "playable" : describe(reading.diagnostics());
}

}  // namespace

TEST_CASE("a maze whose goal cannot be met is not playable") {
    const auto [cells, settings, verdict] = GENERATE(table<std::string, std::string, std::string>({
        {"P..Q", "rules = 'boss'", "maze.txt:5:9: error: nothing can hurt the boss"},
        {"P..Q", "[overrides]\ngoal = 'boss'", "maze.txt:6:8: error: nothing can hurt the boss"},
        {"P..Q#g", "rules = 'boss'", "nothing can hurt the boss"},
        {"P.pQ", "rules = 'boss'\n[overrides]\nhiding_time = 0", "nothing can hurt the boss"},
        {"P.gQ", "[overrides]\ngoal = 'boss'\ncannon_shots = 4", "takes 5 hits and the cannons hold only 4"},
        {"P.pB", "rules = 'boss'", "who is not in the maze"},
        {"P.p#Q", "rules = 'boss'", "column 6, row 2 of the maze must be beaten"},
        {"P..", "rules = 'swap'\nhunters = false", "the maze has none"},
        {"P.G#G", "rules = 'swap'", "walled off from Pip; open"},
        {"P.GHG", "rules = 'swap'", "walled off from Pip; open"},
        {"P.pQ", "rules = 'boss'", "playable"},
        {"P.gQ", "rules = 'boss'", "playable"},
        {"P.gQ", "[overrides]\ngoal = 'boss'\ncannon_shots = 5", "playable"},
        {"P..Q", "rules = 'boss'\n[overrides]\ngoal = 'pearls'", "playable"},
        {"P.GLG", "rules = 'swap'", "playable"},
        {"P..Q", "", "playable"},
    }));
    CAPTURE(cells, settings, verdict_on(cells, settings));
    CHECK(test::mentions(verdict_on(cells, settings), verdict));
}

TEST_CASE("rules that the player chooses cannot begin a game that cannot be won") {
    const auto begin = [](const std::string& cells) {
        return prepare_game(maze_of(load_level_text(corridor_with(cells, "")), {}), {.rules = "boss"}, {"data"});
    };
    CHECK(test::mentions(test::refusal_of([&] { begin("P..Q"); }), "nothing can hurt the boss"));
    CHECK(begin("P..B").arena->goal().needs_pearls);
}

TEST_CASE("a rule set beside its maze is found, and a hidden .txt is named") {
    const test::ScratchFolder folder;
    write_atomically(folder / "kelp.toml.txt", "lives = 4 # \xE9\n");
    CHECK(test::mentions(verdict_on("P.G", "rules = 'kelp'", folder / "maze.txt"), "take off the .txt"));
    std::filesystem::rename(folder / "kelp.toml.txt", folder / "kelp.toml");
    write_atomically(folder / "maze.txt", corridor_with("P.G", "rules = 'kelp'"));
    CHECK(prepare_game({.maze_file = to_text(folder / "maze.txt")}, {"data"}).arena->rules().lives == 4);
}

TEST_CASE("--format speaks only of the file that it came with") {
    const GameOptions options{.maze_file = "data/level.txt", .format = "pacgo"};
    CHECK(options.for_maze("./data/level.txt").format == "pacgo");
    CHECK(options.for_maze(test::test_maze_file).format.empty());
}

}  // namespace pearlwake::play
