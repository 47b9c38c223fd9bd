// The faults that only show in the maze as a whole.
#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/join.hpp"
#include "pearlwake/level/reading/draft.hpp"
#include "pearlwake/level/reading/reach.hpp"
#include "pearlwake/level/reading/territory.hpp"

namespace pearlwake::reading {
namespace {

void check_pearls(Draft& draft, const Reach& reach) {
    const Grid<Tile>& tiles = draft.level.tiles;
    // Only in the alphabet is a crystal a crystal.
    if (draft.figures.pearls == 0 && (draft.figures.crystals == 0 || draft.format != LevelFormat::alphabet)) {
        const char pearl = draft.format == LevelFormat::pacpac ? '0' : '.';
        draft.report(Severity::error, draft.line_of_row.front(), 1,
                     fmt::format("the maze has no pearls, so there is nothing to gather; add some ('{}')", pearl));
    }
    const auto is_cut_off = [&](Cell cell) { return is_ever_open(tiles[cell]) && !reach.has(cell); };
    for (std::vector<Cell>& cells : Flood(tiles, Edges::wrap).regions(is_cut_off)) {
        const bool is_locked =
            std::ranges::any_of(cells, [&](Cell cell) { return kind_of(tiles[cell]) == TileKind::lock; });
        std::erase_if(cells, [&](Cell cell) { return !is_pearl_or_crystal(tiles[cell]); });
        if (cells.empty()) continue;
        std::ranges::sort(cells, {}, [](Cell cell) { return std::pair{cell.y, cell.x}; });
        const bool is_one = cells.size() == 1;
        const char* only_one = tiles[cells.front()] == Tile::crystal ? "this crystal" : "this pearl";
        draft.report(Severity::error, cells,
                     fmt::format("Pip cannot reach {}; {}, or remove {}",
                                 is_one ? only_one : fmt::format("these {} pearls", cells.size()),
                                 is_locked ? "put the door's key where he can get it" : "open a way in",
                                 is_one ? "it" : "them"));
    }
}

void check_keys(Draft& draft, const Reach& reach) {
    for (unsigned colour = 0; colour < 3; ++colour) {
        const TileInfo& key = all_tiles[index_of(Tile::key_1) + colour];
        const TileInfo& lock = all_tiles[index_of(Tile::lock_1) + colour];
        const std::vector<Cell> keys = draft.cells_of(key.tile);
        const std::vector<Cell> locks = draft.cells_of(lock.tile);
        const auto finds_key = [&](const auto& with) {
            return std::ranges::any_of(keys, [&](Cell cell) { return with.has(cell); });
        };
        if (locks.empty() && !keys.empty()) {
            draft.report(Severity::warning, keys,
                         fmt::format("this key opens nothing; add a {} ('{}')", lock.name, lock.glyph));
        } else if (!locks.empty() && keys.empty()) {
            draft.report(Severity::warning, locks,
                         fmt::format("this door never opens; add a {} ('{}')", key.name, key.glyph));
        } else if (!keys.empty() && !finds_key(reach)) {
            const bool behind_own_door = finds_key(Territory(draft.level, 1 << colour));
            draft.report(behind_own_door ? Severity::error : Severity::warning, keys,
                         behind_own_door ? "this key is locked behind its own door; move it in front of the door"
                                         : "Pip can never get this key, so its door never opens; move it");
        }
    }
}

void check_mechanisms(Draft& draft, const Reach& reach) {
    const std::vector<Cell> switches = draft.cells_of(Tile::portal_switch);
    if (!switches.empty() && draft.level.portals.size() < 4) {
        draft.report(Severity::warning, switches, "this switch changes nothing; it needs two pairs of portals");
    }
    if (draft.level.portals.empty() && std::ranges::none_of(draft.level.tiles.values(), is_one_way)) return;
    // Measured against the nearest pearl, not the start: a start that he leaves for good through a gate is no trap.
    const auto pearl =
        std::ranges::find_if(reach.cells(), [&](Cell cell) { return is_pearl_or_crystal(draft.level.tiles[cell]); });
    if (pearl == reach.cells().end()) return;
    for (const Cell cell : Territory(draft.level).traps(*pearl)) {
        draft.report(Severity::warning, {cell},
                     "past here Pip is trapped, with no way back to the other pearls; add a way out");
    }
}

void check_hunters(Draft& draft, const Reach& reach) {
    const Grid<Tile>& tiles = draft.level.tiles;
    Flood connected(tiles, Edges::wrap);
    connected.spread(reach.cells(), [&](Cell cell) { return is_ever_open(tiles[cell]); });
    for (const HunterStart& hunter : draft.level.hunters) {
        const Cell cell = cell_of(hunter.start);
        if (connected.has(cell) || !hunter.way_out.empty() || info(hunter.species).crosses_rock) continue;
        draft.report(Severity::warning, {cell}, "this hunter is walled off from Pip; give it a door or move it");
    }
}

// 'g' and 'p' are tiles too, so a slip of the shift key is no unknown character.
void check_small_letters(Draft& draft, const Reach& reach) {
    std::vector<Cell> cannons = draft.cells_of(Tile::cannon);
    std::erase_if(cannons, [&](Cell cell) { return reach.has(cell); });
    if (!cannons.empty()) {
        draft.report(Severity::warning, cannons,
                     "'g' is a bubble cannon, and Pip cannot reach this one; a hunter is a capital 'G'");
    }
    if (const std::vector<Cell> currents = draft.cells_of(TileKind::current); currents.size() == 1) {
        const TileInfo& tile = info(draft.source.cells[currents.front()]);
        draft.report(Severity::warning, currents,
                     fmt::format("'{}' is a {}, and the only one; if it is a slip of the shift key, mend it",
                                 tile.glyph, tile.name));
    }
    const std::vector<Cell> crystals = draft.cells_of(Tile::crystal);
    if (draft.format != LevelFormat::alphabet || crystals.empty() || !draft.cells_of(Tile::sub).empty()) return;
    // A grid with no marks at all, and its crystals in pairs, is meant as it stands.
    if (crystals.size() % 2 == 0 && cells_where(draft.source.cells, is_hunter_mark).empty()) return;
    const Cell guess = cell_of(draft.level.sub_start);
    draft.report(Severity::warning,
                 {std::ranges::min(crystals, {}, [&](Cell cell) { return squared_distance(cell, guess); })},
                 "'p' is a crystal, and Pip's start is only guessed; mark it with a capital 'P'");
}

void check_openings(Draft& draft, const Reach& reach) {
    const Grid<Tile>& tiles = draft.level.tiles;
    // One uneven row shifts the whole right edge.
    if (std::ranges::count(draft.garbled.values(), 1) >= tiles.width()) return;
    for (const Cell cell : reach.cells()) {
        for (const Direction way : all_directions) {
            if (tiles.contains(cell.moved(way)) || draft.garbled[cell] != 0) continue;
            if (is_ever_open(tiles[wrapped_neighbour(tiles, cell, way)])) continue;
            draft.report(Severity::warning, {cell},
                         "this opening has no partner on the far edge, so it acts as a wall; open that or close this");
        }
    }
}

// A line may also run off the edge, or end at a door or a thick wall.
bool is_met(const Draft& draft, Cell cell, Direction way) {
    const Cell next = cell.moved(way);
    if (!draft.garbled.contains(next) || draft.garbled[cell] != 0 || draft.garbled[next] != 0) return true;
    const Tile tile = draft.level.tiles[next];
    const TileKind kind = kind_of(tile);
    return reach_of(tile).has(opposite(way)) || kind == TileKind::thick_wall || kind == TileKind::curtain ||
           kind == TileKind::lock || is_one_way(tile);
}

void check_joints(Draft& draft) {
    const Grid<Tile>& tiles = draft.level.tiles;
    for (const Cell cell : tiles.cells()) {
        const Ways ways = reach_of(tiles[cell]);
        Ways fitting;
        Ways loose;
        if (ways.empty()) continue;
        for (const Direction way : all_directions) {
            const Cell next = cell.moved(way);
            if (ways.has(way) && !is_met(draft, cell, way)) {
                loose = loose.with(way);
            } else if (ways.has(way) || (tiles.contains(next) && reach_of(tiles[next]).has(opposite(way)))) {
                fitting = fitting.with(way);
            }
        }
        if (loose.empty()) continue;
        draft.report(
            Severity::warning, {cell},
            fmt::format("'{}' reaches {}, where no wall joins it; '{}' would fit here", info(tiles[cell]).glyph,
                        direction_names[index_of(loose.first())], info(thin_wall_reaching(fitting)).glyph));
    }
}

}  // namespace

void check_level(Draft& draft, const Reach& reach) {
    check_pearls(draft, reach);
    check_keys(draft, reach);
    check_mechanisms(draft, reach);
    check_hunters(draft, reach);
    check_small_letters(draft, reach);
    check_openings(draft, reach);
    check_joints(draft);
}

}  // namespace pearlwake::reading
