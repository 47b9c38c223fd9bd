// A resolved level: everything that the game needs from a maze, with no heuristic left to run. Replays store it whole.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "pearlwake/base/cast.hpp"
#include "pearlwake/base/grid.hpp"
#include "pearlwake/level/tiles.hpp"

namespace pearlwake {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    static constexpr Colour hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }
    bool operator==(const Colour&) const = default;
};

// A waiting hunter that bobs goes this far above and below its seat.
inline constexpr int bob_pixels = 4;

// Every place where an actor starts lies on a centre line of an open cell.
struct HunterStart {
    Species species{};
    Pixel start;  // the seat, or a place outside the den, on its doorstep
    Pixel seat;   // where it waits and revives; without a den, the centre of its mark
    bool bobs = false;
    // From the seat to the doorstep, which comes last; empty without a den. A leaving hunter goes to each waypoint
    // sideways first, then up or down, from wherever it was bobbing. An entering hunter retraces that.
    std::vector<Pixel> way_out;
    Cell roam_target;
    bool operator==(const HunterStart&) const = default;
};

// Whoever enters a portal's cell is put in its partner's. Both arrays are indexed by the position of the switch.
struct Portal {
    Cell cell;
    std::array<std::uint8_t, 2> partner{};  // an index into Level::portals
    std::array<std::uint8_t, 2> colour{};   // 0 to 2, shared with the partner
    bool operator==(const Portal&) const = default;
};

struct Level {
    std::string name;
    std::optional<Colour> wall_colour;  // without one, the theme's

    Grid<Tile> tiles;  // as drawn: walls joined, marks replaced by what lies under them
    Pixel sub_start;
    Pixel treasure_place;
    std::vector<HunterStart> hunters;  // in the order of release: the named species first
    std::vector<Cell> slow_cells;  // the tunnels' slow zones inside the maze; beyond its edge a tunnel is always slow
    std::vector<Cell> no_up_cells;
    std::vector<Portal> portals;
    bool operator==(const Level&) const = default;
};

// Walls and the kelp curtain never let anyone walk in; a locked door does once its key is taken.
constexpr bool is_ever_open(Tile tile) {
    return !is_wall(tile) && tile != Tile::curtain;
}

// Floor on which someone can be placed: no device is there.
constexpr bool is_plain_floor(Tile tile) {
    return is_ever_open(tile) && !is_device(tile);
}

// The cell that a step leads to, wrapping at the edges. A row or column is a tunnel when both of its ends are open.
inline Cell wrapped_neighbour(const Grid<Tile>& tiles, Cell cell, Direction way) {
    const Cell next = cell.moved(way);
    if (tiles.contains(next)) return next;
    return {(next.x + tiles.width()) % tiles.width(), (next.y + tiles.height()) % tiles.height()};
}

}  // namespace pearlwake
