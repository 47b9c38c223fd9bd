// A search through every cell in every outfit, which may be a quarter of a million states. The editor waits for it.
#include "pearlwake/level/reading/reach.hpp"

#include <algorithm>
#include <array>

#include "pearlwake/level/reading/outfit.hpp"

namespace pearlwake::reading {
namespace {

using CellNumber = std::uint16_t;  // in reading order
constexpr CellNumber no_cell = 0xFFFF;

struct Stop {
    std::array<CellNumber, all_directions.size()> next{};
    Outfits seen = 0;
    bool is_special = false;  // it involves the outfit
};

CellNumber number_of(const Grid<Tile>& tiles, Cell cell) {
    return static_cast<CellNumber>((cell.y * tiles.width()) + cell.x);
}

[[gnu::flatten]] std::vector<Stop> stops_of(const Level& level) {
    const Grid<Tile>& tiles = level.tiles;
    std::vector<Stop> stops(tiles.values().size());
    for (const Cell cell : tiles.cells()) {
        if (is_wall(tiles[cell]) && cell != cell_of(level.sub_start)) continue;
        Stop& stop = stops[number_of(tiles, cell)];
        stop.is_special = involves_outfit(tiles[cell]);
        for (const Direction way : all_directions) {
            const std::optional<Cell> next = cell_entered(tiles, cell, way);
            stop.next[index_of(way)] = next ? number_of(tiles, *next) : no_cell;
        }
    }
    return stops;
}

// For each outfit, those that can go wherever it can: they have its keys at least.
constexpr auto outfits_as_good = [] {
    std::array<Outfits, outfit_count> as_good{};
    for (Outfit outfit = 0; outfit < outfit_count; ++outfit) {
        for (Outfit keys = 0; keys <= all_keys; ++keys) as_good[outfit] |= 1U << (outfit | keys);
    }
    return as_good;
}();

bool needs_an_outfit(Tile tile) {
    return kind_of(tile) == TileKind::lock || kind_of(tile) == TileKind::portal;
}

}  // namespace

Reach::Reach(const Level& level) : steps_(level.tiles.width(), level.tiles.height(), -1) {
    struct State {
        CellNumber cell;
        std::uint16_t outfit;
    };
    const Grid<Tile>& tiles = level.tiles;
    const auto cell_numbered = [&](int number) { return Cell{number % tiles.width(), number / tiles.width()}; };
    std::vector<Stop> stops = stops_of(level);
    // Once it has been to all the doors and portals, coming to a cell again in another outfit finds nothing new.
    auto left_to_find = std::ranges::count_if(tiles.values(), needs_an_outfit);
    std::vector<State> wave;
    std::vector<State> next_wave;
    int steps = 0;

    const auto visit = [&](CellNumber number, Outfit outfit) {
        Outfits& seen = stops[number].seen;
        if (seen == 0) {
            const Cell cell = cells_.emplace_back(cell_numbered(number));
            steps_[cell] = steps;
            left_to_find -= needs_an_outfit(tiles[cell]) ? 1 : 0;
        } else if ((seen & outfits_as_good[outfit]) != 0 || left_to_find == 0) {
            return;
        }
        seen |= 1U << outfit;
        next_wave.push_back({number, static_cast<std::uint16_t>(outfit)});
    };
    visit(number_of(tiles, cell_of(level.sub_start)), 0);
    for (steps = 1; !next_wave.empty(); ++steps) {
        wave.swap(next_wave);
        next_wave.clear();
        for (const State state : wave) {
            for (const CellNumber next : stops[state.cell].next) {
                if (next == no_cell) continue;
                if (!stops[next].is_special) {
                    visit(next, state.outfit);
                } else if (const auto arrived = arrival(level, cell_numbered(next), state.outfit)) {
                    visit(number_of(tiles, arrived->cell), arrived->outfit);
                }
            }
        }
    }
}

}  // namespace pearlwake::reading
