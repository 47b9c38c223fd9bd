#include <set>

#include "level/mazes.hpp"
#include "pearlwake/level/flood.hpp"

using namespace pearlwake;
using namespace pearlwake::test;

TEST_CASE("a maze's marks and shape resolve to its places") {
    const LevelReading maze = load_level(test_maze_file);
    const Level& level = maze.level;
    CHECK(describe(maze.figures) == "36 x 21, 240 pearls, 4 crystals, 4 hunters");
    CHECK(level.sub_start == Pixel{143, 132});
    CHECK(level.treasure_place == Pixel{151, 76});
    CHECK(level.no_up_cells.size() == 2);
    CHECK(level.slow_cells.size() == 10);
    const std::vector<Pixel> way_out{{47, 124}};
    CHECK(level.hunters ==
          std::vector<HunterStart>{{test::species("bosun"), {47, 124}, {47, 148}, true, way_out, {33, -4}},
                                   {test::species("nettle"), {47, 148}, {47, 148}, true, way_out, {2, -4}},
                                   {test::species("iris"), {31, 148}, {31, 148}, true, way_out, {35, 21}},
                                   {test::species("cinque"), {63, 148}, {63, 148}, true, way_out, {0, 21}}});

    SECTION("even without its marks") {
        std::string bare = picture_of(level.tiles);
        CHECK(read(bare).level.hunters == level.hunters);
        CHECK(read(bare).level.sub_start == level.sub_start);
    }
}

TEST_CASE("a bare grid gets four hunters at a fair distance") {
    const Level level = load_level_text("(=======)\n|.......|\n|.<===>.|\n|.......|\n[=======]\n").level;
    REQUIRE(level.hunters.size() == 4);
    for (const HunterStart& hunter : level.hunters) {
        CHECK(hunter.way_out.empty());
        CHECK(hunter.start == hunter.seat);
        CHECK(hunter.start == centre_of(cell_of(hunter.start)));
        CHECK(cell_of(hunter.start).y != cell_of(level.sub_start).y);
    }
}

TEST_CASE("a den may open on any side") {
    const Level level = load_level_text("#######\n#P.##G#\n#..-00#\n#..####\n#######\n[settings]\n").level;
    CHECK(level.hunters.at(0).way_out == std::vector<Pixel>{centre_of({5, 2}), centre_of({2, 2})});
}

TEST_CASE("the four personalities come first, and repeat") {
    std::string kinds;
    for (const HunterStart& hunter : load_level_text("#P.GGWGGGG#\n[settings]\n").level.hunters) {
        kinds += species_names[index_of(hunter.species)].front();
    }
    CHECK(kinds == "bnicwbn");
}

TEST_CASE("the switch links the first of each pair of portals to the second of the next") {
    std::vector<int> partners;
    for (const Portal& portal : load_level_text("#P.!{0{0}0}0~0~#\n[settings]\n").level.portals) {
        partners.insert(partners.end(), {portal.partner[0], portal.partner[1]});
    }
    CHECK(partners == std::vector{1, 3, 0, 4, 3, 5, 2, 0, 5, 1, 4, 2});
}

TEST_CASE("the shipped mazes have no fault, and use the whole alphabet between them") {
    std::set<Tile> used;
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator("data/mazes")) {
        const LevelReading maze = read_level(entry.path());
        CHECK(describe(maze.diagnostics()).empty());
        used.insert(maze.source.cells.values().begin(), maze.source.cells.values().end());
        ++count;
    }
    CHECK(count >= 6);
    std::string unused;
    for (const TileInfo& row : all_tiles) {
        if (!used.contains(row.tile)) unused += row.glyph;
    }
    CHECK(unused == "");  // NOLINT(readability-container-size-empty): shows the characters
}
