#include "pearlwake/level/generate.hpp"

#include <set>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/read_level.hpp"
#include "support/catch.hpp"

using namespace pearlwake;

namespace {

// What keeps a maze from looking designed, if anything does.
std::string design_flaw(const LevelReading& maze) {
    if (!maze.faults.empty()) return describe(maze.diagnostics());
    const Grid<Tile>& tiles = maze.level.tiles;
    const auto mirrored = [](Tile tile) { return is_wall(tile) ? Tile::wall : tile; };
    Flood corridors(tiles, Edges::wrap);
    bool has_tunnel = false;
    for (const Cell cell :
         corridors.spread({cell_of(maze.level.sub_start)}, [&](Cell next) { return is_ever_open(tiles[next]); })) {
        if (exit_count(tiles, cell) < 2) return "a dead end";
        if (corridors.has({cell.x + 1, cell.y}) && corridors.has({cell.x, cell.y + 1}) &&
            corridors.has({cell.x + 1, cell.y + 1})) {
            return "a wide corridor";
        }
        has_tunnel = has_tunnel || cell.x == 0;
    }
    for (const Cell cell : tiles.cells()) {
        if (mirrored(tiles[cell]) != mirrored(tiles[{tiles.width() - 1 - cell.x, cell.y}])) return "not symmetric";
    }
    if (!has_tunnel) return "no tunnel";
    if (maze.figures.crystals != 4 || maze.figures.hunters != 4) return describe(maze.figures);
    return std::ranges::any_of(maze.level.hunters, [](const auto& hunter) { return hunter.way_out.empty(); }) ? "no den"
                                                                                                              : "";
}

std::uint64_t grid_hash(Seed seed, MazeSize size) {
    const LevelReading maze = load_level_text(generate_maze(seed, size));
    std::string glyphs;
    for (const Tile tile : maze.source.cells.values()) glyphs += info(tile).glyph;
    return hash_text(glyphs);
}

void check_seeds(Seed count, int most_spare) {
    Random random{1};
    for (Seed seed = 0; seed < count; ++seed) {
        const int spare = seed % 20 == 0 ? most_spare : 16;
        const MazeSize size{19 + random.below(spare), 21 + random.below(spare)};
        const LevelReading maze = read_level_text(generate_maze(seed, size), "generated");
        CAPTURE(seed, size.width, size.height);
        REQUIRE(design_flaw(maze).empty());
        REQUIRE((maze.figures.width == size.width && maze.figures.height == size.height));
    }
}

}  // namespace

TEST_CASE("a thousand generated mazes pass the checks and look designed") {
    check_seeds(1000, 108);
}

TEST_CASE("the generator reaches the corners of its range and refuses what lies beyond") {
    for (const MazeSize size : {MazeSize{19, 21}, {19, 128}, {128, 21}, {128, 128}}) {
        CHECK(design_flaw(read_level_text(generate_maze(5, size), "generated")).empty());
    }
    for (const MazeSize size : {MazeSize{18, 21}, {19, 20}, {129, 31}, {28, 129}}) {
        CHECK_THROWS_AS(generate_maze(5, size), UsageError);
    }
}

TEST_CASE("seeds give different mazes") {
    std::set<std::uint64_t> seen;
    for (Seed seed = 0; seed < 20; ++seed) seen.insert(grid_hash(seed, {}));
    CHECK(seen.size() == 20);
}

// The daily challenge depends on these.
TEST_CASE("a seed gives the same maze in every build") {
    CHECK(grid_hash(1, {}) == 0xAAAE8A122D919B40U);
    CHECK(grid_hash(20270104, {19, 21}) == 0x8C572E761ECF7BD5U);
    CHECK(grid_hash(~Seed{0}, {61, 40}) == 0xE5F35C5A518DD148U);
}
