// Makes reefs until one is fit to play, and writes it. The daily challenge depends on every choice in this folder.
#include "pearlwake/level/generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "pearlwake/base/limits.hpp"
#include "pearlwake/base/toml_source.hpp"
#include "pearlwake/level/generator/choice.hpp"
#include "pearlwake/level/generator/reef.hpp"
#include "pearlwake/level/join.hpp"
#include "pearlwake/level/write_level.hpp"

namespace pearlwake {
namespace {

using generator::Reef;

constexpr std::size_t most_planned_hunters = 8;
constexpr int most_portal_pairs = 3;

void check_plan(const ReefPlan& plan) {
    const MazeSize size = plan.size;
    const MazeSize least = least_generated_size;
    if (size.width < least.width || size.height < least.height || std::max(size.width, size.height) > max_maze_side) {
        throw UsageError(fmt::format("a generated maze is from {}x{} to {}x{} cells, not {}x{}", least.width,
                                     least.height, max_maze_side, max_maze_side, size.width, size.height));
    }
    const auto is_hunter = [](char glyph) { return is_hunter_mark(tile_for(glyph).value_or(Tile::empty)); };
    if (plan.hunters.empty() || plan.hunters.size() > most_planned_hunters ||
        !std::ranges::all_of(plan.hunters, is_hunter)) {
        throw UsageError(fmt::format("a generated maze takes the tiles of 1 to {} hunters, not '{}'",
                                     most_planned_hunters, plan.hunters));
    }
    if (plan.portal_pairs > most_portal_pairs ||
        std::min({plan.crystals, plan.currents, plan.portal_pairs, plan.cannons}) < 0) {
        throw UsageError(
            fmt::format("a generated maze has 0 to {} pairs of portals, and no count below 0", most_portal_pairs));
    }
}

std::optional<Reef> try_reef(const ReefPlan& plan, Random& random) {
    std::vector<Tile> hunters;
    for (const char glyph : plan.hunters) hunters.push_back(tile_for(glyph).value_or(Tile::hunter));

    generator::Blocks blocks = generator::outline(plan.size, random);
    if (!generator::grow_heads(blocks, random)) return {};
    Reef reef = generator::carve(blocks, plan.size);
    if (!dig_dens(reef, hunters, random) || !dig_portals(reef, plan.portal_pairs, random)) return {};
    dig_tunnels(reef, random);
    lay_currents(reef, plan.currents, random);
    if (!place_things(reef, plan, random)) return {};
    return reef;
}

// Each reef that is turned down lowers the bar, so that a plan full of currents still ends.
Reef fit_reef(const ReefPlan& plan, Random& random) {
    for (int bar = 3;;) {
        std::optional<Reef> reef = try_reef(plan, random);
        if (!reef) continue;
        if (lost_chases(*reef) <= bar) return std::move(*reef);
        bar += 1 + (plan.size.width * plan.size.height / 1000);
    }
}

}  // namespace

std::string ReefPlan::named_hunter_glyphs() {
    std::string glyphs;
    for (const SpeciesInfo& row : all_species) {
        if (row.is_named) glyphs += row.glyph;
    }
    return glyphs;
}

std::string generate_maze(Seed seed, const ReefPlan& plan) {
    check_plan(plan);
    Random random{seed};
    const Colour colour = plan.colour.value_or(generator::any_of(wall_palette, random).colour);
    const Reef reef = fit_reef(plan, random);

    LevelSource source{.cells = joined_walls(reef.tiles), .remarks = legend_remarks()};
    if (plan == ReefPlan{.size = plan.size}) {
        source.remarks.insert(source.remarks.begin(), {0, fmt::format("; pearlwake generate --seed {} --size {}x{}",
                                                                      seed, plan.size.width, plan.size.height)});
    }
    source.settings =
        fmt::format("version = {}\nname = {}\nwall_colour = {}\npearls_under = \"{}\"\n", level_format_version,
                    toml_string(plan.name.empty() ? fmt::format("Reef {}", seed) : plan.name), toml_colour(colour),
                    info(Tile::treasure).glyph);
    return write_level(source);
}

}  // namespace pearlwake
