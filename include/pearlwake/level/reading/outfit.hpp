// Devices as a small number, so that a search can keep a bit for each way that they may stand.
#pragma once

#include <cstdint>
#include <optional>

#include "pearlwake/level/passage.hpp"

namespace pearlwake::reading {

// A bit for each key, then one for the switch.
using Outfit = int;
inline constexpr int key_bits = 3;
inline constexpr Outfit all_keys = (1 << key_bits) - 1;
inline constexpr int outfit_count = 2 << key_bits;
using Outfits = std::uint16_t;  // a set of them

// Where a step ends, before any door or portal has its say. Nothing for a wall or an arrow.
inline std::optional<Cell> cell_entered(const Grid<Tile>& tiles, Cell from, Direction way) {
    const Cell next = wrapped_neighbour(tiles, from, way);
    return is_ever_open(tiles[next]) && arrows_allow(tiles[from], tiles[next], way) ? std::optional(next)
                                                                                    : std::nullopt;
}

// Entering it may depend on the outfit, or change it.
constexpr bool involves_outfit(Tile tile) {
    return is_device(tile) && !is_one_way(tile);
}

struct Arrival {
    Cell cell;
    Outfit outfit = 0;
};

// Nothing at a locked door.
inline std::optional<Arrival> arrival(const Level& level, Cell entered, Outfit outfit) {
    Devices devices{static_cast<std::uint8_t>(outfit & all_keys), static_cast<std::uint8_t>(outfit >> key_bits)};
    if (devices.locks(level.tiles[entered])) return std::nullopt;
    devices.visit(level.tiles[entered]);
    return Arrival{arrival_cell(level, devices, entered), devices.keys | (devices.switch_position << key_bits)};
}

}  // namespace pearlwake::reading
