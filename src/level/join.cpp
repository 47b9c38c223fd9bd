#include "pearlwake/level/join.hpp"

#include <algorithm>

namespace pearlwake {
namespace {

bool is_solid(const Grid<Tile>& tiles, Cell cell) {
    return !tiles.contains(cell) || is_wall(tiles[cell]);
}

bool is_flanked(const Grid<Tile>& tiles, Cell cell, Direction way) {
    return std::ranges::any_of(std::array{clockwise(way), opposite(clockwise(way))}, [&](Direction side) {
        return !is_solid(tiles, cell.moved(side)) || !is_solid(tiles, cell.moved(way).moved(side));
    });
}

bool joins(const Grid<Tile>& tiles, const CellSet& kept, Cell cell, Direction way) {
    const Cell next = cell.moved(way);
    // Beside a tunnel, the wall runs on off the screen.
    if (!tiles.contains(next)) {
        return is_flanked(tiles, cell, way) && is_solid(tiles, cell.moved(opposite(way)));
    }
    if (tiles[next] == Tile::wall && !kept.has(next)) return is_flanked(tiles, cell, way);
    return reach_of(tiles[next]).has(opposite(way));
}

// Through the edges too: emptying a wall that faces an opening would make a tunnel.
bool is_buried(const Grid<Tile>& tiles, Cell cell) {
    return std::ranges::all_of(all_directions,
                               [&](Direction way) { return is_wall(tiles[wrapped_neighbour(tiles, cell, way)]); });
}

}  // namespace

Tile thin_wall_reaching(Ways ways) {
    static constexpr auto pieces = [] {
        std::array<Tile, 16> by_ways{};
        for (const TileInfo& row : all_tiles) {
            if (row.kind == TileKind::thin_wall) by_ways[row.variant] = row.tile;
        }
        return by_ways;
    }();
    return pieces[ways.bits];
}

Grid<Tile> joined_walls(const Grid<Tile>& tiles, const CellSet& kept) {
    Grid<Tile> joined = tiles;
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell] != Tile::wall || kept.has(cell)) continue;
        Ways ways;
        for (const Direction way : all_directions) {
            if (joins(tiles, kept, cell, way)) ways = ways.with(way);
        }
        joined[cell] = ways.empty() && is_buried(tiles, cell) ? Tile::empty : thin_wall_reaching(ways);
    }
    return joined;
}

}  // namespace pearlwake
