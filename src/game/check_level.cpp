// What the engine relies on in a Level. The reader's levels always pass; one from a replay is not trusted to.
#include <algorithm>
#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/game/arena.hpp"

namespace pearlwake {
namespace {

void require(bool holds, std::string_view otherwise) {
    if (!holds) throw InputError("", "the maze cannot be played: " + std::string(otherwise));
}

bool can_stand_at(const Grid<Tile>& tiles, Pixel pixel) {
    const Cell cell = cell_of(pixel);
    return tiles.contains(cell) && is_ever_open(tiles[cell]) &&
           (pixel.x == centre_of(cell).x || pixel.y == centre_of(cell).y);
}

void check_hunter(const Grid<Tile>& tiles, const HunterStart& hunter) {
    constexpr int farthest_target = 8 * max_maze_side;
    const auto inside = [&](Pixel pixel) { return tiles.contains(cell_of(pixel)); };
    const auto near_maze = [](int value) { return value >= -farthest_target && value <= farthest_target; };
    require(index_of(hunter.species) < all_species.size(), "a hunter is of no known species");
    require(inside(hunter.seat) && is_ever_open(tiles[cell_of(hunter.seat)]), "a hunter's seat is not on the floor");
    require(!hunter.bobs || inside(hunter.seat.moved(Direction::down, bob_pixels)), "a hunter has no room to bob");
    require(hunter.start == hunter.seat || can_stand_at(tiles, hunter.start), "a hunter does not start on the floor");
    require(hunter.way_out.size() <= tiles.values().size() && std::ranges::all_of(hunter.way_out, inside),
            "a hunter's way out leaves the maze");
    require(hunter.way_out.empty() || can_stand_at(tiles, hunter.way_out.back()), "a doorstep is not on the floor");
    require(near_maze(hunter.roam_target.x) && near_maze(hunter.roam_target.y), "a roam target is too far away");
}

}  // namespace

void Arena::check_level(const Level& level) {
    const Grid<Tile>& tiles = level.tiles;
    const auto inside = [&](Cell cell) { return tiles.contains(cell); };
    require(tiles.width() <= max_maze_side && tiles.height() <= max_maze_side,
            "it is over the limit of 128 x 128 cells");
    require(std::ranges::any_of(tiles.values(), is_pearl_or_crystal), "it has no pearls");
    require(can_stand_at(tiles, level.sub_start), "Pip does not start on the floor");
    require(inside(cell_of(level.treasure_place)), "the treasure's place is outside it");
    require(std::ranges::all_of(level.slow_cells, inside) && std::ranges::all_of(level.no_up_cells, inside),
            "a zone is outside it");
    require(level.hunters.size() <= max_hunters, "it is over the limit of 32 hunters");
    for (const HunterStart& hunter : level.hunters) check_hunter(tiles, hunter);
    for (const Portal& portal : level.portals) {
        require(inside(portal.cell) && kind_of(tiles[portal.cell]) == TileKind::portal, "a portal is not on its tile");
        require(std::ranges::max(portal.partner) < level.portals.size() && std::ranges::max(portal.colour) < 3,
                "a portal has no partner");
    }
}

}  // namespace pearlwake
