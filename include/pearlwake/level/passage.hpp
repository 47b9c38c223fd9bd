// The one account of what lets a swimmer from one cell into the next. The level checker and the game both use it.
#pragma once

#include <algorithm>
#include <cstdint>

#include "pearlwake/level/level.hpp"

namespace pearlwake {

// How a maze's doors and portals stand.
struct Devices {
    std::uint8_t keys = 0;  // bit n: key n is taken, and its doors are gone
    std::uint8_t switch_position = 0;

    [[nodiscard]] constexpr bool has_key(int key) const { return (keys >> key & 1) != 0; }
    [[nodiscard]] constexpr bool locks(Tile tile) const {
        return kind_of(tile) == TileKind::lock && !has_key(info(tile).variant);
    }

    // What a sub does to them by coming to a tile.
    constexpr void visit(Tile tile) {
        if (kind_of(tile) == TileKind::key) keys |= 1U << info(tile).variant;
        if (kind_of(tile) == TileKind::portal_switch) switch_position ^= 1U;
    }

    bool operator==(const Devices&) const = default;
};

// A gate or a current stops whoever would enter or leave it against its arrow.
constexpr bool arrows_allow(Tile from, Tile to, Direction way) {
    const auto stops = [way](Tile tile) {
        return is_one_way(tile) && way == opposite(static_cast<Direction>(info(tile).variant));
    };
    return !stops(from) && !stops(to);
}

// Where whoever enters this cell is put: the cell itself, unless it is a linked portal.
inline Cell arrival_cell(const Level& level, Devices devices, Cell entered) {
    const auto portal = std::ranges::find(level.portals, entered, &Portal::cell);
    return portal == level.portals.end() ? entered : level.portals[portal->partner[devices.switch_position]].cell;
}

}  // namespace pearlwake
