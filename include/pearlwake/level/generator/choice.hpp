// Seeded choices. The standard library's differ from one platform to the next.
#pragma once

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "pearlwake/base/random.hpp"

namespace pearlwake::generator {

auto any_of(const auto& values, Random& random) {
    return values[random.below(static_cast<int>(values.size()))];
}

template <class Value>
void shuffle(std::vector<Value>& values, Random& random) {
    for (int count = static_cast<int>(values.size()); count > 1; --count) {
        std::swap(values[count - 1], values[random.below(count)]);
    }
}

// The squared distance to the nearest of the others.
inline int clearance(Cell cell, const std::vector<Cell>& others) {
    int least = std::numeric_limits<int>::max();
    for (const Cell other : others) least = std::min(least, squared_distance(cell, other));
    return least;
}

// The best of a few draws, which spreads things out without driving them into the corners.
inline Cell far_from(const std::vector<Cell>& others, const std::vector<Cell>& places, Random& random, int draws = 6) {
    std::vector<Cell> drawn(draws);
    for (Cell& cell : drawn) cell = any_of(places, random);
    return std::ranges::max(drawn, {}, [&](Cell cell) { return clearance(cell, others); });
}

}  // namespace pearlwake::generator
