// The moves that subs, hunters and shots have in common.
#pragma once

#include "pearlwake/game/arena.hpp"

namespace pearlwake {

// Along the actor's heading; negative for a place behind it.
constexpr int pixels_ahead(const Motion& motion, Pixel place) {
    const std::size_t way = index_of(motion.heading);
    return ((place.x - motion.at.x) * step_x[way]) + ((place.y - motion.at.y) * step_y[way]);
}

// How many pixels beyond its cell's centre an actor is, along its heading; negative before the centre.
constexpr int past_centre(const Motion& motion) {
    return -pixels_ahead(motion, centre_of(cell_of(motion.at)));
}

// How many steps along its heading leave an actor in its cell.
constexpr int steps_within_cell(const Motion& motion) {
    const int pixel = (is_horizontal(motion.heading) ? motion.at.x : motion.at.y) & (pixels_per_cell - 1);
    return motion.heading == Direction::up || motion.heading == Direction::left ? pixel : pixels_per_cell - 1 - pixel;
}

constexpr Direction sideways_first(Pixel from, Pixel to) {
    if (from.x != to.x) return from.x < to.x ? Direction::right : Direction::left;
    if (from.y != to.y) return from.y < to.y ? Direction::down : Direction::up;
    return Direction::none;
}

constexpr Direction sideways_last(Pixel from, Pixel to) {
    return sideways_first(from, {from.y == to.y ? to.x : from.x, to.y});
}

// Along the heading.
constexpr void slide(Motion& motion, int pixels = 1) {
    motion.at = motion.at.moved(motion.heading, pixels);
    motion.stride += pixels;
}

// One pixel, wrapping round. True if it enters another cell.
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
