#include "pacman/level/reading/reach.hpp"

#include <algorithm>
#include <utility>

#include "pacman/base/cell_set.hpp"

namespace pacman::reading {

Reach::Reach(const Level& level, unsigned keys) : steps_(level.tiles.width(), level.tiles.height(), -1) {
    // For each set of keys and position of the switch, the number of each cell's state. Most stay empty.
    std::array<Grid<int>, 16> numbers;
    std::vector<int> depths;
    const auto number_of = [&](const State& state, int depth) {
        Grid<int>& layer = numbers[(state.keys * 2) + state.thrown];
        if (layer.width() == 0) layer = Grid<int>(steps_.width(), steps_.height(), -1);
        int& number = layer[state.cell];
        if (number >= 0) return number;
        number = static_cast<int>(states_.size());
        states_.push_back(state);
        depths.push_back(depth);
        if (steps_[state.cell] < 0) {
            steps_[state.cell] = depth;
            cells_.push_back(state.cell);
        }
        return number;
    };

    number_of({cell_of(level.pacman_start), keys}, 0);
    for (std::size_t index = 0; index < states_.size(); ++index) {
        for (const Direction way : all_directions) {
            const std::optional<State> next = moved(level, states_[index], way);
            const int number = next ? number_of(*next, depths[index] + 1) : -1;
            states_[index].next[index_of(way)] = number;
        }
    }
}

std::optional<Reach::State> Reach::moved(const Level& level, const State& from, Direction way) {
    State to{wrapped_neighbour(level.tiles, from.cell, way), from.keys, from.thrown};
    const Tile tile = level.tiles[to.cell];
    if (!is_ever_open(tile) || gate_stops(tile, way) || gate_stops(level.tiles[from.cell], way)) return {};
    const TileInfo& row = info(tile);
    if (row.kind == TileKind::lock && (from.keys >> row.variant & 1U) == 0) return {};
    if (row.kind == TileKind::key) to.keys |= 1U << row.variant;
    if (row.kind == TileKind::portal_switch) to.thrown ^= 1U;
    if (row.kind == TileKind::portal) {
        const auto portal = std::ranges::find(level.portals, to.cell, &Portal::cell);
        if (portal != level.portals.end()) to.cell = level.portals[portal->partner[to.thrown]].cell;
    }
    return to;
}

std::vector<std::uint8_t> Reach::states_leading_to(Cell cell) const {
    // The moves into each state, as linked lists. A move's number is four times its state's, plus its direction.
    std::vector<int> first_into(states_.size(), -1);
    std::vector<int> next_into(states_.size() * 4, -1);
    std::vector<std::uint8_t> leads(states_.size());
    std::vector<int> open;
    for (int index = 0; index < std::ssize(states_); ++index) {
        for (int way = 0; way < 4; ++way) {
            const int to = states_[index].next[way];
            if (to >= 0) next_into[(index * 4) + way] = std::exchange(first_into[to], (index * 4) + way);
        }
        if (states_[index].cell != cell) continue;
        leads[index] = 1;
        open.push_back(index);
    }
    while (!open.empty()) {
        const int index = open.back();
        open.pop_back();
        for (int move = first_into[index]; move >= 0; move = next_into[move]) {
            if (std::exchange(leads[move / 4], 1) == 0) open.push_back(move / 4);
        }
    }
    return leads;
}

// Measured against the nearest dot, not the start: a start that he leaves for good through a gate is no trap.
std::vector<Cell> Reach::traps(const Level& level) const {
    const auto dot = std::ranges::find_if(cells_, [&](Cell cell) { return is_dot_or_energizer(level.tiles[cell]); });
    if (dot == cells_.end()) return {};
    const std::vector<std::uint8_t> leads_back = states_leading_to(*dot);
    CellSet traps;
    for (std::size_t index = 0; index < states_.size(); ++index) {
        if (leads_back[index] == 0) continue;
        const State& state = states_[index];
        for (const Direction way : all_directions) {
            const int to = state.next[index_of(way)];
            if (to < 0 || leads_back[to] != 0) continue;
            const bool on_gate = kind_of(level.tiles[state.cell]) == TileKind::gate;
            traps.add(on_gate ? state.cell : wrapped_neighbour(level.tiles, state.cell, way));
        }
    }
    std::vector<Cell> cells;
    traps.for_each([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

}  // namespace pacman::reading
