// Choosing the thin piece of wall that fits its neighbours.
#pragma once

#include "pearlwake/base/cell_set.hpp"
#include "pearlwake/level/level.hpp"

namespace pearlwake {

Tile thin_wall_reaching(Ways ways);

// The ways that a thin piece reaches; none for any other tile.
constexpr Ways reach_of(Tile tile) {
    return kind_of(tile) == TileKind::thin_wall ? Ways{info(tile).variant} : Ways{};
}

// Every full wall becomes a thin piece, or empty scenery if it is buried among walls. Two walls join only where a cell
// that is not wall flanks the pair, which gives outlines rather than ladders.
// The full walls in `kept` stay as they are.
Grid<Tile> joined_walls(const Grid<Tile>& tiles, const CellSet& kept = {});

}  // namespace pearlwake
