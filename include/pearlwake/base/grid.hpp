// A rectangle of values, one a cell.
#pragma once

#include <vector>

#include "pearlwake/base/geometry.hpp"

namespace pearlwake {

// Every cell of a rectangle, in reading order: `for (const Cell cell : grid.cells())`.
struct CellRange {
    struct Iterator {
        Cell cell;
        int width = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++() {
            if (++cell.x == width) cell = {0, cell.y + 1};
            return *this;
        }
        bool operator==(const Iterator&) const = default;
    };

    int width = 0;
    int height = 0;

    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, width}; }
    [[nodiscard]] constexpr Iterator end() const { return {{0, width > 0 ? height : 0}, width}; }
};

// For flags use Grid<std::uint8_t>: std::vector<bool> has no references to hand out.
template <class Value>
class Grid {
public:
    Grid() = default;
    Grid(int width, int height, Value fill = {})
        : width_(width), height_(height), values_(static_cast<std::size_t>(width) * height, fill) {}

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] CellRange cells() const { return {width_, height_}; }
    [[nodiscard]] const std::vector<Value>& values() const { return values_; }
    [[nodiscard]] bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
    }

    Value& operator[](Cell cell) { return values_[(cell.y * width_) + cell.x]; }
    const Value& operator[](Cell cell) const { return values_[(cell.y * width_) + cell.x]; }
    bool operator==(const Grid&) const = default;

private:
    int width_ = 0;
    int height_ = 0;
    std::vector<Value> values_;
};

}  // namespace pearlwake
