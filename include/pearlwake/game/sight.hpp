// Who is near whom, and who can see whom.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "pearlwake/game/arena.hpp"

namespace pearlwake {

// As the crow flies; the first of equals. One in a bubble comes last.
inline ActorId nearest_sub(const World& world, Cell from) {
    if (world.sub_count == 1) return first_sub;
    return *std::ranges::min_element(world.subs(), {}, [&](ActorId sub) {
        return std::pair{world.hulls[sub].state == HullState::bubbled, squared_distance(from, world.cell(sub))};
    });
}

inline bool is_sub_within(const World& world, Cell from, int cells) {
    return squared_distance(from, world.cell(nearest_sub(world, from))) <= cells * cells;
}

// With a loaded cannon, the action button fires that instead.
inline bool can_flash(const World& world, const Rules& rules, ActorId sub) {
    return rules.flash_range > 0 && world.wakes[sub].beads >= rules.flash_beads && world.ammo[sub] == 0 &&
           world.hulls[sub].can_move();
}

// Light and shots go on through tunnels and portals; a hunter's eyes do not.
enum class Beyond : std::uint8_t { hidden, seen };

// Whether `target` is `from`, or lies within `range` cells of it straight down the open corridor.
inline bool is_in_sight(const World& world, const Arena& arena, Cell from, Direction way, Cell target, int range,
                        Beyond beyond = Beyond::seen) {
    Cell cell = from;
    for (; range > 0 && cell != target; --range) {
        // Asked first: where tunnels have no length, there is no place beyond the edge.
        if (beyond == Beyond::hidden && !arena.level().tiles.contains(cell)) break;
        if (!arena.exits(world, cell).has(way)) break;
        cell = beyond == Beyond::seen ? arena.next_cell(world, cell, way) : cell.moved(way);
    }
    return cell == target;
}

}  // namespace pearlwake
