// The moves that subs, hunters and shots have in common.
#pragma once

#include "pearlwake/game/arena.hpp"

namespace pearlwake {

// How many pixels beyond its cell's centre an actor is, along its heading; negative before the centre.
constexpr int past_centre(const Motion& motion) {
    const Pixel centre = centre_of(cell_of(motion.at));
    const std::size_t way = index_of(motion.heading);
    return ((motion.at.x - centre.x) * step_x[way]) + ((motion.at.y - centre.y) * step_y[way]);
}

constexpr Direction sideways_first(Pixel from, Pixel to) {
    if (from.x != to.x) return from.x < to.x ? Direction::right : Direction::left;
    if (from.y != to.y) return from.y < to.y ? Direction::down : Direction::up;
    return Direction::none;
}

constexpr Direction sideways_last(Pixel from, Pixel to) {
    return sideways_first(from, {from.y == to.y ? to.x : from.x, to.y});
}

// One pixel along the heading.
constexpr void slide(Motion& motion) {
    motion.at = motion.at.moved(motion.heading);
    ++motion.stride;
}

// The same, wrapping round. True if it enters another cell.
inline bool advance(Motion& motion, const Arena& arena) {
    const Pixel before = motion.at;
    slide(motion);
    if (in_same_cell(motion.at, before)) return false;
    motion.at = arena.wrapped(motion.at);
    return true;
}

// A whole cell at once, to its centre.
inline void hop(Motion& motion, const Arena& arena, Direction way) {
    motion.heading = way;
    motion.at = centre_of(arena.wrapped(cell_of(motion.at).moved(way)));
    motion.stride += pixels_per_cell;
}

// For an actor that has just entered a cell. If that is a portal, it comes out of its partner, facing an open way.
inline bool take_portal(Motion& motion, const World& world, const Arena& arena) {
    if (!arena.place(cell_of(motion.at)).is_portal) return false;
    const Cell partner = arena.portal_exit(world, cell_of(motion.at));
    const Ways exits = arena.exits(world, partner);
    motion.at = centre_of(partner);
    if (!exits.has(motion.heading) && !exits.empty()) motion.heading = exits.first();
    return true;
}

}  // namespace pearlwake
