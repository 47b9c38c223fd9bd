#include "pearlwake/level/reading/reach.hpp"

#include "pearlwake/level/passage.hpp"

#include <algorithm>
#include <utility>

#include "pearlwake/base/cell_set.hpp"

namespace pearlwake::reading {

Reach::Reach(const Level& level, unsigned keys)
    : level_(&level), steps_(level.tiles.width(), level.tiles.height(), -1) {
    const Grid<Tile>& tiles = level.tiles;
    exits_.reserve(tiles.values().size());
    std::vector<std::uint16_t> seen(tiles.values().size());  // by cell, a bit for each value of the flags
    for (const Cell cell : tiles.cells()) {
        std::array<State, 4>& exits = exits_.emplace_back();
        if (is_wall(tiles[cell]) && cell != cell_of(level.sub_start)) continue;
        for (const Direction way : all_directions) {
            const Cell next = tiles.contains(cell.moved(way)) ? cell.moved(way) : wrapped_neighbour(tiles, cell, way);
            const bool is_open = is_ever_open(tiles[next]) && arrows_allow(tiles[cell], tiles[next], way);
            exits[index_of(way)] = is_open ? state_at(next) : nowhere;
        }
    }

    const auto visit = [&](State state, int depth) {
        std::uint16_t& before = seen[state >> flag_bits];
        const unsigned bit = 1U << (state & flag_mask);
        if ((before & bit) != 0) return;
        if (before == 0) steps_[cells_.emplace_back(cell_in(state))] = depth;
        before |= bit;
        states_.push_back(state);
    };
    visit(state_at(cell_of(level.sub_start)) | static_cast<int>(keys), 0);
    std::size_t index = 0;
    for (int depth = 1; index < states_.size(); ++depth) {
        for (const std::size_t end = states_.size(); index < end; ++index) {
            for (const Direction way : all_directions) {
                if (const State next = moved(states_[index], way); next != nowhere) visit(next, depth);
            }
        }
    }
}

Cell Reach::cell_in(State state) const {
    return {(state >> flag_bits) % steps_.width(), (state >> flag_bits) / steps_.width()};
}

inline Reach::State Reach::moved(State from, Direction way) const {
    const State exit = exits_[from >> flag_bits][index_of(way)];
    if (exit == nowhere) return nowhere;
    const State entered = exit | (from & flag_mask);
    return is_plain_floor(level_->tiles.values()[exit >> flag_bits]) ? entered : after_device(entered);
}

Reach::State Reach::after_device(State entered) const {
    constexpr int key_mask = (1 << key_bits) - 1;
    const Tile tile = level_->tiles.values()[entered >> flag_bits];
    Devices devices{static_cast<std::uint8_t>(entered & key_mask), static_cast<std::uint8_t>(entered >> key_bits & 1)};
    if (devices.locks(tile)) return nowhere;
    devices.visit(tile);
    return state_at(arrival_cell(*level_, devices, cell_in(entered))) | devices.keys |
           (devices.switch_position << key_bits);
}

// Searches backwards from the cell. Entering a portal or the switch again undoes it, so the state before each is
// known; before a key, the sub may or may not have had that key already.
std::vector<std::uint8_t> Reach::states_leading_to(Cell cell) const {
    constexpr std::uint8_t unknown = 2;
    std::vector<std::uint8_t> leads(exits_.size() << flag_bits);
    for (const State state : states_) leads[state] = unknown;
    std::vector<State> found;
    const auto reach = [&](State state) {
        if (leads[state] != unknown) return;
        leads[state] = 1;
        found.push_back(state);
    };
    const auto reach_neighbours_of = [&](State entered, State result) {
        for (const Direction way : all_directions) {
            State from = exits_[entered >> flag_bits][index_of(opposite(way))];
            if (from == nowhere) from = state_at(wrapped_neighbour(level_->tiles, cell_in(entered), opposite(way)));
            from |= entered & flag_mask;
            if (leads[from] == unknown && moved(from, way) == result) reach(from);
        }
    };
    for (int flags = 0; flags <= flag_mask; ++flags) reach(state_at(cell) | flags);
    for (std::size_t index = 0; index < found.size(); ++index) {  // NOLINT(modernize-loop-convert): it grows
        const State state = found[index];
        const TileInfo& row = info(level_->tiles.values()[state >> flag_bits]);
        if (row.kind == TileKind::key) reach_neighbours_of(state & ~(1 << row.variant), state);
        const bool moves_on = row.kind == TileKind::portal || row.kind == TileKind::portal_switch;
        reach_neighbours_of(moves_on ? after_device(state) : state, state);
    }
    std::ranges::replace(leads, unknown, 0);
    return leads;
}

// Measured against the nearest pearl, not the start: a start that he leaves for good through a gate is no trap.
std::vector<Cell> Reach::traps() const {
    const Grid<Tile>& tiles = level_->tiles;
    const auto pearl = std::ranges::find_if(cells_, [&](Cell cell) { return is_pearl_or_crystal(tiles[cell]); });
    if (pearl == cells_.end()) return {};
    const std::vector<std::uint8_t> leads_back = states_leading_to(*pearl);
    if (std::ranges::all_of(states_, [&](State state) { return leads_back[state] != 0; })) return {};
    CellSet traps;
    for (const State state : states_) {
        for (const Direction way : all_directions) {
            const State to = moved(state, way);
            if (leads_back[state] == 0 || to == nowhere || leads_back[to] != 0) continue;
            const Cell cell = cell_in(state);
            traps.add(is_one_way(tiles[cell]) ? cell : wrapped_neighbour(tiles, cell, way));
        }
    }
    std::vector<Cell> cells;
    traps.for_each([&](Cell cell) { cells.push_back(cell); });
    return cells;
}

}  // namespace pearlwake::reading
