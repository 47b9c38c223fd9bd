// A cell has nine knots: its middle, the middles of its sides and its corners. Each has a depth, which is positive
// inside the coral and is in hundredths of a cell. The outline lies where the depth between them passes zero.
#include "pearlwake/view/reef/coral_shape.hpp"

#include <algorithm>
#include <array>

#include "pearlwake/base/random.hpp"
#include "pearlwake/level/level.hpp"

namespace pearlwake::view {
namespace {

using Knots = std::array<std::array<int, 3>, 3>;

constexpr int half_cell = 50;
constexpr int knob_radius = 48;  // all stays inside its cell

// Cells that share a knot throw the same dice for it.
Random dice_of_knot(Cell cell, Cell knot) {
    return {static_cast<Seed>((((2 * cell.y) + knot.y) * 4 * max_maze_side) + (2 * cell.x) + knot.x)};
}

Knots depths_in(const RockShape::Cover& mould, Cell cell) {
    const auto is_solid = [&](int x, int y) {
        constexpr std::array sample_at{0, RockShape::samples / 2, RockShape::samples - 1};
        return mould[sample_at[y]][sample_at[x]] > 128;
    };
    Knots depths{};
    int arms = 0;
    int filled_corners = 0;
    for (const Cell knot : CellRange{3, 3}) {
        const bool is_corner = knot.x != 1 && knot.y != 1;
        const bool is_side = (knot.x == 1) != (knot.y == 1);
        int distance = half_cell;
        if (is_solid(knot.x, knot.y)) {
            distance = 0;
            arms += static_cast<int>(is_side);
            filled_corners += static_cast<int>(is_corner);
        } else if (is_corner && !is_solid(knot.x, 1) && !is_solid(1, knot.y)) {
            distance = 68;
        }
        depths[knot.y][knot.x] = dice_of_knot(cell, knot).between(distance == 0 ? 22 : 26, knob_radius) - distance;
    }
    if (arms <= 1) {
        for (const Cell knot : CellRange{3, 3}) {
            if (knot.x == 1 || knot.y == 1)
                depths[knot.y][knot.x] = is_solid(knot.x, knot.y) ? depths[knot.y][knot.x] : knob_radius - half_cell;
        }
        depths[1][1] = knob_radius;
    } else if (arms == 2 && filled_corners == 1) {
        // The corner of a block is worn back, and most at its top.
        const int worn = dice_of_knot(cell, {1, 1}).between(0, 30) + (is_solid(1, 2) ? 34 : 16);
        for (const Cell knot : CellRange{3, 3}) {
            if (knot.x == 1 && knot.y == 1) depths[1][1] = 36 - worn;
            if (!is_solid(knot.x, knot.y) && (knot.x == 1 || knot.y == 1)) depths[knot.y][knot.x] -= worn / 2;
        }
    }
    return depths;
}

RockShape::Cover cover_from(const Knots& depths) {
    constexpr int samples = RockShape::samples;
    constexpr int steepness = 24;  // from water to coral takes less than a sample
    // Times `samples`.
    const auto between = [](const std::array<int, 3>& knots, int sample) {
        const int first = 2 * sample / samples;
        const int share = ((2 * sample) + 1) % samples;
        return (knots[first] * (samples - share)) + (knots[first + 1] * share);
    };
    RockShape::Cover cover{};
    for (int x = 0; x < samples; ++x) {
        const std::array column{between(depths[0], x), between(depths[1], x), between(depths[2], x)};
        for (int y = 0; y < samples; ++y) {
            cover[y][x] = std::clamp(128 + (between(column, y) * steepness / (samples * samples)), 0, 255);
        }
    }
    return cover;
}

}  // namespace

RockShape::Cover grown_cover(const RockShape::Cover& mould, Cell cell) {
    return cover_from(depths_in(mould, cell));
}

RockShape::Cover worn_cover(const RockShape& rock, Cell cell) {
    Knots depths{};
    for (const Cell knot : CellRange{3, 3}) {
        const Cell across{cell.x + knot.x - 1, cell.y + knot.y - 1};
        const int open_sides =
            static_cast<int>(rock.is_open({across.x, cell.y})) + static_cast<int>(rock.is_open({cell.x, across.y}));
        const int worn = dice_of_knot(cell, knot).between(0, 20) + (open_sides == 2 ? 50 : 0);
        depths[knot.y][knot.x] = open_sides > 0 || rock.is_open(across) ? -worn : knob_radius;
    }
    return cover_from(depths);
}

}  // namespace pearlwake::view
