#include "pearlwake/level/write_level.hpp"

#include "level/mazes.hpp"
#include "pearlwake/level/file_watch.hpp"

using namespace pearlwake;
using namespace pearlwake::test;

TEST_CASE("joining chooses every end, corner, T and cross") {
    const LevelReading maze = read("%%%%%%%%%\n%P..%...%\n%.%...%.%\n%%%%..%%%\n%.%..%..%\n%%%%%%%%%\n");
    CHECK(picture_of(converted(maze).cells) == "(===s===)\n|P..v...|\n|.^...^.|\nf=+>..[=q\n|.|..^..|\n[=z==z==]\n");
}

TEST_CASE("a block of walls is joined as an outline") {
    const LevelReading maze = read("P......\n.###.#.\n.###...\n.###.##\n.......\n[settings]\nwalls = \"join\"\n");
    CHECK(picture_of(converted(maze).cells) == "P......\n.(=).@.\n.|0|...\n.[=].<=\n.......\n");
}

TEST_CASE("random files keep their meaning when converted, and converting again changes nothing") {
    constexpr std::array<std::pair<LevelFormat, std::string_view>, 3> kinds{{
        {LevelFormat::berkeley, "%%%% ....oPG2"},
        {LevelFormat::pacgo, "#### ....XPG-"},
        {LevelFormat::alphabet, "0000........p#udl1=|(]s+@--PGBWFhH!RU5g"},
    }};
    Random random{7};
    int playable = 0;
    for (int round = 0; round < 900; ++round) {
        const auto& [format, glyphs] = kinds[round % kinds.size()];
        const std::string text = random_grid(random, glyphs);
        CAPTURE(text);
        const LevelReading first = read_level_text(text, "maze.txt", format);
        if (!first.playable()) continue;
        ++playable;
        const std::string written = write_level(converted(first));
        const LevelReading second = read(written);
        REQUIRE(second.playable());
        REQUIRE(second.figures == first.figures);
        REQUIRE(second.level == first.level);
        REQUIRE(write_level(converted(second)) == written);
    }
    CHECK(playable > 200);
}

TEST_CASE("PacPac's pearls under the actors survive converting") {
    const LevelReading first = read("map:\n11111\n10001\n11111\n\nstart_pos:\nyellow = (2, 2)\nred = (4, 2)\n");
    CHECK(read(write_level(converted(first))).level == first.level);
    CHECK(first.figures.pearls == 3);
}

TEST_CASE("writing keeps comments and settings as they were typed") {
    for (const char* file : {test_maze_file, "tests/samples/level-1.txt"}) {
        CHECK(write_level(load_level(file).source) == read_text(file));
    }
    CHECK(write_level(read("A title\n#.0#\n[settings] # mine\nname = 'x'").source) ==
          "; A title\n#.0#\n; mine\n\n[settings]\nname = 'x'\n");
}

TEST_CASE("a setting changes without disturbing the others") {
    LevelSource source{.settings = "; note\nname = 'Old'  # why\nrules = \"easy\"\n\n[overrides]\nlives = 1\n"};
    set_setting(source, "name", toml_string("A \"new\" one"));
    set_setting(source, "rules", "");
    set_setting(source, "wall_colour", toml_colour({1, 2, 255}));
    CHECK(source.settings ==
          "; note\nname = \"A \\\"new\\\" one\"  # why\nwall_colour = \"#0102ff\"\n\n[overrides]\nlives = 1\n");
    source.settings = "name = ";
    CHECK_FALSE(set_setting(source, "rules", "1"));
}

TEST_CASE("a watch reports each save once, also one made by renaming") {
    const ScratchFolder folder;
    const Path file = folder / "maze.txt";
    FileWatch watch(file);
    FileWatch::Clock::time_point now;
    const auto changes_in_half_a_second = [&] {
        int changes = 0;
        for (int look = 0; look < 5; ++look) changes += watch.changed(now += FileWatch::interval) ? 1 : 0;
        return changes;
    };
    CHECK(changes_in_half_a_second() == 0);
    for (const char* text : {"one", "another"}) {
        write_atomically(file, text);
        CHECK(changes_in_half_a_second() == 1);
    }
    std::filesystem::remove(file);
    CHECK(changes_in_half_a_second() == 1);
}
