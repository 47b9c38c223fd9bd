#include <fmt/format.h>

#include "pearlwake/level/flood.hpp"
#include "pearlwake/server/page.hpp"

namespace pearlwake::server {
namespace {

// In the picture's units, which are the game's pixels, a cell's centre is a multiple of 8.
std::string move_to(Cell cell) {
    return fmt::format("M{} {}", cell.x * pixels_per_cell, cell.y * pixels_per_cell);
}

// Lines between the centres of neighbouring wall cells, and squares where four meet. Drawn thick, they make solid rock
// with round corners.
std::string wall_path(const Level& level) {
    const Grid<Tile>& tiles = level.tiles;
    Flood water(tiles, Edges::wrap);
    water.spread({cell_of(level.sub_start)}, [&](Cell cell) { return !is_wall(tiles[cell]); });
    const auto wall = [&](int x, int y) { return tiles.contains({x, y}) && !water.has({x, y}); };
    std::string path;
    for (const Cell cell : tiles.cells()) {
        const auto [x, y] = cell;
        if (!wall(x, y)) continue;
        if (wall(x + 1, y) && wall(x, y + 1) && wall(x + 1, y + 1)) {
            path += move_to(cell) + "h8v8h-8z";
        } else {
            path += move_to(cell) + (wall(x + 1, y) ? "h8" : "h0");
            if (wall(x, y + 1)) path += move_to(cell) + "v8";
        }
    }
    return path;
}

std::string path_over(const Grid<Tile>& tiles, Tile wanted, std::string_view stroke) {
    std::string path;
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell] == wanted) (path += move_to(cell)) += stroke;
    }
    return path;
}

std::string curtain_path(const Grid<Tile>& tiles) {
    std::string path;
    for (const Cell cell : cells_where(tiles, [](Tile tile) { return tile == Tile::curtain; })) {
        const bool hangs_upright = is_wall(tiles[wrapped_neighbour(tiles, cell, Direction::up)]);
        path += move_to(cell) + (hangs_upright ? "m0-6v12" : "m-6 0h12");
    }
    return path;
}

std::string actor(std::string_view shape, std::uint32_t colour, Pixel at) {
    const Pixel origin = centre_of({0, 0});
    return fmt::format(R"(<use href="#{}" color="#{:06x}" x="{}" y="{}"/>)", shape, colour, at.x - origin.x,
                       at.y - origin.y);
}

}  // namespace

std::string maze_svg(const Arena& arena) {
    const Level& level = arena.level();
    std::string actors = actor("sub", 0xFFFFFF, level.sub_start);
    for (ActorId hunter = 0; hunter < std::ssize(level.hunters); ++hunter) {
        const Species kind = arena.species(hunter);
        actors +=
            actor(info(kind).is_named ? info(kind).creature : "fish", info(kind).colour, level.hunters[hunter].start);
    }
    return fmt::format(
        R"(<svg class="maze" viewBox="-6 -6 {} {}" role="img" aria-label="The day's maze")"
        R"(><defs><path id="walls" d="{}"/></defs>)"
        R"(<path class="curtain" d="{}"/><use href="#walls" class="shadow" y="1"/><use href="#walls" class="rock"/>)"
        R"(<path class="pearls" d="{}"/><path class="crystals" d="{}"/>{}</svg>)",
        (arena.width() * pixels_per_cell) + 4, (arena.height() * pixels_per_cell) + 4, wall_path(level),
        curtain_path(level.tiles), path_over(level.tiles, Tile::pearl, "h0"),
        path_over(level.tiles, Tile::crystal, "m0-4l3 4-3 4-3-4z"), actors);
}

}  // namespace pearlwake::server
