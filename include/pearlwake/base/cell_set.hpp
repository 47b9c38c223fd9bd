// A set of a maze's cells that is a plain value: a bit a cell, and no heap.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "pearlwake/base/geometry.hpp"
#include "pearlwake/base/limits.hpp"

namespace pearlwake {

class CellSet {
public:
    static constexpr int words_per_row = max_maze_side / 64;

    // A cell beyond the limits, as in a tunnel, is never in the set.
    [[nodiscard]] constexpr bool has(Cell cell) const {
        return static_cast<unsigned>(cell.x | cell.y) < max_maze_side && (words_[word_of(cell)] & bit_of(cell)) != 0;
    }
    constexpr void add(Cell cell) { words_[word_of(cell)] |= bit_of(cell); }
    constexpr void remove(Cell cell) { words_[word_of(cell)] &= ~bit_of(cell); }

    // In reading order.
    template <class Visit>
    constexpr void for_each(Visit visit) const {
        for (int index = 0; index < max_maze_side * words_per_row; ++index) {
            for (std::uint64_t rest = words_[index]; rest != 0; rest &= rest - 1) {
                visit(Cell{(index % words_per_row * 64) + std::countr_zero(rest), index / words_per_row});
            }
        }
    }

    // The cells that are in just one of the two.
    friend constexpr CellSet operator^(CellSet left, const CellSet& right) {
        for (std::size_t index = 0; index < left.words_.size(); ++index) left.words_[index] ^= right.words_[index];
        return left;
    }

    [[nodiscard]] constexpr const auto& words() const { return words_; }
    bool operator==(const CellSet&) const = default;

private:
    static constexpr int word_of(Cell cell) { return (cell.y * words_per_row) + (cell.x >> 6); }
    static constexpr std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << (cell.x & 63); }

    std::array<std::uint64_t, max_maze_side * words_per_row> words_{};
};

}  // namespace pearlwake
