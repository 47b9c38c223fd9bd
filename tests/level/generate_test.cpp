#include "pearlwake/level/generate.hpp"

#include <algorithm>
#include <set>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/coral.hpp"
#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/generator/reef.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/level/reading/reach.hpp"
#include "support/catch.hpp"

using namespace pearlwake;

namespace {

LevelReading generated(Seed seed, const ReefPlan& plan = {}) {
    return read_level_text(generate_maze(seed, plan), "generated");
}

// What keeps a reef from being fit to play, if anything does.
std::string design_flaw(const LevelReading& maze) {
    if (!maze.faults.empty()) return describe(maze.diagnostics());
    const Grid<Tile>& tiles = maze.level.tiles;
    const reading::Reach reach(maze.level);
    for (const Cell cell : reach.cells()) {
        if (exit_count(tiles, cell) < 2 && kind_of(tiles[cell]) != TileKind::portal) return "a dead end";
        if (reach.has({cell.x + 1, cell.y}) && reach.has({cell.x, cell.y + 1}) && reach.has({cell.x + 1, cell.y + 1})) {
            return "a wide corridor";
        }
    }
    const std::vector<CoralHead> heads = coral_heads(maze.level);
    for (const HunterStart& hunter : maze.level.hunters) {
        if (hunter.way_out.empty()) return "a hunter with no den";
        if (reach.steps_to(cell_of(hunter.way_out.back())) < 8) return "a den beside the start";
        for (const CoralHead& head : heads) {
            if (std::ranges::count(head.cells, cell_of(hunter.seat)) > 0) return "a den in a coral head";
        }
    }
    return "";
}

int longest_straight(const Grid<Tile>& tiles) {
    int longest = 0;
    for (const Cell first : tiles.cells()) {
        for (const Direction way : {Direction::right, Direction::down}) {
            int length = 0;
            while (tiles.contains(first.moved(way, length)) && is_pearl_or_crystal(tiles[first.moved(way, length)])) {
                longest = std::max(longest, ++length);
            }
        }
    }
    return longest;
}

std::string glyphs_of(const LevelReading& maze) {
    std::string glyphs;
    for (const Tile tile : maze.source.cells.values()) glyphs += info(tile).glyph;
    return glyphs;
}

const ReefPlan full_plan{.hunters = "BNICMYWQ", .crystals = 3, .currents = 4, .portal_pairs = 2, .cannons = 2};

}  // namespace

TEST_CASE("generated reefs of many sizes and plans pass the checks, with no dead end and their dens in the rock") {
    Random random{1};
    for (Seed seed = 0; seed < 200; ++seed) {
        const ReefPlan plan{.size = {random.between(19, 48), random.between(19, 32)},
                            .hunters = full_plan.hunters.substr(random.below(8)),
                            .currents = random.below(8),
                            .portal_pairs = random.below(4),
                            .cannons = random.below(3)};
        const LevelReading maze = generated(seed, plan);
        CAPTURE(seed);
        REQUIRE(design_flaw(maze).empty());
        REQUIRE(MazeSize{maze.figures.width, maze.figures.height} == plan.size);
        REQUIRE(maze.level.hunters.size() == plan.hunters.size());
    }
}

TEST_CASE("a reef of the usual size has about twenty heads of many shapes, ringed with pearls, and no long straight") {
    for (Seed seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        const Level level = generated(seed).level;
        const std::vector<CoralHead> heads = coral_heads(level);
        REQUIRE((heads.size() >= 14 && heads.size() <= 28));
        REQUIRE(longest_straight(level.tiles) <= 15);
        std::set<std::size_t> sizes;
        for (const CoralHead& head : heads) {
            REQUIRE((head.ring.size() >= 12 && head.ring.size() <= 26));
            REQUIRE(std::ranges::all_of(head.ring, [&](Cell cell) {
                return is_pearl_or_crystal(level.tiles[cell]) || cell == cell_of(level.sub_start);
            }));
            sizes.insert(head.cells.size());
        }
        REQUIRE(sizes.size() >= 4);
    }
}

TEST_CASE("a reef has what its plan asks for") {
    ReefPlan plan = full_plan;
    plan.name = "The \"Lair\"";
    plan.colour = Colour::hex(0x123456);
    const LevelReading maze = generated(7, plan);
    const std::string glyphs = glyphs_of(maze);
    for (const char glyph : plan.hunters) CHECK(std::ranges::count(glyphs, glyph) == 1);
    CHECK(maze.figures.crystals == 3);
    CHECK(std::ranges::count(glyphs, 'g') == 2);
    CHECK(maze.level.portals.size() == 4);
    const Grid<Tile>& tiles = maze.level.tiles;
    CHECK(Flood(tiles, Edges::stop).regions([&](Cell cell) { return is_one_way(tiles[cell]); }).size() == 4);
    CHECK(maze.level.name == plan.name);
    CHECK(maze.level.wall_colour == plan.colour);
}

TEST_CASE("the generator reaches the corners of its range and refuses what lies beyond") {
    for (const MazeSize size : {MazeSize{19, 19}, {19, 128}, {128, 19}, {128, 128}}) {
        CHECK(design_flaw(generated(5, {.size = size})).empty());
    }
    const ReefPlan crammed{{19, 19}, "BBBGGGQQ", 1000, 1000, 3, 1000};
    CHECK(design_flaw(generated(5, crammed)).empty());
    for (const ReefPlan& plan : {ReefPlan{.size = {18, 21}},
                                 {.size = {19, 18}},
                                 {.size = {129, 31}},
                                 {.size = {28, 129}},
                                 {.hunters = ""},
                                 {.hunters = "BNICBNICB"},
                                 {.hunters = "BP"},
                                 {.crystals = -1},
                                 {.portal_pairs = 4}}) {
        CHECK_THROWS_AS(generate_maze(5, plan), UsageError);
    }
}

TEST_CASE("hunters that steer as the crow flies seldom get lost in a reef, even among currents") {
    const auto lost_in = [](const Level& level) {
        generator::Reef reef{.tiles = level.tiles};
        for (const HunterStart& hunter : level.hunters) reef.doorsteps.push_back(cell_of(hunter.way_out.back()));
        return generator::lost_chases(reef);
    };
    int worst = 0;
    for (Seed seed = 0; seed < 150; ++seed) worst = std::max(worst, lost_in(generated(seed, {.currents = 10}).level));
    CHECK(worst <= 8);

    // The only way from the den's loop to the far pearls starts out away from them.
    CHECK(lost_in(load_level_text("#####################\n"
                                  "#...................#\n"
                                  "#.#################.#\n"
                                  "#.#...#...........#.#\n"
                                  "#...#.#.#########.#.#\n"
                                  "###...#.....P.......#\n"
                                  "####-################\n"
                                  "####B################\n"
                                  "#####################\n")
                      .level) > 10);
}

TEST_CASE("seeds give different reefs") {
    std::set<std::string> seen;
    for (Seed seed = 0; seed < 20; ++seed) seen.insert(glyphs_of(generated(seed)));
    CHECK(seen.size() == 20);
}

// The daily challenge and the Dive depend on these.
TEST_CASE("a seed gives the same reef in every build") {
    CHECK(hash_text(glyphs_of(generated(1))) == 0xBF72B4CEBD13636U);
    CHECK(hash_text(glyphs_of(generated(20270104, full_plan))) == 0x1013A2C314474F20U);
    CHECK(hash_text(glyphs_of(generated(~Seed{0}, {.size = {61, 40}}))) == 0xBAF0FD111EC96AD8U);
}
