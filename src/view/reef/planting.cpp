// The sprites that lie still in a reef. Plants grow from a seed, which is their cell.
#include <algorithm>
#include <cmath>

#include "pearlwake/base/random.hpp"
#include "pearlwake/view/reef/scenery.hpp"

namespace pearlwake::view {
namespace {

constexpr int least_side_for_plants = 10;
constexpr int plants_a_cell = 4;
constexpr int polyps_a_cell = 2;

class Planting {
public:
    Planting(const platform::Surface& target, platform::Rect cells, const Scenery& scenery, const Theme& theme,
             SpriteCache& cache)
        : target_(target), cells_(cells), scenery_(scenery), theme_(theme), cache_(cache) {}

    void grow_on(Cell cell) const;
    void paint_wall(Cell cell) const;
    void hang_curtain(Cell cell) const;
    // The middle of the sprite's cell goes at a spot in a cell of the maze, whose corner is 0, 0.
    void put(Sprite sprite, Cell cell, Spot spot = {0.5, 0.5}, Rgba tint = platform::white,
             const Treatment& treatment = {}) const;

private:
    [[nodiscard]] int head_at(Cell cell, Spot spot) const {
        return scenery_.garden.head_at_corner(
            {cell.x + static_cast<int>(spot.x * 2), cell.y + static_cast<int>(spot.y * 2)});
    }
    [[nodiscard]] bool has_bloomed(int head, Cell cell, Spot spot) const {
        return scenery_.garden.head(head).bloom.lead_over({cell.x + spot.x, cell.y + spot.y}) > 0.3;
    }
    void grow_plant(Cell cell, Spot root, Random dice) const;
    void grow_shoot(Cell cell, Direction facing, Random dice) const;

    platform::Surface target_;
    platform::Rect cells_;
    const Scenery& scenery_;
    const Theme& theme_;
    SpriteCache& cache_;
    Frames weeds_ = sheet().named(sprites::weeds.name);
    Frames sprigs_ = sheet().named(sprites::sprigs.name);
    Frames shoots_ = sheet().named(sprites::shoots.name);
    Frames polyps_ = sheet().named(sprites::polyps.name);
};

void Planting::put(Sprite sprite, Cell cell, Spot spot, Rgba tint, const Treatment& treatment) const {
    const int side = scenery_.side;
    const Cutout& cutout = cache_.scaled(theme_.tileset, theme_.area_of(sprite), {side, side}, treatment);
    const int x = ((cell.x - cells_.x) * side) + static_cast<int>(std::floor((spot.x - 0.5) * side)) + cutout.x;
    const int y = ((cell.y - cells_.y) * side) + static_cast<int>(std::floor((spot.y - 0.5) * side)) + cutout.y;
    const platform::Rect area = platform::Rect{x, y, cutout.image.width(), cutout.image.height()}.within(
        {0, 0, target_.size.width, target_.size.height});
    if (!area.empty()) platform::blend(target_, area, cutout.image, area.x - x, area.y - y, tint);
}

void Planting::grow_plant(Cell cell, Spot root, Random dice) const {
    const int number = head_at(cell, root);
    const Garden::Head& head = scenery_.garden.head(number);
    const int luck = dice.below(100);
    const int kind = dice.below(100);
    const Rgba stray = coral_colours[dice.below(coral_colours.size())];
    const bool is_shore = number == Garden::shore;
    if (has_bloomed(number, cell, root) || (head.bloom.buds && luck < 50)) {
        const Rgba colour = is_shore || luck % 5 == 0 ? stray : head_colours[head.colour];
        if (luck < 88) put(sprigs_[kind], cell, root, colour.mixed(platform::white, is_shore ? 0.15 : 0.4));
    } else if (luck < (is_shore ? 55 : 32)) {
        const Rgba weed = scenery_.colours.water.weed;
        put(weeds_[kind], cell, root, is_shore ? weed : weed.mixed(Rgba::hex(0x6C7C90), 0.7));
    }
}

// Out of a head's side.
void Planting::grow_shoot(Cell cell, Direction facing, Random dice) const {
    constexpr int samples = RockShape::samples;
    const int row = dice.between(2, samples - 1);
    const std::optional<int> column = scenery_.rock.flank(cell, row, facing);
    if (!column || dice.below(100) < 35) return;
    const Spot root{(*column + (facing == Direction::left ? 0.8 : 0.2)) / samples, (row + 0.5) / samples};
    const int number = head_at(cell, root);
    if (number == Garden::shore) return;
    const Rgba colour = has_bloomed(number, cell, root)
                            ? head_colours[scenery_.garden.head(number).colour].mixed(platform::white, 0.3)
                            : scenery_.colours.water.stone.mixed(Rgba::hex(0x64748C), 0.6);
    put(shoots_[dice.below(shoots_.count)], cell, root, colour, {.mirrored = facing == Direction::left});
}

void Planting::grow_on(Cell cell) const {
    constexpr int samples = RockShape::samples;
    Random dice{static_cast<Seed>((cell.y * max_maze_side) + cell.x)};
    for (int polyp = 0; polyp < polyps_a_cell; ++polyp) {
        const Cell sample{dice.between(1, samples - 2), dice.between(1, samples - 2)};
        const Spot spot{(sample.x + 0.5) / samples, (sample.y + 0.5) / samples};
        const int kind = dice.below(4);
        const int number = head_at(cell, spot);
        const auto is_rock = [&](Direction way) {
            return scenery_.rock.cover(cell)[sample.moved(way).y][sample.moved(way).x] == 255;
        };
        if (number == Garden::shore || !std::ranges::all_of(all_directions, is_rock)) continue;
        const Garden::Head& head = scenery_.garden.head(number);
        if (has_bloomed(number, cell, spot)) {
            if (kind < 2) put(polyps_[kind], cell, spot);
        } else if (head.bloom.buds) {
            put(polyps_[kind], cell, spot, head_colours[head.colour].mixed(platform::white, 0.2));
        }
    }
    for (int plant = 0; plant < plants_a_cell; ++plant) {
        const double across = (plant + (dice.below(80) / 100.0)) / plants_a_cell;
        const Random own{dice.next()};
        const std::optional<int> ledge = scenery_.rock.ledge(cell, static_cast<int>(across * samples));
        if (ledge) grow_plant(cell, {across, (*ledge + 0.5) / samples}, own);
    }
    for (const Direction facing : {Direction::left, Direction::right}) grow_shoot(cell, facing, {dice.next()});
}

// A head is dull until it blooms.
void Planting::paint_wall(Cell cell) const {
    Treatment treatment{.glow = theme_.glow};
    std::optional<Rgba> colour = scenery_.walls;
    Rgba tint = platform::white;
    if (const int number = head_at(cell, {}); number != Garden::shore) {
        const Garden::Head& head = scenery_.garden.head(number);
        tint = head.bloom.buds ? head_colours[head.colour].mixed(Rgba::hex(0x808080), 0.6) : Rgba::hex(0x808080);
        colour = platform::white;
        if (has_bloomed(number, cell, {0.5, 0.5})) tint = head_colours[head.colour].mixed(platform::white, 0.45);
    }
    if (colour) treatment = {.dye = Treatment::Dye::colours, .colour = *colour, .glow = theme_.glow};
    put(sprites::tile(scenery_.rock.tiles()[cell]), cell, {0.5, 0.5}, tint, treatment);
}

// It reaches a little into a thin wall at either end, to meet the rock there.
void Planting::hang_curtain(Cell cell) const {
    const Grid<Tile>& tiles = scenery_.rock.tiles();
    const auto is_floor = [&](Direction way) {
        return scenery_.rock.is_open(cell.moved(way)) && tiles[cell.moved(way)] != Tile::curtain;
    };
    const bool is_upright = is_floor(Direction::left) && is_floor(Direction::right);
    const Sprite sprite = is_upright ? sprites::upright_curtain[0] : sprites::tile(Tile::curtain);
    for (const Direction way : all_directions) {
        const Cell next = cell.moved(way);
        if (is_horizontal(way) == is_upright || !tiles.contains(next) || kind_of(tiles[next]) != TileKind::thin_wall)
            continue;
        const Cell step = Cell{}.moved(way);
        put(sprite, cell, {0.5 + (0.36 * step.x), 0.5 + (0.36 * step.y)});
    }
    put(sprite, cell);
}

}  // namespace

void paint_sprites(const platform::Surface& target, platform::Rect cells, const Scenery& scenery, const Theme& theme,
                   SpriteCache& cache) {
    const Planting planting(target, cells, scenery, theme, cache);
    const Grid<Tile>& tiles = scenery.rock.tiles();
    const platform::Rect near = cells.inset(-1).within({0, 0, tiles.width(), tiles.height()});
    if (near.empty()) return;
    for (const Cell offset : CellRange{near.width, near.height}) {
        const Cell cell{near.x + offset.x, near.y + offset.y};
        if (tiles[cell] == Tile::curtain) {
            planting.hang_curtain(cell);
        } else if (scenery.rock.is_open(cell)) {
            const bool shows = scenery.shown[cell] != Tile::empty && cells.meets({cell.x, cell.y, 1, 1});
            if (shows) planting.put(sprites::tile(scenery.shown[cell]), cell);
        } else if (!theme.carves_rock()) {
            if (is_wall(tiles[cell])) planting.paint_wall(cell);
        } else if (scenery.side >= least_side_for_plants) {
            planting.grow_on(cell);
        }
    }
}

}  // namespace pearlwake::view
