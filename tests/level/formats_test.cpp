#include <fstream>

#include "level/mazes.hpp"
#include "pearlwake/base/text.hpp"

using namespace pearlwake;
using namespace pearlwake::test;

namespace {

constexpr std::string_view small_alphabet = "( = = = )\n| P . p |\n| . @ G |\n[ = = = ]\n";
constexpr std::string_view small_pacgo = "#######\n#P..X.#\n  #-#\n#.#G#.#\n#######\n";
constexpr std::string_view small_berkeley = "%%%%%%%\n%P.. o%\n%.%%1G%\n%%%%%%%\n";
constexpr std::string_view small_pacpac =
    "# a note\nmap:\n1111111\n1000001\n1013101\n1012101\n1111111\n\nsuperdots:\n(2.5, 4) (6, 2.5)\n\n"
    "start_pos:\nyellow = (2, 2)\nred = (4, 2)\nblue = (4, 4)\n\nghost_hotel:\ninside = (4, 4)\noutside = (4, 2)\n\n"
    "wall_color:\n0 128 255\n";
constexpr std::array small_mazes{small_alphabet, small_pacgo, small_pacpac, small_berkeley};

std::string with(std::string_view text, char old, std::string_view replacement) {
    std::string changed;
    for (const char glyph : text) changed += glyph == old ? replacement : std::string_view(&glyph, 1);
    return changed;
}

}  // namespace

TEST_CASE("each format is recognised and counted") {
    const std::array<LevelFigures, 4> figures{{{5, 4, 2, 1, 1}, {7, 5, 5, 1, 1}, {7, 5, 7, 2, 2}, {7, 4, 3, 1, 2}}};
    for (std::size_t index = 0; index < small_mazes.size(); ++index) {
        const LevelReading maze = read(small_mazes[index]);
        CHECK(describe(maze.diagnostics()).empty());
        CHECK(index_of(maze.format) == index);
        CHECK(describe(maze.figures) == describe(figures[index]));
    }
}

TEST_CASE("a file reads the same however an editor saved it") {
    for (const std::string_view clean : small_mazes) {
        const std::string text(clean);
        std::string mixed = text;
        mixed[mixed.find('\n')] = '\r';
        for (const std::string& saved : {with(text, '\n', "\r\n"), with(text, '\n', "\r"), mixed, "\xEF\xBB\xBF" + text,
                                         text.substr(0, text.size() - 1), "\n \n" + text + "\t\n\n",
                                         with(text, '\n', " \t\n"), "; a title\n" + text}) {
            CAPTURE(saved);
            CHECK(read(saved).faults.empty());
            CHECK(read(saved).level == read(clean).level);
        }
    }
    for (const std::string_view gap : {"", "\t", "   ", "\u00A0"}) {
        CHECK(read(with(small_alphabet, ' ', gap)).level == read(small_alphabet).level);
    }
}

TEST_CASE("no typo turns a file into another format") {
    for (const std::string_view clean : {small_alphabet, small_pacgo, small_berkeley}) {
        for (std::size_t at = 0; at < clean.size(); ++at) {
            if (clean[at] == '\n') continue;
            for (const char typo : std::string_view("%#Xo0p= x")) {
                std::string text(clean);
                text[at] = typo;
                CAPTURE(text);
                REQUIRE(read(text).format == read(clean).format);
            }
        }
    }
}

TEST_CASE("a title above the grid is met with advice") {
    for (const std::string_view maze : small_mazes) {
        for (const std::string title : {"My first maze", "Level 1", "BIG ONE", "Лабиринт"}) {
            CAPTURE(maze, title);
            const LevelReading reading = read(title + "\n" + std::string(maze));
            CHECK(place_of(reading, "start it with ';'") == "1:1: error");
            CHECK(reading.faults.size() == 1);
        }
    }
}

TEST_CASE("a comment may follow a whole row, but a ';' within one is a typo") {
    const LevelReading clean = read("#####\n#P.p#\n#####\n");
    const LevelReading commented = read("##### ; X X X X X\n#P.p#;start\n##### ; the end\n");
    CHECK(commented.faults.empty());
    CHECK(commented.level == clean.level);
    CHECK(read("#####\n#P..# ; Pip starts here\n#####\n").level == read("#####\n#P..#\n#####\n").level);
    CHECK(place_of(read("#####\n#P;p#\n#####\n"), "unknown character ';'") == "2:3: error");
}

TEST_CASE("the settings' heading may have capitals, and a missing one is named") {
    const std::string grid = "#####\n#P.p#\n#####\n";
    CHECK(read(grid + "[Settings]\nname = 'Mine'\n").level.name == "Mine");
    CHECK(place_of(read(grid + "name = \"Mine\"\n"), "[settings]") == "4:1: error");
}

TEST_CASE("what is not a level gets a message that names the cause") {
    using namespace std::string_view_literals;
    const auto message_for = [](std::string_view bytes) { return describe(read(bytes).diagnostics()); };
    CHECK(mentions(message_for(""), "empty"));
    CHECK(mentions(message_for("; only a comment\n"), "no maze"));
    CHECK(mentions(message_for("\xFF\xFE#\0#\0"sv), "not UTF-8"));
    CHECK(mentions(message_for("###\n#\xE9#"), "maze.txt:2:2: error: this is not UTF-8"));
    CHECK(mentions(message_for("{\\rtf1 ###}"), "word processor"));
    CHECK(mentions(message_for("PK\3\4\0\0"sv), "word processor"));

    const ScratchFolder folder;
    CHECK(mentions(describe(read_level(folder.path()).diagnostics()), "folder"));
    CHECK(mentions(describe(read_level(folder / "gone.txt").diagnostics()), "cannot open"));
    std::ofstream(folder / "huge.txt") << "#";
    std::filesystem::resize_file(folder / "huge.txt", 2 * max_text_file_bytes);
    CHECK(mentions(describe(read_level(folder / "huge.txt").diagnostics()), "limit of 1 MiB"));
}

TEST_CASE("any name and extension will do") {
    const ScratchFolder folder;
    const Path file = folder / to_path("迷路 é.doc");
    write_atomically(file, small_berkeley);
    CHECK(load_level(file).level.name == "迷路 é");
}

TEST_CASE("Pac-Go pads short rows, takes the last start and treats strays as floor") {
    CHECK(wrapped_neighbour(read(small_pacgo).level.tiles, {0, 2}, Direction::left) == Cell{6, 2});
    const LevelReading maze = read("#######\n#P.C.P#\n#X ####\n#######\n");
    CHECK(maze.level.sub_start == centre_of({5, 1}));
    CHECK(maze.level.hunters.empty());
    CHECK(place_of(maze, "later 'P'") == "2:2: warning");
    CHECK(place_of(maze, "'C' means nothing") == "2:4: warning");
}

TEST_CASE("other formats need a start and an ordinary pearl") {
    CHECK(place_of(read("%%%%%\n%.1.%\n%%%%%\n"), "no start") == "1:1: error");
    CHECK(place_of(read("%%%%%\n%Po %\n%%%%%\n"), "no pearls") == "1:1: error");
    CHECK(read("#####\n#Pp0#\n#####\n").playable());
}

TEST_CASE("PacPac's sections place the actors and colour the walls") {
    const Level level = read(small_pacpac).level;
    CHECK(level.sub_start == centre_of({1, 1}));
    CHECK(level.tiles[{1, 1}] == Tile::pearl);
    CHECK(level.tiles[{1, 3}] == Tile::crystal);
    CHECK(level.hunters.at(1).species == test::species("iris"));
    CHECK(level.wall_colour == Colour{0, 128, 255});

    const std::string map = "map:\n11111\n10001\n11111\n\nstart_pos:\nyellow = (2, 2)\n\nsuperdots:\n";
    const LevelReading on_line = read(map + "(5, 2.5)\n");
    CHECK(on_line.level.tiles[{3, 1}] == Tile::crystal);
    CHECK(place_of(on_line, "in a wall") == "10:2: warning");
    CHECK(place_of(read(map + "(50, 2)\n"), "off the map") == "10:2: error");
    CHECK(place_of(read(map + "(3)\n"), "two numbers") == "10:1: error");
}

TEST_CASE("a format can be given") {
    CHECK(read_level_text("P...\n", "", LevelFormat::berkeley).figures.hunters == 0);
    CHECK(read("P...\n").figures.hunters == 4);
}

TEST_CASE("a level file of version 1 opens") {
    const LevelReading maze = load_level("tests/samples/level-1.txt");
    CHECK(maze.faults.empty());
    CHECK(maze.level.name == "Sample");
    CHECK(maze.settings.author == "A. Player");
    CHECK(maze.settings.rules == "easy");
    CHECK(with_changes(classic_rules(), maze.settings.overrides).lives == 7);
    CHECK(maze.level.wall_colour == Colour{0xFF, 0x98, 0x28});
    CHECK(maze.level.no_up_cells == std::vector<Cell>{{3, 3}});
    CHECK(maze.level.tiles[cell_of(maze.level.sub_start)] == Tile::pearl);
    CHECK(maze.level.tiles[{0, 0}] == Tile::top_left);
}
