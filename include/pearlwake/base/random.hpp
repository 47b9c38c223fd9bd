// The seeded generator. It and its range mapping are ours, so a seed means the same on every platform.
#pragma once

#include <cstdint>

#include "pearlwake/base/geometry.hpp"

namespace pearlwake {

using Seed = std::uint64_t;

// SplitMix64.
struct Random {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state += 0x9E3779B97F4A7C15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xBF58476D1CE4E5B9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94D049BB133111EBU;
        return mixed ^ (mixed >> 31U);
    }
    // From 0 to count - 1.
    constexpr int below(int count) {
        return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }
    // Both ends included.
    constexpr int between(int least, int most) { return least + below(most - least + 1); }
    constexpr Direction one_of(Ways ways) {
        if (ways.count() <= 1) return ways.first();
        const int skipped = below(ways.count());
        for (int way = 0; way < 3; ++way) ways.bits &= ways.bits - (way < skipped ? 1 : 0);
        return ways.first();
    }

    bool operator==(const Random&) const = default;
};

}  // namespace pearlwake
