#include <fmt/format.h>

#include <utility>

#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "view/sample_game.hpp"

using namespace pearlwake;
using namespace pearlwake::view;

namespace {

// Every name in sprites.hpp, and the sprites of every tile and species.
std::vector<std::pair<std::string, Frames>> all_frames() {
    std::vector<std::pair<std::string, Frames>> all;
    const std::string header = read_text("include/pearlwake/view/sprites.hpp");
    for (std::size_t at = header.find("{\""); at != std::string::npos; at = header.find("{\"", at + 1)) {
        const std::string name = header.substr(at + 2, header.find('"', at + 2) - at - 2);
        all.emplace_back(name, sheet().named(name));
    }
    for (const TileInfo& row : all_tiles) all.emplace_back(row.name, sheet().tile(row.tile));
    for (const SpeciesInfo& row : all_species) all.emplace_back(row.name, sheet().figure(static_cast<Species>(row.id)));
    return all;
}

}  // namespace

TEST_CASE("every tile, species and named sprite has a drawing in the tileset") {
    const Theme& theme = test::reef_theme();
    for (const auto& [name, frames] : all_frames()) {
        INFO(name);
        REQUIRE(frames.count > 0);
        for (int index = 0; index < frames.count; ++index) {
            const platform::Rect area = theme.area_of(frames[index]);
            REQUIRE((area.within(theme.tileset.bounds()) == area));
            CHECK(platform::inked_bounds(platform::scaled(theme.tileset, area, area.size())).empty() ==
                  (name == "empty"));
        }
    }
}

TEST_CASE("the docs give each tile its own character") {
    const std::string page = read_text("docs/level-format.md");
    for (const TileInfo& row : all_tiles) {
        INFO(row.name);
        const std::size_t name = page.find(fmt::format(".png) | {} |", row.name));
        REQUIRE(name != std::string::npos);
        if (row.glyph != '|') CHECK(page[page.rfind("` | ![]", name) - 1] == row.glyph);
    }
}
