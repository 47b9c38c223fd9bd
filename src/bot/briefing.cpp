#include "pearlwake/bot/briefing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/game/sight.hpp"
#include "pearlwake/rules/keys.hpp"

namespace pearlwake::bot {
namespace {

std::string json_text(const nlohmann::json& json) {
    return json.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

bool is_lit(const World& world, const Arena& arena, Cell cell) {
    return arena.rules().sight == 0 || is_sub_within(world, cell, arena.rules().sight);
}

// Whoever is in a tunnel beyond the edge counts as at its mouth.
std::string cell_text(const Arena& arena, Cell cell) {
    return fmt::format("[{},{}]", std::clamp(cell.x, 0, arena.width() - 1), std::clamp(cell.y, 0, arena.height() - 1));
}

// Every wall is '#'. In the dark, floor that cannot be seen is '?'.
std::string rows_text(const World& world, const Arena& arena) {
    std::string text;
    text.reserve(static_cast<std::size_t>(arena.width() + 3) * arena.height());
    for (int y = 0; y < arena.height(); ++y) {
        text += y == 0 ? "\"" : ",\"";
        for (int x = 0; x < arena.width(); ++x) {
            const Tile tile = arena.place({x, y}).tile;
            text += is_wall(tile)                   ? '#'
                    : !is_lit(world, arena, {x, y}) ? '?'
                                                    : info(tile_now(world, arena, {x, y})).glyph;
        }
        text += '"';
    }
    return text;
}

std::string_view state_of(const Mind& mind) {
    if (mind.is_homebound()) return "caught";
    if (mind.state != HunterState::outside) return "den";
    if (mind.hiding) return "hiding";
    return mind.stun == Stun::dazzled ? "dazzled" : "hunting";
}

std::string hunters_text(const World& world, const Arena& arena) {
    std::string text;
    for (const ActorId hunter : world.hunters()) {
        const Mind& mind = world.minds[hunter];
        if (mind.state == HunterState::gone || !is_lit(world, arena, world.cell(hunter))) continue;
        fmt::format_to(
            std::back_inserter(text), R"({}{{"name":"{}","cell":{},"heading":"{}","state":"{}","wounds":{}}})",
            text.empty() ? "" : ",", info(mind.species).name, cell_text(arena, world.cell(hunter)),
            direction_names[index_of(world.motion[hunter].heading)], state_of(mind), world.memories[hunter].wounds);
    }
    return text;
}

std::string portals_text(const World& world, const Arena& arena) {
    std::vector<std::string> links;
    for (const Portal& portal : arena.level().portals) {
        const Cell twin = arena.portal_exit(world, portal.cell);
        if (!is_lit(world, arena, portal.cell) || !is_lit(world, arena, twin)) continue;
        links.push_back(fmt::format("[{},{}]", cell_text(arena, portal.cell), cell_text(arena, twin)));
    }
    return fmt::to_string(fmt::join(links, ","));
}

std::string offers_text(const World& world, const Arena& arena) {
    if (world.phase != Phase::choosing) return {};
    nlohmann::json offers;
    for (int offer = 0; offer < fittings_offered; ++offer) {
        const Fitting& fitting = arena.dive()->fittings[world.offers[offer]];
        offers[std::string(direction_names[index_of(offer_directions[offer])])] = {{"name", fitting.name},
                                                                                   {"help", fitting.help}};
    }
    return R"("offers":)" + json_text(offers) + ",";
}

}  // namespace

std::string maze_line(std::string_view type, const World& world, const Arena& arena) {
    // A rule's written value is JSON as well as TOML.
    std::vector<std::string> rules;
    for (const RuleKey& key : rule_keys()) {
        rules.push_back(fmt::format(R"("{}":{})", key.name, write_value(key, key.get(arena.rules()))));
    }
    return fmt::format(R"({{"type":"{}","name":{},"width":{},"height":{},"rows":[{}],"rules":{{{}}}}})"
                       "\n",
                       type, json_text(arena.level().name), arena.width(), arena.height(), rows_text(world, arena),
                       fmt::join(rules, ","));
}

std::string state_line(const World& world, const Arena& arena, Ways legal) {
    std::vector<std::string> ways;
    for (const Direction way : all_directions) {
        if (legal.has(way)) ways.push_back(fmt::format(R"("{}")", direction_names[index_of(way)]));
    }
    std::vector<std::string> wake;
    for (int bead = 1; bead <= world.wakes[first_sub].beads; ++bead) {
        wake.push_back(cell_text(arena, cell_of(world.trails[first_sub].bead(bead))));
    }
    std::vector<std::string> friends;
    for (const ActorId sub : world.subs()) {
        if (sub != first_sub) friends.push_back(cell_text(arena, world.cell(sub)));
    }
    const bool shows_prize = world.is_present(treasure_id) && is_lit(world, arena, world.cell(treasure_id));
    return fmt::format(
        R"({{"type":"state","legal":[{}],{}"tick":{},"score":{},"lives":{},"level":{},"cell":{},"heading":"{}",)"
        R"("wake":[{}],"shots":{},"hiding_ticks":{},"treasure":{},"hunters":[{}],"subs":[{}],"portals":[{}],"rows":[{}]}})"
        "\n",
        fmt::join(ways, ","), offers_text(world, arena), world.ticks_played, world.score, world.lives, world.level,
        cell_text(arena, world.cell(first_sub)), direction_names[index_of(world.motion[first_sub].heading)],
        fmt::join(wake, ","), world.ammo[first_sub], world.hiding_left,
        shows_prize ? cell_text(arena, world.cell(treasure_id)) : "null", hunters_text(world, arena),
        fmt::join(friends, ","), portals_text(world, arena), rows_text(world, arena));
}

std::string outcome_line(const World& world, bool won) {
    return fmt::format(R"({{"type":"end","outcome":"{}","score":{},"cleared":{},"deaths":{},"tick":{}}})"
                       "\n",
                       won                ? "won"
                       : world.lives == 0 ? "lost"
                                          : "unfinished",
                       world.score, world.levels_cleared, world.deaths, world.ticks_played);
}

}  // namespace pearlwake::bot
