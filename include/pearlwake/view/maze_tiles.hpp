// The still part of a maze, as a mosaic. Each different cell is painted once for each size and colour.
#pragma once

#include "pearlwake/view/maze_view.hpp"

namespace pearlwake::view {

// The level's colour or the theme's, whichever the theme prefers; nothing for the tileset's own.
std::optional<Rgba> wall_colour_in(const Theme& theme, std::optional<Colour> level_colour);

class MazeTiles {
public:
    // True if the maze or the tileset is another than before. Then every cell shows its own tile again.
    bool set_maze(const Theme& theme, const Grid<Tile>& tiles);
    // Shows another tile in a cell of floor.
    void show(Cell cell, Tile tile);
    void draw(Canvas& canvas, const MazeLayout& layout, std::optional<Colour> level_colour);

    // In cells: the largest that stays clear of this maze's walls, as the tileset draws them.
    [[nodiscard]] double actor_size() const { return actor_size_; }
    // Floor that someone can get to, and not a closed-off place.
    [[nodiscard]] bool is_open(Cell cell) const { return open_.contains(cell) && open_[cell] != 0; }

private:
    struct Style {
        std::uint64_t tileset = 0;
        int side = 0;
        Rgba background;
        std::optional<Rgba> walls;
        int glow = 0;
        int fill = 0;
        bool operator==(const Style&) const = default;
    };
    // What a cell looks like: a tile, which of its corners lie in a closed-off place, and where a curtain adjoins.
    struct Piece {
        Tile tile = Tile::empty;
        std::uint8_t closed_corners = 0;
        Direction curtain = Direction::none;
        [[nodiscard]] std::size_t index() const {
            return (((index_of(tile) * 16) + closed_corners) * 5) + index_of(curtain);
        }
    };

    void find_open_cells();
    void find_outside();
    [[nodiscard]] bool touches_floor(Cell corner) const;
    [[nodiscard]] Piece piece_at(Cell cell, Tile tile) const;
    void measure_corridors(const Theme& theme);
    void paint_new_pieces(const Theme& theme);
    [[nodiscard]] Image painted(const Theme& theme, Piece piece) const;

    Grid<Tile> tiles_;
    Grid<std::uint8_t> open_;
    Grid<std::uint8_t> outside_;  // by the corners of cells
    std::uint64_t measured_tileset_ = 0;
    double actor_size_ = 1;

    Grid<std::uint16_t> numbers_;  // into pieces_, which is the order of the atlas
    std::vector<Piece> pieces_;
    std::array<std::uint16_t, all_tiles.size() * 16 * 5> number_after_{};  // by Piece::index; 0 for one not yet met

    Style style_;
    Image atlas_;
    int pieces_painted_ = 0;
    std::uint64_t edition_ = 0;
};

}  // namespace pearlwake::view
