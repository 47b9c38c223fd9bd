// What stands in the corridors: Pip, the treasure, crystals and cannons.
#include <algorithm>
#include <cstdlib>
#include <vector>

#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/generator/choice.hpp"
#include "pearlwake/level/generator/reef.hpp"

namespace pearlwake::generator {
namespace {

// On a level stretch near the middle, with water on both sides and time to look round before a hunter comes.
std::optional<Cell> fair_start_among(const Reef& reef, const std::vector<Cell>& places) {
    const Grid<Tile>& tiles = reef.tiles;
    const int fair_steps = tiles.width() * tiles.height() < 30 * 19 ? 10 : 14;
    const Grid<int> from_dens = reef.steps_from(reef.doorsteps);
    std::vector<Cell> fair;
    for (const Cell cell : places) {
        const auto is_clear = [&](Direction way) {
            return tiles[cell.moved(way)] == Tile::pearl && tiles[cell.moved(way, 2)] == Tile::pearl;
        };
        if (from_dens[cell] >= fair_steps && is_clear(Direction::left) && is_clear(Direction::right)) {
            fair.push_back(cell);
        }
    }
    if (fair.empty()) return {};
    return std::ranges::min(fair, {},
                            [&](Cell cell) { return squared_distance(cell, {tiles.width() / 2, tiles.height() / 2}); });
}

}  // namespace

bool place_things(Reef& reef, const ReefPlan& plan, Random& random) {
    std::vector<Cell> places = cells_where(reef.tiles, [](Tile tile) { return tile == Tile::pearl; });
    for (const Cell doorstep : reef.doorsteps) std::erase(places, doorstep);
    const std::optional<Cell> start = fair_start_among(reef, places);
    if (!start) return false;

    std::vector<Cell> taken;
    const auto put = [&](Tile tile, Cell cell) {
        reef.tiles[cell] = tile;
        taken.push_back(cell);
        std::erase(places, cell);
    };
    put(Tile::sub, *start);

    // A short swim from the start, and towards the middle.
    constexpr int treasure_steps = 10;
    const Grid<int> from_start = reef.steps_from({*start});
    const Cell middle{reef.tiles.width() / 2, reef.tiles.height() / 2};
    put(Tile::treasure, std::ranges::min(places, {}, [&](Cell cell) {
            return std::pair{std::abs(from_start[cell] - treasure_steps), squared_distance(cell, middle)};
        }));

    taken.insert(taken.end(), reef.doorsteps.begin(), reef.doorsteps.end());
    const std::size_t fewest_pearls = places.size() * 3 / 4;
    for (const auto& [tile, count] : {std::pair{Tile::crystal, plan.crystals}, {Tile::cannon, plan.cannons}}) {
        for (int placed = 0; placed < count && places.size() > fewest_pearls; ++placed) {
            put(tile, far_from(taken, places, random, 16));
        }
    }
    return true;
}

}  // namespace pearlwake::generator
