#include "pearlwake/level/reading/territory.hpp"

#include <algorithm>
#include <deque>
#include <span>
#include <utility>

#include "pearlwake/base/cell_set.hpp"
#include "pearlwake/level/flood.hpp"

namespace pearlwake::reading {
namespace {

constexpr Outfits every_outfit = (1U << outfit_count) - 1;

Outfits changed_by(Outfits outfits, int change) {
    return static_cast<Outfits>(change >= 0 ? outfits << change : outfits >> -change);
}

}  // namespace

Territory::Territory(const Level& level, Outfit first_outfit)
    : area_of_(level.tiles.width(), level.tiles.height(), -1) {
    const Grid<Tile>& tiles = level.tiles;
    const Cell start = cell_of(level.sub_start);
    for (const auto& region :
         Flood(tiles, Edges::wrap).regions([&](Cell cell) { return is_plain_floor(tiles[cell]); })) {
        for (const Cell cell : region) area_of_[cell] = area_count_;
        ++area_count_;
    }
    std::vector<Cell> lone_cells = cells_where(tiles, is_device);
    if (!is_ever_open(tiles[start])) lone_cells.push_back(start);
    for (const Cell cell : lone_cells) area_of_[cell] = area_count_++;
    for (const Cell cell : lone_cells) {
        for (const Direction way : all_directions) {
            if (const auto next = cell_entered(tiles, cell, way)) add_crossings(level, cell, *next);
            const Cell beside = wrapped_neighbour(tiles, cell, way);
            if (is_plain_floor(tiles[beside]) && cell_entered(tiles, beside, opposite(way)))
                add_crossings(level, beside, cell);
        }
    }
    reached_ = spread(area_of_[start], static_cast<Outfits>(1U << first_outfit), Sense::forwards);
}

void Territory::add_crossings(const Level& level, Cell from, Cell entered) {
    const Cell cause = is_one_way(level.tiles[from]) ? from : entered;
    if (!involves_outfit(level.tiles[entered])) {
        crossings_.push_back({area_of_[from], area_of_[entered], every_outfit, 0, cause});
        return;
    }
    const std::size_t first = crossings_.size();
    for (Outfit outfit = 0; outfit < outfit_count; ++outfit) {
        const std::optional<Arrival> arrived = arrival(level, entered, outfit);
        if (!arrived) continue;
        const Crossing crossing{area_of_[from], area_of_[arrived->cell], static_cast<Outfits>(1U << outfit),
                                arrived->outfit - outfit, cause};
        const auto added = std::span(crossings_).subspan(first);
        const auto alike = std::ranges::find_if(
            added, [&](const Crossing& other) { return other.to == crossing.to && other.change == crossing.change; });
        if (alike == added.end()) {
            crossings_.push_back(crossing);
        } else {
            alike->outfits |= crossing.outfits;
        }
    }
}

// By area: the outfits that can be reached from these in that area, or from which these can be reached.
std::vector<Outfits> Territory::spread(int area, Outfits outfits, Sense sense) const {
    const bool is_forwards = sense == Sense::forwards;
    // Each area's crossings, as a chain.
    std::vector<int> first_of(area_count_, -1);
    std::vector<int> next_after(crossings_.size());
    for (int index = 0; index < std::ssize(crossings_); ++index) {
        next_after[index] = std::exchange(first_of[is_forwards ? crossings_[index].from : crossings_[index].to], index);
    }

    std::vector<Outfits> found(area_count_);
    std::vector<Outfits> untried(area_count_);
    found[area] = untried[area] = outfits;
    for (std::deque<int> waiting{area}; !waiting.empty(); waiting.pop_front()) {
        const Outfits here = std::exchange(untried[waiting.front()], 0);
        for (int index = first_of[waiting.front()]; index >= 0; index = next_after[index]) {
            const Crossing& crossing = crossings_[index];
            const int there = is_forwards ? crossing.to : crossing.from;
            const Outfits across = is_forwards ? changed_by(here & crossing.outfits, crossing.change)
                                               : changed_by(here, -crossing.change) & crossing.outfits;
            const Outfits fresh = across & ~found[there];
            if (fresh != 0 && untried[there] == 0) waiting.push_back(there);
            found[there] |= fresh;
            untried[there] |= fresh;
        }
    }
    return found;
}

std::vector<Cell> Territory::traps(Cell goal) const {
    const std::vector<Outfits> leads_back = spread(area_of_[goal], every_outfit, Sense::backwards);
    CellSet traps;
    for (const Crossing& crossing : crossings_) {
        const Outfits hopeful = reached_[crossing.from] & leads_back[crossing.from] & crossing.outfits;
        if ((changed_by(hopeful, crossing.change) & ~leads_back[crossing.to]) != 0) traps.add(crossing.cause);
    }
    std::vector<Cell> cells;
    traps.for_each([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

}  // namespace pearlwake::reading
