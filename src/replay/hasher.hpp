// Hashes numbers one by one, never raw bytes, so that every machine agrees. Stored files depend on its values.
#pragma once

#include <cstdint>

#include "pearlwake/base/geometry.hpp"

namespace pearlwake::replay {

class Hasher {
public:
    template <class... Values>
    void add(Values... values) {
        (add_one(values), ...);
    }
    [[nodiscard]] std::uint64_t value() const { return state_; }

private:
    template <class Number>
    void add_one(Number number) {
        state_ = (state_ ^ static_cast<std::uint64_t>(number)) * 0x9E3779B97F4A7C15U;
        state_ ^= state_ >> 32U;
    }
    template <class Tag>
    void add_one(Point<Tag> point) {
        add(point.x, point.y);
    }

    std::uint64_t state_ = 0x5041432D4D414E21U;
};

}  // namespace pearlwake::replay
