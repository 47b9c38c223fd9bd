// Directions, cells and pixels. x grows right and y grows down; a cell is 8 x 8 pixels.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace pearlwake {

// In the order that breaks a hunter's ties.
enum class Direction : std::uint8_t { up, left, down, right, none };

inline constexpr std::array all_directions{Direction::up, Direction::left, Direction::down, Direction::right};
inline constexpr std::array<std::string_view, 5> direction_names{"up", "left", "down", "right", "none"};

template <class Enum>
constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

constexpr Direction opposite(Direction way) {
    return way == Direction::none ? way : static_cast<Direction>(index_of(way) ^ 2U);
}
constexpr Direction clockwise(Direction way) {
    return static_cast<Direction>((index_of(way) + 3) % 4);
}
constexpr bool is_horizontal(Direction way) {
    return (index_of(way) & 1U) != 0;
}

inline constexpr std::array step_x{0, -1, 0, 1, 0};
inline constexpr std::array step_y{-1, 0, 1, 0, 0};

// A set of directions.
struct Ways {
    std::uint8_t bits = 0;

    [[nodiscard]] constexpr bool has(Direction way) const { return (bits & bit(way)) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    // The constant lists the answers, a hexadecimal digit each.
    [[nodiscard]] constexpr int count() const { return static_cast<int>(0x4332322132212110U >> (4U * bits) & 15U); }
    [[nodiscard]] constexpr Ways with(Direction way) const { return {static_cast<std::uint8_t>(bits | bit(way))}; }
    [[nodiscard]] constexpr Ways without(Direction way) const { return {static_cast<std::uint8_t>(bits & ~bit(way))}; }
    // All but the way back, unless that is the only one.
    [[nodiscard]] constexpr Ways onward(Direction heading) const {
        const Ways rest = without(opposite(heading));
        return rest.empty() ? *this : rest;
    }
    [[nodiscard]] constexpr Direction first() const { return static_cast<Direction>(std::countr_zero(bits | 16U)); }
    bool operator==(const Ways&) const = default;

private:
    static constexpr unsigned bit(Direction way) { return (1U << index_of(way)) & 15U; }
};

// The tag keeps cells and pixels from being mixed up.
template <class Tag>
struct Point {
    int x = 0;
    int y = 0;

    [[nodiscard]] constexpr Point moved(Direction way, int distance = 1) const {
        return {x + (step_x[index_of(way)] * distance), y + (step_y[index_of(way)] * distance)};
    }
    bool operator==(const Point&) const = default;
};
using Cell = Point<struct CellTag>;
using Pixel = Point<struct PixelTag>;

inline constexpr int pixels_per_cell = 8;

// Shifts round down, which matters left of the maze, in a tunnel.
constexpr Cell cell_of(Pixel pixel) {
    return {pixel.x >> 3, pixel.y >> 3};
}
constexpr bool in_same_cell(Pixel one, Pixel other) {
    return ((one.x ^ other.x) | (one.y ^ other.y)) >> 3 == 0;
}
constexpr Pixel centre_of(Cell cell) {
    return {(cell.x * pixels_per_cell) + 3, (cell.y * pixels_per_cell) + 4};
}

template <class Tag>
constexpr int squared_distance(Point<Tag> from, Point<Tag> to) {
    return ((from.x - to.x) * (from.x - to.x)) + ((from.y - to.y) * (from.y - to.y));
}

}  // namespace pearlwake
