// Where a maze's rock lies: in the solid pixels of its walls' sprites, and in every place that they close off.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "pearlwake/base/grid.hpp"
#include "pearlwake/view/theme.hpp"

namespace pearlwake::view {

class RockShape {
public:
    static constexpr int samples = 8;  // along a cell's side
    // How much of each sample is rock, from 0 to 255, by row and then by column.
    using Cover = std::array<std::array<std::uint8_t, samples>, samples>;

    RockShape() = default;
    RockShape(const Theme& theme, const Grid<Tile>& tiles);

    [[nodiscard]] const Grid<Tile>& tiles() const { return tiles_; }
    // Floor that someone can get to, and not a closed-off place.
    [[nodiscard]] bool is_open(Cell cell) const { return open_.contains(cell) && open_[cell] != 0; }
    [[nodiscard]] const Cover& cover(Cell cell) const { return covers_[cover_numbers_[cell]]; }
    // One row of samples, across whole cells. Beyond the maze, its edge runs straight on.
    void read_row(Cell first_sample, int count, std::uint8_t* values) const;

    // How far down the cell, in samples, a level top of the rock lies in this column.
    [[nodiscard]] std::optional<int> ledge(Cell cell, int column) const;
    // In cells: the largest that stays clear of the walls.
    [[nodiscard]] double actor_size() const { return actor_size_; }

private:
    void find_open_cells();
    [[nodiscard]] unsigned closed_corners(Cell cell) const;
    void measure_corridors(const std::array<Cover, all_tiles.size()>& walls, double slack);

    Grid<Tile> tiles_;
    Grid<std::uint8_t> open_;
    std::vector<Cover> covers_;
    Grid<std::uint16_t> cover_numbers_;
    double actor_size_ = 1;
};

}  // namespace pearlwake::view
