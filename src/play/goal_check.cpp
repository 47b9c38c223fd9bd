#include "pearlwake/play/goal_check.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "pearlwake/level/flood.hpp"

namespace pearlwake::play {
namespace {

// Those who must be beaten.
std::vector<ActorId> quarry_in(const Arena& arena) {
    std::vector<ActorId> quarry;
    for (ActorId hunter = 0; hunter < std::ssize(arena.level().hunters); ++hunter) {
        if (info(arena.rules().goal).is_quarry(arena.species(hunter))) {
            quarry.push_back(hunter);
        }
    }
    return quarry;
}

// Gates are left out of account, since a hunter may come out through one.
std::optional<Cell> home_walled_off(const Arena& arena, const std::vector<ActorId>& quarry) {
    const Grid<Tile>& tiles = arena.level().tiles;
    std::vector<Cell> floor = arena.floor();
    std::erase_if(floor, [&](Cell cell) { return !tiles.contains(cell); });
    Flood connected(tiles, Edges::wrap);
    connected.spread(floor, [&](Cell cell) {
        return arena.can_reach(cell) || (is_ever_open(tiles[cell]) && kind_of(tiles[cell]) != TileKind::lock);
    });
    for (const ActorId hunter : quarry) {
        const Cell home = cell_of(arena.home(hunter));
        if (!connected.has(home) && !info(arena.species(hunter)).crosses_rock) return home;
    }
    return {};
}

// Crystals come back when the pearls run out. A game without end is asked only for its first level.
bool crystals_work(const Arena& arena, int start_level) {
    const Rules& rules = arena.rules();
    for (int level = start_level; level < start_level + std::max(rules.levels_to_win, 1); ++level) {
        if (rules.hiding_time.at(level) == 0) return false;
    }
    return std::ranges::count(arena.level().tiles.values(), Tile::crystal) > 0;
}

std::optional<std::string> why_boss_is_safe(const Arena& arena, int bosses, int start_level) {
    if (crystals_work(arena, start_level)) return {};
    const Rules& rules = arena.rules();
    const auto cannons = std::ranges::count_if(arena.cannons(), [&](Cell cell) { return arena.can_reach(cell); });
    if (cannons == 0) {
        return "nothing can hurt the boss, so the maze cannot be won; put a cannon ('g') where Pip can reach it, or a "
               "crystal ('p') with a hiding_time above zero";
    }
    const auto shots = cannons * rules.cannon_shots;
    const int hits = bosses * rules.boss_hits;
    if (rules.cannon_return_time > 0 || shots >= hits) return {};
    return fmt::format(
        "beating the boss takes {} hits and the cannons hold only {}, so the maze cannot be won; add "
        "cannons ('g') or a crystal ('p'), or set cannon_return_time",
        hits, shots);
}

}  // namespace

std::optional<std::string> why_unwinnable(const Arena& arena, int start_level, bool maze_asks_for_goal) {
    const GoalInfo& goal = maze_asks_for_goal ? info(arena.rules().goal) : arena.goal();
    if (goal.needs_pearls) return {};
    const std::vector<ActorId> quarry = quarry_in(arena);
    if (quarry.empty()) {
        const SpeciesInfo& boss = *std::ranges::find(all_species, true, &SpeciesInfo::is_boss);
        return goal.needs_bosses
                   ? fmt::format("the goal is to beat {}, who is not in the maze; add a '{}'", boss.title, boss.glyph)
                   : "the goal is to catch the hunters, but the maze has none; add a 'G'";
    }
    if (const auto home = home_walled_off(arena, quarry)) {
        return fmt::format(
            "the hunter in column {}, row {} of the maze must be beaten, but is walled off from Pip; "
            "open a way to it or move it",
            home->x + 1, home->y + 1);
    }
    if (!goal.needs_bosses) return {};
    return why_boss_is_safe(arena, static_cast<int>(quarry.size()), start_level);
}

}  // namespace pearlwake::play
