#include "pearlwake/view/reef/reef_picture.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace pearlwake::view {
namespace {

bool same_size(const Grid<Tile>& one, const Grid<Tile>& other) {
    return one.width() == other.width() && one.height() == other.height();
}

bool same_tiles(const Grid<Tile>& one, const Grid<Tile>& other) {
    const std::size_t count = one.values().size();
    return same_size(one, other) &&
           (count == 0 || std::memcmp(one.values().data(), other.values().data(), count * sizeof(Tile)) == 0);
}

// Between painted walls there is no grain.
Grid<std::uint8_t> grain_of(const Theme& theme, Sprite sprite, int side) {
    Grid<std::uint8_t> grain(sprite.columns * side, sprite.rows * side, 128);
    if (!theme.carves_rock()) return grain;
    const Image image = platform::scaled(theme.tileset, theme.area_of(sprite), {grain.width(), grain.height()});
    for (const Cell pixel : grain.cells()) grain[pixel] = image.at(pixel.x, pixel.y).green;
    return grain;
}

}  // namespace

bool ReefPicture::set_maze(const Theme& theme, const Grid<Tile>& tiles) {
    const bool same_theme = std::exchange(theme_stamp_, theme.tileset.stamp()) == theme.tileset.stamp();
    if (same_theme && same_tiles(tiles, rock().tiles())) return false;
    const RockShape before = std::exchange(scenery_.rock, RockShape(theme, tiles));
    if (!same_theme) {
        scenery_.side = 0;
        zone_.reset();
    }
    // A stroke in the editor changes a few cells, and those beside them.
    if (same_theme && same_size(tiles, before.tiles()) && garden().head_count() == 0 &&
        garden().head(Garden::shore).bloom == Bloom{}) {
        const platform::Rect inland = platform::Rect{0, 0, tiles.width(), tiles.height()}.inset(1);
        for (const Cell cell : tiles.cells()) {
            if (tiles[cell] == scenery_.shown[cell] && tiles[cell] == before.tiles()[cell] &&
                rock().is_open(cell) == before.is_open(cell) && rock().cover(cell) == before.cover(cell)) {
                continue;
            }
            const platform::Rect place{cell.x, cell.y, 1, 1};
            inland.meets(place) ? picture_.spoil(place.inset(-2)) : picture_.spoil_all();
        }
    } else {
        set_heads({});
    }
    scenery_.shown = tiles;
    return true;
}

void ReefPicture::set_heads(std::span<const CoralHead> heads) {
    scenery_.rock.grow(heads);
    scenery_.garden = Garden(rock().tiles().width(), rock().tiles().height(), heads);
    picture_.spoil_all();
}

void ReefPicture::show(Cell cell, Tile tile) {
    if (std::exchange(scenery_.shown[cell], tile) != tile) picture_.spoil({cell.x, cell.y, 1, 1});
}

void ReefPicture::dress(const Theme& theme, int side, const ReefStyle& style) {
    const std::optional<Rgba> walls = wall_colour_in(theme, style.wall_colour);
    if (zone_ != style.zone || scenery_.walls != walls) {
        zone_ = style.zone;
        scenery_.walls = walls;
        scenery_.colours = ReefColours(theme, style.zone, walls);
        picture_.spoil_all();
    }
    if (scenery_.side != side) {
        scenery_.side = side;
        scenery_.grains = {grain_of(theme, sprites::rock[0], side)};
        sprites_ = {};
    }
    const int kinds = garden().head_count() > 0 ? sprites::coral.count() : 0;
    for (int kind = static_cast<int>(scenery_.grains.size()) - 1; kind < kinds; ++kind) {
        scenery_.grains.push_back(grain_of(theme, sprites::coral[kind], side));
    }
}

void ReefPicture::paint(const Theme& theme, const platform::Surface& target, platform::Rect cells) {
    paint_rock_and_water(target, cells, scenery_, theme);
    paint_sprites(target, cells, scenery_, theme, sprites_);
}

void ReefPicture::draw(Canvas& canvas, const MazeLayout& layout, const ReefStyle& style) {
    if (rock().tiles().values().empty()) return;
    const int side = std::max(1, static_cast<int>(std::lround(layout.cell * canvas.pixels_per_unit())));
    dress(canvas.theme(), side, style);
    const platform::Rect area = canvas.to_pixels(layout.box);
    picture_.draw(canvas, {area.x, area.y, side, side},
                  [&](const platform::Surface& target, platform::Rect cells) { paint(canvas.theme(), target, cells); });
}

Image ReefPicture::whole_picture(const Theme& theme, int cell_pixels, const ReefStyle& style) {
    constexpr int block = 16;  // cells a side: small enough for the processor's cache
    dress(theme, cell_pixels, style);
    const platform::Rect maze{0, 0, rock().tiles().width(), rock().tiles().height()};
    Image image({maze.width * cell_pixels, maze.height * cell_pixels});
    const platform::Surface surface = image.edit();
    for (int y = 0; y < maze.height; y += block) {
        for (int x = 0; x < maze.width; x += block) {
            const platform::Rect cells = platform::Rect{x, y, block, block}.within(maze);
            paint(
                theme,
                surface.part({x * cell_pixels, y * cell_pixels, cells.width * cell_pixels, cells.height * cell_pixels}),
                cells);
        }
    }
    return image;
}

}  // namespace pearlwake::view
