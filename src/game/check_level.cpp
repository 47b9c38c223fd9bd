// What the engine relies on in a Level. The reader's levels always pass; one from a replay is not trusted to.
#include "pacman/base/diagnostic.hpp"
#include "pacman/game/arena.hpp"

namespace pacman {
namespace {

void require(bool holds, std::string_view otherwise) {
    if (!holds) throw InputError("", "the maze cannot be played: " + std::string(otherwise));
}

bool can_stand_at(const Grid<Tile>& tiles, Pixel pixel) {
    const Cell cell = cell_of(pixel);
    return tiles.contains(cell) && is_ever_open(tiles[cell]) &&
           (pixel.x == centre_of(cell).x || pixel.y == centre_of(cell).y);
}

void check_ghost(const Grid<Tile>& tiles, const GhostStart& ghost) {
    constexpr int farthest_target = 8 * max_maze_side;
    const auto inside = [&](Pixel pixel) { return tiles.contains(cell_of(pixel)); };
    const auto near_maze = [](int value) { return value >= -farthest_target && value <= farthest_target; };
    require(index_of(ghost.kind) < ghost_names.size(), "a ghost is of no known kind");
    require(inside(ghost.seat) && is_ever_open(tiles[cell_of(ghost.seat)]), "a ghost's seat is not on the floor");
    require(!ghost.bobs || inside(ghost.seat.moved(Direction::down, bob_pixels)), "a ghost has no room to bob");
    require(ghost.start == ghost.seat || can_stand_at(tiles, ghost.start), "a ghost does not start on the floor");
    require(ghost.way_out.size() <= tiles.values().size() && std::ranges::all_of(ghost.way_out, inside),
            "a ghost's way out leaves the maze");
    require(ghost.way_out.empty() || can_stand_at(tiles, ghost.way_out.back()), "a doorstep is not on the floor");
    require(near_maze(ghost.scatter_target.x) && near_maze(ghost.scatter_target.y), "a scatter target is too far away");
}

}  // namespace

void Arena::check_level() const {
    const Grid<Tile>& tiles = level_.tiles;
    const auto inside = [&](Cell cell) { return tiles.contains(cell); };
    require(width() <= max_maze_side && height() <= max_maze_side, "it is over the limit of 128 x 128 cells");
    require(std::ranges::any_of(tiles.values(), is_dot_or_energizer), "it has no dots");
    require(can_stand_at(tiles, level_.pacman_start), "Pac-Man does not start on the floor");
    require(inside(cell_of(level_.fruit_place)), "the fruit's place is outside it");
    require(std::ranges::all_of(level_.slow_cells, inside) && std::ranges::all_of(level_.no_up_cells, inside),
            "a zone is outside it");
    require(level_.ghosts.size() <= max_ghosts, "it is over the limit of 32 ghosts");
    for (const GhostStart& ghost : level_.ghosts) check_ghost(tiles, ghost);
    for (const Portal& portal : level_.portals) {
        require(inside(portal.cell) && kind_of(tiles[portal.cell]) == TileKind::portal, "a portal is not on its tile");
        require(std::ranges::max(portal.partner) < level_.portals.size() && std::ranges::max(portal.colour) < 3,
                "a portal has no partner");
    }
}

}  // namespace pacman
