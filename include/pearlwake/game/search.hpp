// Breadth-first search through a maze as it now stands, tunnels and portals included. It uses no heap.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "pearlwake/game/arena.hpp"

namespace pearlwake {

struct Reached {
    Cell cell;
    int distance = 0;
    Direction first_step = Direction::none;
};

// Shows `is_goal` each cell that can be reached from `from` (but not `from` itself), nearest first, until it says yes.
// The search leaves `from` only by `first_steps`, and other cells by `exits_of(cell)`.
template <class ExitsOf, class IsGoal>
std::optional<Reached> search(const World& world, const Arena& arena, Cell from, Ways first_steps,
                              const ExitsOf& exits_of, const IsGoal& is_goal) {
    struct Queued {
        std::int16_t x, y;
        std::uint16_t distance;
        Direction first_step;
    };
    std::array<Queued, Arena::max_places> queue;
    std::array<bool, Arena::max_places> seen;
    std::fill_n(seen.begin(), arena.place_count(), false);
    seen[arena.place_number(from)] = true;

    int queued = 0;
    const auto spread = [&](const Reached& here, Ways ways) {
        for (const Direction way : all_directions) {
            if (!ways.has(way)) continue;
            const Cell next = arena.next_cell(world, here.cell, way);
            if (std::exchange(seen[arena.place_number(next)], true)) continue;
            queue[queued++] = {static_cast<std::int16_t>(next.x), static_cast<std::int16_t>(next.y),
                               static_cast<std::uint16_t>(here.distance + 1),
                               here.distance == 0 ? way : here.first_step};
        }
    };
    spread({from}, first_steps);
    for (int index = 0; index < queued; ++index) {
        const Reached here{{queue[index].x, queue[index].y}, queue[index].distance, queue[index].first_step};
        if (is_goal(here)) return here;
        spread(here, exits_of(here.cell));
    }
    return std::nullopt;
}

// The same, for someone who walks and may set off in any direction.
template <class IsGoal>
std::optional<Reached> search(const World& world, const Arena& arena, Cell from, const IsGoal& is_goal) {
    const auto exits_of = [&](Cell cell) { return arena.exits(world, cell); };
    return search(world, arena, from, exits_of(from), exits_of, is_goal);
}

}  // namespace pearlwake
