#include "pearlwake/view/reef/rock_shape.hpp"

#include <algorithm>
#include <bitset>
#include <cstring>

#include "pearlwake/level/level.hpp"
#include "pearlwake/view/reef/coral_shape.hpp"
#include "pearlwake/view/sprite_cache.hpp"

namespace pearlwake::view {
namespace {

constexpr int cover_side = RockShape::samples;
constexpr int half_cover = 128;
constexpr double largest_actor = 1.45;
constexpr double carved_slack = 0.16;  // carving wears a wall back a little
constexpr std::array<Cell, 4> cell_corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};

RockShape::Cover cover_of_sprite(const Theme& theme, Tile wall) {
    const platform::Rect area = theme.area_of(sprites::tile(wall));
    const int step = area.width / cover_side;
    RockShape::Cover cover{};
    for (const Cell sample : CellRange{cover_side, cover_side}) {
        int solid = 0;
        for (const Cell pixel : CellRange{step, step}) {
            const Rgba colour =
                theme.tileset.at(area.x + (sample.x * step) + pixel.x, area.y + (sample.y * step) + pixel.y);
            solid += static_cast<int>(colour.alpha >= solid_alpha);
        }
        cover[sample.y][sample.x] = solid * 255 / (step * step);
    }
    return cover;
}

RockShape::Cover with_corners(RockShape::Cover cover, unsigned corners) {
    for (const Cell sample : CellRange{cover_side, cover_side}) {
        const unsigned corner = (2 * sample.x / cover_side) + (2 * (2 * sample.y / cover_side));
        if ((corners >> corner & 1U) != 0) cover[sample.y][sample.x] = 255;
    }
    return cover;
}

// In samples, between a cell and the wall that is `offset` from it.
int clearance(const RockShape::Cover& wall, Cell offset) {
    const auto gap = [](int along, int side) { return side == 0 ? 0 : side > 0 ? along : cover_side - 1 - along; };
    int least = cover_side;
    for (const Cell sample : CellRange{cover_side, cover_side}) {
        if (wall[sample.y][sample.x] <= half_cover) continue;
        least = std::min(least, std::max(gap(sample.x, offset.x), gap(sample.y, offset.y)));
    }
    return least;
}

}  // namespace

RockShape::RockShape(const Theme& theme, const Grid<Tile>& tiles)
    : tiles_(tiles), open_(tiles.width(), tiles.height()), cover_numbers_(tiles.width(), tiles.height()) {
    find_open_cells();
    std::array<Cover, all_tiles.size()> walls{};
    for (const TileInfo& row : all_tiles) {
        if (is_wall(row.tile)) walls[index_of(row.tile)] = cover_of_sprite(theme, row.tile);
    }
    measure_corridors(walls, theme.carves_rock() ? carved_slack : 0);

    std::array<std::array<std::uint16_t, 16>, all_tiles.size()> number_after{};  // 0 for a piece not yet met
    for (const Cell cell : tiles.cells()) {
        const std::size_t tile = index_of(tiles[cell]);
        const unsigned corners = closed_corners(cell);
        std::uint16_t& after = number_after[tile][corners];
        if (after == 0) {
            covers_.push_back(with_corners(theme.carves_rock() ? walls[tile] : Cover{}, corners));
            after = covers_.size();
        }
        cover_numbers_[cell] = after - 1;
    }
    mould_numbers_ = cover_numbers_;
    mould_count_ = covers_.size();
    can_grow_ = theme.carves_rock() && !theme.has_own_walls;
}

void RockShape::grow(std::span<const CoralHead> heads) {
    if (!can_grow_) return;
    covers_.resize(mould_count_);
    cover_numbers_ = mould_numbers_;
    for (const CoralHead& head : heads) {
        for (const Cell cell : head.cells) {
            const bool is_thin = kind_of(tiles_[cell]) == TileKind::thin_wall;
            if (!is_thin && tiles_[cell] != Tile::wall) continue;
            covers_.push_back(is_thin ? grown_cover(cover(cell), cell) : worn_cover(*this, cell));
            cover_numbers_[cell] = covers_.size() - 1;
        }
    }
}

// Open floor is what joins up with a pearl, a mark or an item. In a maze that has none yet, all floor is open.
void RockShape::find_open_cells() {
    std::vector<Cell> things;
    std::vector<Cell> bare;
    for (const Cell cell : tiles_.cells()) {
        if (!is_wall(tiles_[cell])) (tiles_[cell] == Tile::empty ? bare : things).push_back(cell);
    }
    std::vector<Cell>& edge = things.empty() ? bare : things;
    for (const Cell cell : edge) open_[cell] = 1;
    while (!edge.empty()) {
        const Cell cell = edge.back();
        edge.pop_back();
        for (const Direction way : all_directions) {
            const Cell next = tiles_.contains(cell.moved(way)) ? cell.moved(way) : wrapped_neighbour(tiles_, cell, way);
            if (open_[next] != 0 || is_wall(tiles_[next])) continue;
            open_[next] = 1;
            edge.push_back(next);
        }
    }
}

// A bit for each corner that touches no open floor.
unsigned RockShape::closed_corners(Cell cell) const {
    unsigned corners = 0;
    for (std::size_t corner = 0; corner < cell_corners.size() && !is_open(cell); ++corner) {
        const Cell place{cell.x + cell_corners[corner].x, cell.y + cell_corners[corner].y};
        const auto is_floor = [&](Cell back) { return is_open({place.x - back.x, place.y - back.y}); };
        if (std::ranges::none_of(cell_corners, is_floor)) corners |= 1U << corner;
    }
    return corners;
}

void RockShape::measure_corridors(const std::array<Cover, all_tiles.size()>& walls, double slack) {
    std::bitset<all_tiles.size() * 9> measured;
    int least = samples;
    for (const Cell cell : tiles_.cells()) {
        if (!is_open(cell) || !is_ever_open(tiles_[cell])) continue;
        for (const Cell around : CellRange{3, 3}) {
            const Cell offset{around.x - 1, around.y - 1};
            const Cell next{cell.x + offset.x, cell.y + offset.y};
            if (!tiles_.contains(next) || !is_wall(tiles_[next])) continue;
            const std::size_t pair = (index_of(tiles_[next]) * 9) + (around.y * 3) + around.x;
            if (!measured[pair]) least = std::min(least, clearance(walls[index_of(tiles_[next])], offset));
            measured[pair] = true;
        }
    }
    actor_size_ = std::min(largest_actor, 1 + slack + (2.0 * least / samples));
}

void RockShape::read_row(Cell first_sample, int count, std::uint8_t* values) const {
    const int y = std::clamp(first_sample.y, 0, (tiles_.height() * samples) - 1);
    const int last = tiles_.width() - 1;
    for (int done = 0; done < count; done += samples) {
        const int column = (first_sample.x + done) / samples;
        const auto& row = cover({std::clamp(column, 0, last), y / samples})[y % samples];
        if (column >= 0 && column <= last) {
            std::memcpy(values + done, row.data(), samples);
        } else {
            std::memset(values + done, column < 0 ? row.front() : row.back(), samples);
        }
    }
}

std::optional<int> RockShape::flank(Cell cell, int row, Direction facing) const {
    const auto& line = cover(cell)[row];
    const auto column_at = [&](int step) { return facing == Direction::left ? step : samples - 1 - step; };
    if (!is_open(cell.moved(facing))) return std::nullopt;
    for (int step = 0; step < samples / 2; ++step) {
        if (line[column_at(step)] >= half_cover) return column_at(step);
    }
    return std::nullopt;
}

std::optional<int> RockShape::ledge(Cell cell, int column) const {
    const Cover& here = cover(cell);
    int above = cell.y > 0 ? cover({cell.x, cell.y - 1}).back()[column] : 255;
    for (int row = 0; row < samples; above = here[row++][column]) {
        if (above >= half_cover || here[row][column] < half_cover) continue;
        const auto is_rock = [&](int beside) {
            const Cell next{cell.x + (beside < 0 ? -1 : beside / samples), cell.y};
            const int below = std::min(row + 1, samples - 1);
            return !tiles_.contains(next) || cover(next)[below][(beside + samples) % samples] >= half_cover;
        };
        return is_rock(column - 1) && is_rock(column + 1) ? std::optional(row) : std::nullopt;
    }
    return std::nullopt;
}

}  // namespace pearlwake::view
