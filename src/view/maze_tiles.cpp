#include "pearlwake/view/maze_tiles.hpp"

#include <bitset>
#include <cmath>
#include <cstring>

namespace pearlwake::view {
namespace {

using platform::Rect;

constexpr int sheet_cell = sprites::cell_size;
constexpr int solid_alpha = 200;  // anything fainter is a wall's glow
constexpr double largest_actor = 1.625;
constexpr std::array<Cell, 4> cell_corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

// Marks with `mark` all that can be reached from the cells in `edge`.
template <class Passable>
void spread(Grid<std::uint8_t>& marks, std::vector<Cell> edge, std::uint8_t mark, Passable passable) {
    while (!edge.empty()) {
        const Cell cell = edge.back();
        edge.pop_back();
        if (!marks.contains(cell) || marks[cell] != 0 || !passable(cell)) continue;
        marks[cell] = mark;
        for (const Direction way : all_directions) edge.push_back(cell.moved(way));
    }
}

// What is white in a wall stays white, and the rest takes the new colour.
Rgba dyed(Rgba pixel, Rgba colour) {
    const int least = std::min({pixel.red, pixel.green, pixel.blue});
    const int range = std::max({pixel.red, pixel.green, pixel.blue}) - least;
    const auto channel = [&](int share) { return static_cast<std::uint8_t>(least + (range * share / 255)); };
    return {channel(colour.red), channel(colour.green), channel(colour.blue), pixel.alpha};
}

// The pixels between a wall and its closed-off corners are marked 2.
Grid<std::uint8_t> closed_side(const Image& sprite, unsigned closed_corners) {
    Grid<std::uint8_t> marks(sheet_cell, sheet_cell);
    for (const unsigned closed : {0U, 1U}) {
        std::vector<Cell> starts;
        for (std::size_t corner = 0; corner < cell_corners.size(); ++corner) {
            if ((closed_corners >> corner & 1U) != closed) continue;
            starts.push_back({cell_corners[corner].x * (sheet_cell - 1), cell_corners[corner].y * (sheet_cell - 1)});
        }
        spread(marks, starts, 1 + closed, [&](Cell pixel) { return sprite.at(pixel.x, pixel.y).alpha < solid_alpha; });
    }
    return marks;
}

// How many of the tileset's pixels lie between a cell and the wall that is `offset` from it.
int clearance(const Theme& theme, Tile wall, Cell offset) {
    const Rect area = sheet_area(sprites::tile(wall));
    const auto gap = [](int along, int side) { return side == 0 ? 0 : side > 0 ? along : sheet_cell - 1 - along; };
    int least = sheet_cell;
    for (const Cell pixel : CellRange{sheet_cell, sheet_cell}) {
        if (theme.tileset.at(area.x + pixel.x, area.y + pixel.y).alpha < solid_alpha) continue;
        least = std::min(least, std::max(gap(pixel.x, offset.x), gap(pixel.y, offset.y)));
    }
    return least;
}

bool same_tiles(const Grid<Tile>& one, const Grid<Tile>& other) {
    const std::size_t count = one.values().size();
    return one.width() == other.width() && one.height() == other.height() &&
           (count == 0 || std::memcmp(one.values().data(), other.values().data(), count * sizeof(Tile)) == 0);
}

}  // namespace

std::optional<Rgba> wall_colour_in(const Theme& theme, std::optional<Colour> level_colour) {
    if (!level_colour || !theme.level_colours) return theme.wall_colour;
    return Rgba{level_colour->red, level_colour->green, level_colour->blue};
}

bool MazeTiles::set_maze(const Theme& theme, const Grid<Tile>& tiles) {
    if (same_tiles(tiles, tiles_) && measured_tileset_ == theme.tileset.stamp()) return false;
    tiles_ = tiles;
    find_open_cells();
    find_outside();
    measure_corridors(theme);
    numbers_ = {tiles.width(), tiles.height()};
    for (const Cell cell : tiles.cells()) show(cell, tiles[cell]);
    return true;
}

// Open floor is what joins up with a pearl, a mark or an item. In a maze that has none yet, all floor is open.
void MazeTiles::find_open_cells() {
    std::vector<Cell> things;
    std::vector<Cell> bare;
    for (const Cell cell : tiles_.cells()) {
        if (!is_wall(tiles_[cell])) (tiles_[cell] == Tile::empty ? bare : things).push_back(cell);
    }
    open_ = {tiles_.width(), tiles_.height()};
    const auto is_floor = [&](Cell cell) { return !is_wall(tiles_[cell]); };
    spread(open_, things.empty() ? bare : things, 1, is_floor);
    for (const Cell cell : bare) {
        for (const Direction way : all_directions) {
            if (!is_open(cell) && is_open(wrapped_neighbour(tiles_, cell, way))) spread(open_, {cell}, 1, is_floor);
        }
    }
}

bool MazeTiles::touches_floor(Cell corner) const {
    return std::ranges::any_of(cell_corners,
                               [&](Cell back) { return is_open({corner.x - back.x, corner.y - back.y}); });
}

// What lies beyond the outer wall is not tinted, so that a maze shows its own outline and not the grid's.
void MazeTiles::find_outside() {
    outside_ = {tiles_.width() + 1, tiles_.height() + 1};
    std::vector<Cell> rim;
    for (const Cell corner : outside_.cells()) {
        if (corner.x == 0 || corner.y == 0 || !tiles_.contains(corner)) rim.push_back(corner);
    }
    spread(outside_, rim, 1, [&](Cell corner) { return !touches_floor(corner); });
}

void MazeTiles::measure_corridors(const Theme& theme) {
    std::bitset<all_tiles.size() * 9> measured;
    int least = sheet_cell;
    for (const Cell cell : tiles_.cells()) {
        if (!is_open(cell) || !is_ever_open(tiles_[cell])) continue;
        for (const Cell around : CellRange{3, 3}) {
            const Cell next{cell.x + around.x - 1, cell.y + around.y - 1};
            if (!tiles_.contains(next) || !is_wall(tiles_[next])) continue;
            const std::size_t pair = (index_of(tiles_[next]) * 9) + (around.y * 3) + around.x;
            if (!measured[pair]) least = std::min(least, clearance(theme, tiles_[next], {around.x - 1, around.y - 1}));
            measured[pair] = true;
        }
    }
    actor_size_ = std::min(largest_actor, 1 + (2.0 * least / sheet_cell));
    measured_tileset_ = theme.tileset.stamp();
}

MazeTiles::Piece MazeTiles::piece_at(Cell cell, Tile tile) const {
    Piece piece{tile};
    if (tile == Tile::curtain) {
        // A curtain has no closed corners, so that bit is free to say that it stands upright.
        const auto is_floor = [&](Direction way) {
            return is_open(cell.moved(way)) && tiles_[cell.moved(way)] != tile;
        };
        piece.closed_corners = static_cast<std::uint8_t>(is_floor(Direction::left) && is_floor(Direction::right));
    }
    if (is_open(cell)) return piece;
    for (std::size_t corner = 0; corner < cell_corners.size(); ++corner) {
        const Cell place{cell.x + cell_corners[corner].x, cell.y + cell_corners[corner].y};
        if (!touches_floor(place) && outside_[place] == 0) piece.closed_corners |= 1U << corner;
    }
    for (const Direction way : all_directions) {
        const Cell next = cell.moved(way);
        const bool meets_curtain = tiles_.contains(next) && tiles_[next] == Tile::curtain;
        if (meets_curtain && kind_of(tile) == TileKind::thin_wall) piece.curtain = way;
    }
    return piece;
}

void MazeTiles::show(Cell cell, Tile tile) {
    const Piece piece = piece_at(cell, tile);
    std::uint16_t& number_after = number_after_[piece.index()];
    if (number_after == 0) {
        pieces_.push_back(piece);
        number_after = static_cast<std::uint16_t>(pieces_.size());
    }
    numbers_[cell] = number_after - 1;
}

void MazeTiles::draw(Canvas& canvas, const MazeLayout& layout, std::optional<Colour> level_colour) {
    const Theme& theme = canvas.theme();
    const Style style{theme.tileset.stamp(),
                      std::max(1, static_cast<int>(std::lround(layout.cell * canvas.pixels_per_unit()))),
                      theme.colours.background,
                      wall_colour_in(theme, level_colour),
                      theme.glow,
                      theme.fill};
    if (style != style_) {
        style_ = style;
        atlas_ = Image({style.side * std::clamp(2048 / style.side, 1, 16), 0});
        pieces_painted_ = 0;
        edition_ = platform::new_stamp();
    }
    paint_new_pieces(theme);
    const Rect area = canvas.to_pixels(layout.box);
    canvas.frame().draw({&atlas_, edition_, style.side, numbers_.width(), numbers_.values()}, area.x, area.y);
}

void MazeTiles::paint_new_pieces(const Theme& theme) {
    const int side = style_.side;
    const int per_row = atlas_.width() / side;
    for (; pieces_painted_ < std::ssize(pieces_); ++pieces_painted_) {
        const Rect slot{pieces_painted_ % per_row * side, pieces_painted_ / per_row * side, side, side};
        if (slot.y == atlas_.height()) atlas_.add_rows(side);
        const Image piece = painted(theme, pieces_[pieces_painted_]);
        platform::copy(atlas_.edit(), slot, platform::scaled(piece, piece.bounds(), slot.size()), 0, 0);
    }
}

Image MazeTiles::painted(const Theme& theme, Piece piece) const {
    const bool is_curtain = piece.tile == Tile::curtain;
    const Sprite cell =
        is_curtain && piece.closed_corners != 0 ? sprites::upright_curtain[0] : sprites::tile(piece.tile);
    Image sprite = platform::scaled(theme.tileset, sheet_area(cell), {sheet_cell, sheet_cell});
    Image result(sprite.size(), style_.background);
    const platform::Surface ground = result.edit();

    if (piece.closed_corners != 0 && !is_curtain) {
        const Rgba hue = style_.walls.value_or(hue_of(theme, sprites::tile(Tile::horizontal)));
        const Rgba rock = style_.background.mixed(hue, style_.fill / 100.0);
        const Grid<std::uint8_t> sides = closed_side(sprite, piece.closed_corners);
        for (const Cell pixel : sides.cells()) {
            if (sides[pixel] == 2) ground.row(pixel.y)[pixel.x] = rock.packed();
        }
    }
    if (piece.curtain != Direction::none) {
        // The curtain runs on to the middle of this cell, where the wall ends.
        const Cell shift = Cell{}.moved(piece.curtain, sheet_cell / 2);
        const Rect curtain = sheet_area(shift.x == 0 ? sprites::upright_curtain[0] : sprites::tile(Tile::curtain));
        const Rect half = Rect{shift.x, shift.y, sheet_cell, sheet_cell}.within(result.bounds());
        platform::blend(ground, half, theme.tileset, curtain.x + half.x, curtain.y + half.y);
    }
    if (is_wall(piece.tile)) {
        const platform::Surface wall = sprite.edit();
        for (const Cell pixel : CellRange{sheet_cell, sheet_cell}) {
            Rgba colour = sprite.at(pixel.x, pixel.y);
            if (style_.walls) colour = dyed(colour, *style_.walls);
            if (colour.alpha < solid_alpha) colour.alpha = std::min(255, colour.alpha * style_.glow / 100);
            wall.row(pixel.y)[pixel.x] = colour.packed();
        }
    }
    platform::blend(ground, result.bounds(), sprite, 0, 0);
    return result;
}

}  // namespace pearlwake::view
