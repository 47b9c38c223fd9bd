// Mazes as beginners type them, and as spreadsheets, chats and word processors hand them on.
#include "level/mazes.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/level/edit/document.hpp"
#include "pearlwake/level/edit/pen.hpp"
#include "pearlwake/level/write_level.hpp"

using namespace pearlwake;
using namespace pearlwake::test;

namespace {

constexpr std::string_view first_maze =
    "###########\n#p.......p#\n#.###-###.#\n0.#0G0G0#.0\n#.#######.#\n#....P....#\n###########\n";

std::string replaced(std::string_view text, std::string_view old, std::string_view now) {
    std::string changed(text);
    for (std::size_t at = changed.find(old); at != std::string::npos; at = changed.find(old, at + now.size())) {
        changed.replace(at, old.size(), now);
    }
    return changed;
}

std::string as_sheet(std::string_view grid, std::string_view separator, std::string_view quote = "") {
    std::string text;
    for (const std::string_view row : split_lines(grid)) {
        for (const char& cell : row) {
            if (&cell != row.data()) text += separator;
            if (cell != ' ') text.append(quote).append(1, cell).append(quote);
        }
        text += "\r\n";
    }
    return text;
}

void check_reads_as(std::string_view clean, const std::string& text) {
    CAPTURE(text);
    CHECK(describe(read(text).diagnostics()).empty());
    CHECK(read(text).level == read(clean).level);
}

}  // namespace

TEST_CASE("a grid in the tile alphabet is read as that, with no settings") {
    const LevelReading bare = read("#########\n#.......#\n#.#####.#\n#...P...#\n#########\n");
    CHECK(bare.format == LevelFormat::alphabet);
    CHECK(bare.figures.hunters == 4);
    CHECK(read("########\n#P..B..#\n########\n").level.hunters.size() == 1);
    CHECK(read("  ######\n  #P..G#\n   ######\n").format == LevelFormat::alphabet);
}

TEST_CASE("a typo in a first maze is an error, with its mend") {
    CHECK(place_of(read("######\n#P...G#\n######\n"), "7 cells where the others have 6") == "2:7: error");
    CHECK(place_of(read("######\n#P......G#\n######\n"), "10 cells") == "2:7: error");
    CHECK(place_of(read("######\n#PG.#\n######\n"), "5 cells") == "2:6: error");
    CHECK(place_of(read("######\n#Po.G#\n######\n"), "a crystal is 'p'") == "2:3: error");
    CHECK(place_of(read("# # # # #\n# P X . #\n# # # # #\n"), "a crystal is 'p'") == "2:5: error");
    CHECK(place_of(read("######\n#P..b#\n######\n"), "Bosun is a capital 'B'") == "2:5: error");
    CHECK(place_of(read(replaced(first_maze, "-", "\u2013")), "hyphen") == "3:6: error");
}

TEST_CASE("a maze that one space makes a Pac-Go file says that it has no hunters") {
    CHECK(place_of(read("######\n#P. .#\n######\n"), "has no hunters") == "1:1: warning");
}

TEST_CASE("a small g or p that was meant as a capital gets a warning") {
    CHECK(place_of(read(replaced(first_maze, "G", "g")), "capital 'G'") == "4:5: warning");
    CHECK(place_of(read(replaced(first_maze, "P", "p")), "capital 'P'") == "6:6: warning");
    CHECK(place_of(read("######\n#p...#\n######\n"), "capital 'P'") == "2:2: warning");
    CHECK(read("######\n#p.gp#\n######\n").faults.empty());
}

TEST_CASE("a spreadsheet's separators read as the clean grid") {
    for (const std::string separator : {",", ";", "\t", ", "}) {
        for (const std::string_view grid : {first_maze, std::string_view("%%%%%%\n%P. o%\n%.%G %\n%%%%%%\n"),
                                            std::string_view("######\n#P. X#\n .#G. \n######\n")}) {
            const std::string sheet = as_sheet(grid, separator);
            check_reads_as(grid, sheet);
            check_reads_as(grid, as_sheet(grid, separator, "\""));
            check_reads_as(grid, "; a note\n" + replaced(sheet + "\r", "\r", separator + separator));
            check_reads_as(grid, replaced("\n" + sheet, "\n", "\n" + separator));
        }
        check_reads_as(first_maze, as_sheet(replaced(first_maze, "0", " "), separator));
    }
    const std::string sheet = as_sheet(first_maze, ",");
    CHECK(read(sheet + "[settings],,\n\"name = \"\"A, B\"\"\",,\n").level.name == "A, B");
    CHECK(read(sheet + "[settings]\nname = \"A, B\"\n").level.name == "A, B");
    CHECK(place_of(read(replaced(sheet, "P", "x")), "unknown character 'x'") == "6:11: error");
    CHECK(place_of(read(replaced(sheet, "P,", "")), "10 cells") == "6:20: error");
}

TEST_CASE("code fences are no rows, but a row of walls is") {
    const std::string grid(first_maze);
    check_reads_as(grid, "```\n" + grid + "```\n");
    check_reads_as(grid, "```plaintext\n" + grid + "[settings]\n```");
    check_reads_as(grid, "~~~\n" + grid + "~~~\n");
    CHECK(read("````\n`P.`\n````\n").figures.height == 3);
}

TEST_CASE("what a word processor does to a maze is read as meant") {
    const std::string grid(first_maze);
    check_reads_as(grid, replaced(grid, "...", "\u2026"));
    check_reads_as(grid + "[settings]\nname = 'A'", grid + "[settings]\u00A0\nname\u00A0=\u00A0'A'");
}

TEST_CASE("settings above the maze are named as the cause") {
    const LevelReading maze = read("; mine\n[settings]\nname = 'A'\n" + std::string(first_maze));
    CHECK(place_of(maze, "the maze comes first") == "2:1: error");
    CHECK(maze.faults.size() == 1);
}

TEST_CASE("a comment's bytes cost nothing, and are written back") {
    const std::string rows = replaced(first_maze, "p#\n", "p# ; \xE0\n");
    LevelReading maze = read("; Caf\xE9\n" + rows + "[settings]\nname = 'A' # \xFC\n");
    REQUIRE(maze.faults.empty());
    set_setting(maze.source, "name", "'B'");
    for (const std::string_view kept : {"; Caf\xE9\n", "; \xE0\n", "name = 'B' # \xFC\n"}) {
        CHECK(mentions(write_level(maze.source), kept));
    }
}

TEST_CASE("a flood of unknown settings is cut short, and hides no error") {
    std::string text = std::string(first_maze) + "[settings]\nwalls = 1\n";
    for (int key = 0; key < 2000; ++key) text += "key" + std::to_string(key) + " = 1\n";
    const LevelReading maze = read(text);
    CHECK(maze.faults.size() == max_listed_faults + 2);
    CHECK_FALSE(maze.playable());
}

TEST_CASE("the editor keeps and marks an unknown tile until it is drawn over") {
    edit::Document document(edit::sketch_of(read("(=====)\n|P.é.G|\n|.(=).|\n|.|x|.|\n[=z=z=]\n")));
    document.change([&](edit::Sketch& sketch) {
        fill_with_pearls(sketch, document.reading().level);
        insert_line(sketch, edit::Line::column, 2);
    });
    const auto saved = [&] { return write_level(source_of(document.sketch())); };
    CHECK(mentions(saved(), ".é.G|"));
    CHECK(mentions(saved(), "|x|"));
    CHECK(document.reading().faults.at(0).cells == std::vector<Cell>{{4, 1}});
    edit::Pen{}.put(document, {4, 1}, {});
    CHECK(mentions(saved(), ".0.G|"));
}
