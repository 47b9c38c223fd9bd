// What the marks say, or else the maze's shape suggests: Pip's start, the treasure, the portals and the zones.
#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/cell_set.hpp"
#include "pearlwake/level/join.hpp"
#include "pearlwake/level/reading/den.hpp"
#include "pearlwake/level/reading/draft.hpp"

namespace pearlwake::reading {
namespace {

// The last mark counts; with a twin on its left, the seam between the two.
std::optional<Pixel> marked_place(Draft& draft, Tile mark) {
    std::vector<Cell> cells = draft.cells_of(mark);
    if (cells.empty()) return {};
    const Cell last = cells.back();
    cells.pop_back();
    const bool is_pair = !cells.empty() && cells.back() == last.moved(Direction::left);
    if (is_pair) cells.pop_back();
    for (const Cell cell : cells) {
        draft.report(Severity::warning, {cell},
                     fmt::format("there is a later '{}', and only the last counts; remove this one", info(mark).glyph));
    }
    return is_pair ? seam_after(last.moved(Direction::left)) : centre_of(last);
}

// Low in the middle of the region with the most pearls, and off the pearls if that costs little.
Pixel fair_start(const Grid<Tile>& tiles) {
    const auto regions = Flood(tiles, Edges::wrap).regions([&](Cell cell) {
        return is_ever_open(tiles[cell]) && kind_of(tiles[cell]) != TileKind::lock;
    });
    if (regions.empty()) return centre_of({0, 0});
    const std::vector<Cell>& region = *std::ranges::max_element(regions, {}, [&](const std::vector<Cell>& cells) {
        return std::pair{std::ranges::count_if(cells, [&](Cell cell) { return is_pearl_or_crystal(tiles[cell]); }),
                         cells.size()};
    });
    const Cell ideal{(tiles.width() - 1) / 2, (tiles.height() * 3 + 1) / 4};
    const Cell start = *std::ranges::min_element(region, {}, [&](Cell cell) {
        const int cost = (2 * std::abs(cell.x - ideal.x)) + std::abs(cell.y - ideal.y);
        return std::tuple{!is_plain_floor(tiles[cell]), cost + (tiles[cell] == Tile::empty ? 0 : 3), -cell.y};
    });
    const bool on_seam = (start.x + 1) * 2 == tiles.width() && tiles[start.moved(Direction::right)] == tiles[start];
    return on_seam ? seam_after(start) : centre_of(start);
}

// The first corridor beyond the den, in line with its door.
std::optional<Pixel> place_behind_den(const Grid<Tile>& tiles, const Reach& reach) {
    const Dens dens(tiles, reach);
    if (dens.doorsteps().empty()) return {};
    const Doorstep& doorstep = dens.doorsteps().front();
    const Direction way = doorstep.inward;
    for (Cell cell = cell_of(doorstep.place).moved(way); tiles.contains(cell); cell = cell.moved(way)) {
        if (!reach.has(cell) || !is_plain_floor(tiles[cell])) continue;
        const bool on_seam = doorstep.place == seam_after(cell_of(doorstep.place));
        return on_seam && reach.has(cell.moved(Direction::right)) ? seam_after(cell) : centre_of(cell);
    }
    return {};
}

// From a tunnel's mouth to two cells short of the first junction or bend.
void add_slow_zone(const Grid<Tile>& tiles, Cell mouth, Direction inward, CellSet& zone) {
    const auto is_straight = [&](Cell cell) {
        const Cell next = cell.moved(inward);
        return tiles.contains(next) && is_ever_open(tiles[next]) && exit_count(tiles, cell) == 2;
    };
    for (Cell cell = mouth; is_straight(cell) && is_straight(cell.moved(inward)); cell = cell.moved(inward)) {
        zone.add(cell);
    }
}

void mark_no_up_cells(Draft& draft) {
    const Grid<Tile>& tiles = draft.level.tiles;
    CellSet listed;
    for (const Cell cell : draft.settings.no_up) {
        const bool is_there = tiles.contains(cell);
        if (is_there && is_ever_open(tiles[cell]) && exit_count(tiles, cell) >= 3 &&
            is_ever_open(tiles[wrapped_neighbour(tiles, cell, Direction::up)])) {
            listed.add(cell);
            continue;
        }
        std::string message = fmt::format(
            "[{}, {}] in no_up is not a junction with a way up, and is ignored; correct or remove it", cell.x, cell.y);
        if (is_there) {
            draft.report(Severity::warning, {cell}, std::move(message));
        } else {
            draft.report(Severity::warning, std::ssize(draft.lines) + 1, 1, std::move(message));
        }
    }
    listed.for_each([&](Cell cell) { draft.level.no_up_cells.push_back(cell); });
}

}  // namespace

void lay_tiles(Draft& draft) {
    const LevelSettings& settings = draft.settings;
    Grid<Tile>& tiles = draft.level.tiles;
    tiles = settings.join_walls ? joined_walls(draft.source.cells) : draft.source.cells;
    for (const Cell cell : tiles.cells()) {
        const TileInfo& row = info(tiles[cell]);
        if (!is_mark(row.tile)) continue;
        tiles[cell] = Tile::empty;
        if (settings.pearls_under.find(row.glyph) != std::string::npos) tiles[cell] = Tile::pearl;
        if (settings.crystals_under.find(row.glyph) != std::string::npos) tiles[cell] = Tile::crystal;
    }
    draft.figures = {.width = tiles.width(),
                     .height = tiles.height(),
                     .pearls = static_cast<int>(std::ranges::count(tiles.values(), Tile::pearl)),
                     .crystals = static_cast<int>(std::ranges::count(tiles.values(), Tile::crystal))};
}

// With the switch thrown, the first of each pair links to the second of the next.
void link_portals(Draft& draft) {
    std::vector<Portal>& portals = draft.level.portals;
    for (const Tile tile : {Tile::portal_1, Tile::portal_2, Tile::portal_3}) {
        const std::vector<Cell> cells = draft.cells_of(tile);
        if (cells.size() == 2) {
            for (const Cell cell : cells) portals.push_back({.cell = cell, .colour = {info(tile).variant, 0}});
        } else if (!cells.empty()) {
            draft.report(Severity::error, cells,
                         fmt::format("portals come in pairs, but '{}' stands in {} {}; make it two", info(tile).glyph,
                                     cells.size(), cells.size() == 1 ? "cell" : "cells"));
        }
    }
    for (std::size_t first = 0; first < portals.size(); first += 2) {
        for (const std::size_t thrown : {0, 1}) {
            const std::size_t second = (first + 1 + (2 * thrown)) % portals.size();
            portals[first].partner[thrown] = static_cast<std::uint8_t>(second);
            portals[second].partner[thrown] = static_cast<std::uint8_t>(first);
            portals[first].colour[thrown] = portals[second].colour[thrown] = portals[first].colour[0];
        }
    }
}

void place_sub(Draft& draft) {
    const std::optional<Pixel> marked = marked_place(draft, Tile::sub);
    draft.level.sub_start = marked ? *marked : fair_start(draft.level.tiles);
    if (marked || draft.format == LevelFormat::alphabet) return;
    draft.report(Severity::error, draft.line_of_row.front(), 1,
                 draft.format == LevelFormat::pacpac
                     ? "Pip has no start; add a line such as yellow = (10, 17) below start_pos:"
                     : "Pip has no start; put a 'P' on the floor");
}

void place_treasure(Draft& draft, const Reach& reach) {
    Level& level = draft.level;
    std::optional<Pixel> place = marked_place(draft, Tile::treasure);
    if (place && !reach.has(cell_of(*place))) {
        draft.report(Severity::warning, {cell_of(*place)},
                     "Pip cannot reach this 'F', so the treasure appears elsewhere; move it");
        place.reset();
    }
    if (!place) place = place_behind_den(level.tiles, reach);
    const Cell middle{level.tiles.width() / 2, level.tiles.height() / 2};
    const auto cost = [&](Cell cell) {
        const bool is_home = std::ranges::any_of(level.hunters, [&](const HunterStart& hunter) {
            return squared_distance(cell_of(hunter.seat), cell) <= 2;
        });
        return std::tuple{!is_plain_floor(level.tiles[cell]), is_home || reach.steps_to(cell) == 0,
                          squared_distance(cell, middle)};
    };
    if (place) {
        level.treasure_place = *place;
        return;
    }
    std::vector<decltype(cost(middle))> costs(reach.cells().size());
    std::ranges::transform(reach.cells(), costs.begin(), cost);
    level.treasure_place = centre_of(reach.cells()[std::ranges::min_element(costs) - costs.begin()]);
}

void mark_zones(Draft& draft, const Reach& reach) {
    const Grid<Tile>& tiles = draft.level.tiles;
    CellSet slow;
    for (const Cell cell : reach.cells()) {
        for (const Direction way : all_directions) {
            if (!tiles.contains(cell.moved(way)) && is_ever_open(tiles[wrapped_neighbour(tiles, cell, way)])) {
                add_slow_zone(tiles, cell, opposite(way), slow);
            }
        }
    }
    slow.for_each([&](Cell cell) { draft.level.slow_cells.push_back(cell); });
    mark_no_up_cells(draft);
}

}  // namespace pearlwake::reading
