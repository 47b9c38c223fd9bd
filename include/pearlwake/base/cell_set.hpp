// A set of a maze's cells that is a plain value: a bit a cell, and no heap.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "pearlwake/base/geometry.hpp"
#include "pearlwake/base/limits.hpp"

namespace pearlwake {

class CellSet {
public:
    static constexpr int words_per_row = max_maze_side / 64;

    // A few cells that lie close together, in a form that is quick to count.
    class Cluster {
    public:
        void add(Cell cell) {
            if (parts_.empty() || parts_.back().word != word_of(cell)) parts_.push_back({word_of(cell)});
            parts_.back().bits |= bit_of(cell);
        }
        [[nodiscard]] int count_in(const CellSet& set) const {
            int count = 0;
            for (const Part& part : parts_) count += bits_in(set.words_[part.word] & part.bits);
            return count;
        }

    private:
        struct Part {
            int word = 0;
            std::uint64_t bits = 0;
        };
        std::vector<Part> parts_;
    };

    // A cell beyond the limits, as in a tunnel, is never in the set.
    [[nodiscard]] constexpr bool has(Cell cell) const {
        return static_cast<unsigned>(cell.x | cell.y) < max_maze_side && (words_[word_of(cell)] & bit_of(cell)) != 0;
    }
    constexpr void add(Cell cell) { words_[word_of(cell)] |= bit_of(cell); }
    constexpr void remove(Cell cell) { words_[word_of(cell)] &= ~bit_of(cell); }

    // In reading order.
    template <class Visit>
    constexpr void for_each(Visit visit) const {
        for (int y = 0; y < max_maze_side; ++y) for_each_in_row<Visit&>(y, visit);
    }
    template <class Visit>
    constexpr void for_each_in_row(int y, Visit visit) const {
        if (y < 0 || y >= max_maze_side) return;
        for (int word = 0; word < words_per_row; ++word) {
            for (std::uint64_t rest = words_[(y * words_per_row) + word]; rest != 0; rest &= rest - 1) {
                visit(Cell{(word * 64) + std::countr_zero(rest), y});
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
    // Unless the compiler may assume a recent processor, std::popcount is a slow call into its library.
    static constexpr int bits_in(std::uint64_t word) {
        word -= word >> 1U & 0x5555555555555555U;
        word = (word & 0x3333333333333333U) + (word >> 2U & 0x3333333333333333U);
        return static_cast<int>(((word + (word >> 4U)) & 0x0F0F0F0F0F0F0F0FU) * 0x0101010101010101U >> 56U);
    }
    static constexpr int word_of(Cell cell) { return (cell.y * words_per_row) + (cell.x >> 6); }
    static constexpr std::uint64_t bit_of(Cell cell) { return std::uint64_t{1} << (cell.x & 63); }

    std::array<std::uint64_t, max_maze_side * words_per_row> words_{};
};

}  // namespace pearlwake
