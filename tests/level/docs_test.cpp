#include "level/mazes.hpp"

using namespace pearlwake;
using namespace pearlwake::test;

TEST_CASE("the docs show every tile, and their example plays") {
    const std::string page = read_text("docs/level-format.md");
    for (const TileInfo& row : all_tiles) {
        CAPTURE(row.name);
        CHECK(mentions(page, ".png) | " + std::string(row.name) + " |"));
    }
    const std::size_t start = page.find("```\n") + 4;
    const LevelReading example = read(page.substr(start, page.find("```", start) - start));
    CHECK(describe(example.diagnostics()).empty());
    CHECK(example.level.name == "First");
}
