// Where a maze's rock lies: in the solid pixels of its walls' sprites, and in every place that they close off.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "pearlwake/base/grid.hpp"
#include "pearlwake/level/coral.hpp"
#include "pearlwake/view/theme.hpp"

namespace pearlwake::view {

class RockShape {
public:
    static constexpr int samples = 8;  // along a cell's side
    // How much of each sample is rock, from 0 to 255, by row and then by column.
    using Cover = std::array<std::array<std::uint8_t, samples>, samples>;

    RockShape() = default;
    RockShape(const Theme& theme, const Grid<Tile>& tiles);

    // These take the shape of coral, in place of any that had it. A theme's own walls keep theirs.
    void grow(std::span<const CoralHead> heads);

    [[nodiscard]] const Grid<Tile>& tiles() const { return tiles_; }
    // Floor that someone can get to, and not a closed-off place.
    [[nodiscard]] bool is_open(Cell cell) const { return open_.contains(cell) && open_[cell] != 0; }
    [[nodiscard]] const Cover& cover(Cell cell) const { return covers_[cover_numbers_[cell]]; }
    // One row of samples, across whole cells. Beyond the maze, its edge runs straight on.
    void read_row(Cell first_sample, int count, std::uint8_t* values) const;

    // How far across the cell, in samples, the rock's left or right face lies in this row.
    [[nodiscard]] std::optional<int> flank(Cell cell, int row, Direction facing) const;
    // How far down the cell, in samples, a top of the rock that is not steep lies in this column.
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
    Grid<std::uint16_t> mould_numbers_;  // as before anything grew
    std::size_t mould_count_ = 0;
    bool can_grow_ = false;
    double actor_size_ = 1;
};

}  // namespace pearlwake::view
