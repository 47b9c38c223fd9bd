#include <fmt/format.h>

#include "pearlwake/level/coral.hpp"
#include "pearlwake/level/flood.hpp"
#include "pearlwake/server/art.hpp"

namespace pearlwake::server {
namespace {

// Which paint each cell takes: none, the shore's, or a coral head's, counted from 0.
using Paints = Grid<int>;
constexpr int no_paint = -2;
constexpr int shore_paint = -1;

// The rock goes on for a cell past the maze, so cell (x, y) is (x + 1, y + 1) here.
Paints paints_of(const Level& level) {
    const Grid<Tile>& tiles = level.tiles;
    std::vector<Cell> swimmers{cell_of(level.sub_start)};
    for (const HunterStart& hunter : level.hunters) swimmers.push_back(cell_of(hunter.seat));
    Flood water(tiles, Edges::wrap);
    water.spread(swimmers, [&](Cell cell) { return !is_wall(tiles[cell]); });

    Paints paints(tiles.width() + 2, tiles.height() + 2, no_paint);
    for (const Cell cell : paints.cells()) {
        const Cell nearest{std::clamp(cell.x - 1, 0, tiles.width() - 1), std::clamp(cell.y - 1, 0, tiles.height() - 1)};
        if (!water.has(nearest)) paints[cell] = shore_paint;
    }
    int number = 0;
    for (const CoralHead& head : coral_heads(level)) {
        for (const Cell cell : head.cells) {
            if (!water.has(cell)) paints[{cell.x + 1, cell.y + 1}] = number % coral_hues;
        }
        ++number;
    }
    return paints;
}

// Lines between the centres of neighbouring cells, and boxes where four meet. Drawn thick, they make solid rock with
// round corners. A cell's centre is a multiple of a sprite's side.
std::string rock_path(const Paints& paints, int paint) {
    const auto is_rock = [&](int x, int y) { return paints.contains({x, y}) && paints[{x, y}] == paint; };
    const auto is_box = [&](int x, int y) {
        return is_rock(x, y) && is_rock(x + 1, y) && is_rock(x, y + 1) && is_rock(x + 1, y + 1);
    };
    std::string path;
    for (const auto [x, y] : paints.cells()) {
        if (!is_rock(x, y)) continue;
        const std::string start = fmt::format("M{} {}", x * sprite_side, y * sprite_side);
        const bool is_on_box = is_box(x, y) || is_box(x - 1, y) || is_box(x, y - 1) || is_box(x - 1, y - 1);
        if (is_box(x, y) && !is_box(x - 1, y)) {
            int boxes = 1;
            while (is_box(x + boxes, y)) ++boxes;
            path += fmt::format("{0}h{1}v{2}h-{1}z", start, boxes * sprite_side, sprite_side);
        }
        if (is_rock(x + 1, y) && !is_box(x, y) && !is_box(x, y - 1)) path += fmt::format("{}h{}", start, sprite_side);
        if (is_rock(x, y + 1) && !is_box(x, y) && !is_box(x - 1, y)) path += fmt::format("{}v{}", start, sprite_side);
        if (!is_on_box && !is_rock(x + 1, y) && !is_rock(x, y + 1)) path += start + "h0";
    }
    return path;
}

std::string coral_paths(const Paints& paints) {
    std::string svg;
    for (int hue = 0; hue < coral_hues; ++hue) {
        svg += fmt::format(
            R"svg(<path d="{0}" fill="url(#coral-{1})" stroke="url(#coral-{1})" filter="url(#hue-{2})"/>)svg",
            rock_path(paints, hue), hue % coral_textures, hue);
    }
    return svg;
}

// Each row's runs of pearls, as lines that the style sheet breaks into dots.
std::string pearl_path(const Grid<Tile>& tiles) {
    const auto is_pearl = [&](int x, int y) { return tiles.contains({x, y}) && tiles[{x, y}] == Tile::pearl; };
    std::string path;
    for (const auto [x, y] : tiles.cells()) {
        if (!is_pearl(x, y) || is_pearl(x - 1, y)) continue;
        int more = 0;
        while (is_pearl(x + more + 1, y)) ++more;
        path += fmt::format("M{} {}h{}", (x + 1) * sprite_side, (y + 1) * sprite_side, (more * sprite_side) + 1);
    }
    return path;
}

std::string sprite_at(std::string_view name, Pixel at, int side) {
    const Pixel origin = centre_of({0, 0});
    const auto place = [side](int pixels) {
        return (pixels * sprite_side / pixels_per_cell) + sprite_side - (side / 2);
    };
    return fmt::format(R"(<use href="#{0}" x="{1}" y="{2}" width="{3}" height="{3}"/>)", name, place(at.x - origin.x),
                       place(at.y - origin.y), side);
}

std::string sprites_in(const Arena& arena) {
    constexpr int swimmer_side = 48;
    const Level& level = arena.level();
    std::string svg;
    for (const Cell cell : level.tiles.cells()) {
        if (level.tiles[cell] == Tile::crystal) svg += sprite_at("crystal", centre_of(cell), swimmer_side);
        if (level.tiles[cell] != Tile::curtain) continue;
        const Tile above = level.tiles[wrapped_neighbour(level.tiles, cell, Direction::up)];
        const bool hangs_upright = is_wall(above) || above == Tile::curtain;
        svg += sprite_at(hangs_upright ? "upright_curtain" : "curtain", centre_of(cell), sprite_side);
    }
    for (ActorId hunter = 0; hunter < std::ssize(level.hunters); ++hunter) {
        svg += sprite_at(info(arena.species(hunter)).name, level.hunters[hunter].start, swimmer_side);
    }
    return svg + sprite_at("sub", level.sub_start, swimmer_side);
}

}  // namespace

std::string maze_svg(const Arena& arena) {
    const Paints paints = paints_of(arena.level());
    return fmt::format(
        R"(<svg class="maze" viewBox="0 0 {} {}" role="img" aria-label="The day's maze">)"
        R"(<g class="carved"><path class="stone" d="{}"/></g><g class="glowing"><g class="carved">{}</g></g>)"
        R"(<path class="pearls" d="{}"/>{}</svg>)",
        (arena.width() + 1) * sprite_side, (arena.height() + 1) * sprite_side, rock_path(paints, shore_paint),
        coral_paths(paints), pearl_path(arena.level().tiles), sprites_in(arena));
}

}  // namespace pearlwake::server
