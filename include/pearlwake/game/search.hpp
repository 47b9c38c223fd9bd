// Breadth-first search through a maze as it now stands, tunnels and portals included. It uses no heap.
#pragma once

#include <algorithm>
#include <bit>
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
        std::uint16_t place;
        Direction first_step;
    };
    std::array<Queued, Arena::max_places> queue;
    std::array<bool, Arena::max_places> seen;
    std::fill_n(seen.begin(), arena.place_count(), false);
    seen[arena.place_number(from)] = true;

    int queued = 0;
    const std::size_t switch_position = world.devices.switch_position;
    const auto spread = [&](const Arena::Link& link, Ways ways, Direction first_step) {
        for (unsigned rest = ways.bits; rest != 0; rest &= rest - 1) {
            // Every exit is written down and only a new one is kept, since a branch here could not be predicted.
            const std::uint16_t next = link.next[switch_position][std::countr_zero(rest)];
            queue[queued] = {next, first_step};
            queued += std::exchange(seen[next], true) ? 0 : 1;
        }
    };
    for (const Direction way : all_directions) {
        if (first_steps.has(way)) spread(arena.link(arena.place_number(from)), Ways{}.with(way), way);
    }
    for (int index = 0, distance = 1; index < queued; ++distance) {
        for (const int end = queued; index < end; ++index) {
            const Arena::Link& link = arena.link(queue[index].place);
            const Reached here{{link.x, link.y}, distance, queue[index].first_step};
            if (is_goal(here)) return here;
            spread(link, exits_of(here.cell), here.first_step);
        }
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
