#include "level/mazes.hpp"
#include "pearlwake/level/reading/reach.hpp"

using namespace pearlwake;
using namespace pearlwake::test;

namespace {

// One corridor, on line 2 from column 2.
LevelReading corridor(const std::string& cells, const std::string& settings = "") {
    const std::string wall(cells.size() + 2, '#');
    return read(wall + "\n#" + cells + "#\n" + wall + "\n[settings]\n" + settings);
}

}  // namespace

TEST_CASE("a fault reads like a compiler's") {
    CHECK(
        describe(read("( = = )\n| . x |\n[ = = ]\n").diagnostics()) ==
        "maze.txt:2:5: error: unknown character 'x'; use one of the tile alphabet, such as '0' (empty), '.' (pearl) or "
        "'#' (wall)\n    | . x |\n        ^");
}

TEST_CASE("all faults are reported at once, with their cells") {
    const LevelReading maze = corridor("P.o#..#G");
    CHECK(place_of(maze, "unknown character 'o'") == "2:4: error");
    CHECK(place_of(maze, "cannot reach these 2 pearls") == "2:6: error");
    CHECK(place_of(maze, "walled off") == "2:9: warning");
    CHECK(maze.faults.at(1).cells == std::vector<Cell>{{5, 1}, {6, 1}});
}

TEST_CASE("errors stop play") {
    CHECK(place_of(corridor("P00"), "no pearls") == "1:1: error");
    CHECK(place_of(corridor("P.-."), "cannot reach this pearl") == "2:5: error");
    CHECK(place_of(corridor("P.-p"), "cannot reach this crystal") == "2:5: error");
    CHECK(place_of(read("(===)\n|...|\n|..|\n[===]\n"), "4 cells where the others have 5") == "3:5: error");
    CHECK(place_of(corridor("P." + std::string(33, 'G')), "limit of 32") == "2:36: error");
    CHECK(corridor("P." + std::string(32, 'G')).playable());
    CHECK(place_of(corridor(std::string(127, '.')), "129 columns are over the limit of 128") == "1:1: error");
    CHECK(corridor(std::string(126, '.')).playable());
    CHECK_THROWS_AS(load_level_text("#0#\n"), InputError);
}

TEST_CASE("warnings do not") {
    const LevelReading maze = read("(==>)\n0...|\n[===]\n");
    CHECK(maze.playable());
    CHECK(place_of(maze, "no partner") == "2:1: warning");
    CHECK(place_of(maze, "')' reaches left, where no wall joins it; '^' would fit") == "1:5: warning");
    CHECK(place_of(corridor("P..", "no_up = [[2, 1]]"), "no_up") == "2:3: warning");
}

TEST_CASE("keys are checked in the order in which they open doors") {
    CHECK(corridor("PhHjJkK.").faults.empty());
    CHECK(corridor("kJPhHjK.").faults.empty());
    CHECK(place_of(corridor("P.Hh"), "behind its own door") == "2:5: error");
    CHECK(place_of(corridor("PhH.Jj"), "behind its own door") == "2:7: error");
    CHECK(place_of(corridor("hJP.Hj"), "behind its own door") == "2:2: error");
    CHECK(place_of(corridor("P.H."), "door's key") == "2:5: error");
    CHECK(place_of(corridor("P.H"), "never opens") == "2:4: warning");
    CHECK(place_of(corridor("P.h"), "opens nothing") == "2:4: warning");
}

TEST_CASE("portals, their switch and gates decide what can be reached") {
    CHECK(corridor("P.{#{.").faults.empty());
    CHECK(place_of(corridor("P.{"), "pairs") == "2:4: error");
    CHECK(place_of(corridor("P.!"), "changes nothing") == "2:4: warning");
    CHECK_FALSE(corridor("P0.{#{0#}0#}.").playable());
    CHECK(corridor("P!.{#{0#}0#}.").playable());
    CHECK(place_of(corridor("P.L."), "cannot reach") == "2:5: error");
    CHECK(place_of(corridor("P.R."), "trapped") == "2:4: warning");
}

TEST_CASE("a way back may need a key or a portal") {
    const auto is_trap = [](const std::string& lower_row) {
        const LevelReading maze = read("#######\n#P.R.0#\n#0###0#\n#" + lower_row + "#\n#######\n[settings]");
        return place_of(maze, "trapped") == "2:4: warning";
    };
    CHECK_FALSE(is_trap("00H0h"));
    CHECK(is_trap("h0H00"));
    CHECK_FALSE(is_trap("0{#{0"));
    CHECK(is_trap("{#{#0"));
}

TEST_CASE("the way to a cell behind a door is by way of its key") {
    const reading::Reach reach(corridor("h00P.H.").level);
    CHECK(reach.steps_to({5, 1}) == 1);
    CHECK(reach.steps_to({7, 1}) == 9);
}

TEST_CASE("faulty settings are reported at their place") {
    CHECK(place_of(corridor("P.", "name = Mine"), "in quotes").starts_with("5:"));
    CHECK(place_of(corridor("P.", "\nwall_colour = \"red\""), "a colour such as") == "6:15: error");
    CHECK(place_of(corridor("P.", "nmae = \"x\""), "did you mean 'name'") == "5:1: warning");
    CHECK(place_of(corridor("P.", "version = 3"), "newer release") == "5:11: error");
    CHECK(place_of(corridor("P.", "rules = \"../x\""), "cannot be a path") == "5:9: error");
    CHECK(place_of(corridor("P.", "[overrides]\nlives = -1"), "lives").starts_with("6:"));
    CHECK(place_of(read("#P.#\n[overrides]\nlives = -1"), "lives").starts_with("3:"));
}
