#include "pearlwake/view/reef/open_water.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace pearlwake::view {
namespace {

constexpr unsigned pattern_length = 256;
constexpr int eighths = 8;
constexpr int deepest_sun = 20 * eighths;

}  // namespace

// Values that repeat, laid out so that a lane's worth of them, or of every second one, lie together.
class OpenWater::Pattern {
public:
    void set(unsigned x, int value) {
        for (; x < every_.size(); x += pattern_length) every_[x] = alternate_[x % 2][x / 2] = value;
    }
    [[nodiscard]] Lanes from(int x, int step) const {
        const unsigned first = x % pattern_length;
        return lanes_at(step == 1 ? &every_[first] : &alternate_[first % 2][first / 2]);
    }

private:
    static constexpr unsigned length = pattern_length + (2 * lane_count);

    std::array<std::uint16_t, length> every_{};
    std::array<std::array<std::uint16_t, length / 2>, 2> alternate_{};
};

struct OpenWater::Patterns {
    Pattern shafts;  // these two run from 0 to 256
    Pattern stalks;
    Pattern far_ridge;  // heights above the bed, in sixteenths of an eighth
    Pattern near_ridge;
};

const OpenWater::Patterns& OpenWater::patterns() {
    static const Patterns made = [] {
        Patterns tables;
        for (unsigned x = 0; x < pattern_length; ++x) {
            const auto wave = [x](int count, double phase) {
                return std::sin((2 * std::numbers::pi * count * x / pattern_length) + phase);
            };
            const auto share = [](double value) { return static_cast<int>(256 * std::clamp(value, 0.0, 1.0)); };
            tables.shafts.set(x, share((0.5 * wave(4, 1)) + (0.34 * wave(9, 0)) + (0.2 * wave(23, 2)) - 0.04));
            tables.stalks.set(x, share((2 * wave(17, 0)) + wave(7, 1) - 1.1));
            tables.far_ridge.set(
                x, static_cast<int>(16 * (62 + (14 * wave(2, 4)) + (7 * wave(7, 1)) + (2 * wave(19, 0)))));
            tables.near_ridge.set(
                x, static_cast<int>(16 * (30 + (10 * wave(3, 0)) + (5 * wave(8, 3)) + (2 * wave(25, 1)))));
        }
        return tables;
    }();
    return made;
}

OpenWater::OpenWater(const Water& water, int maze_rows, int y)
    : sun_(lanes_of(water.shafts)),
      far_(lanes_of(water.bottom.mixed(water.abyss, 0.5))),
      slant_(y * 3 / 8),
      above_bed_(std::clamp((maze_rows * eighths) - y, -1000, 1000) * 16),
      kelp_sway_(water.has_kelp ? static_cast<int>(std::lround(2.5 * std::sin(y / 7.0))) : 0) {
    const double depth = std::clamp(y / (1.0 * maze_rows * eighths), 0.0, 1.0);
    const double sun = std::clamp(1 - (1.0 * y / std::min(maze_rows * eighths, deepest_sun)), 0.0, 1.0);
    colour_ = lanes_of(water.top.mixed(water.bottom, depth * (1.5 - (0.5 * depth))));
    sunlight_ = static_cast<int>(water.shafts.alpha * sun * (0.3 + (0.7 * sun)));
    kelp_shade_ = water.has_kelp ? static_cast<int>(50 + (70 * depth)) : 0;
}

Channels OpenWater::from(int x, int step) const {
    const auto share_of = [&](const Pattern& pattern, int shift, int most) {
        return pattern.from(x + shift, step) * static_cast<std::uint16_t>(most) >> 8U;
    };
    const auto below = [&](const Pattern& ridge) {
        return clamped(with_sign(ridge.from(x, step)) - all_lanes(above_bed_), 32);
    };
    const Lanes shade =
        below(patterns_.far_ridge) + below(patterns_.near_ridge) + share_of(patterns_.stalks, kelp_sway_, kelp_shade_);
    const Lanes sunlight = share_of(patterns_.shafts, slant_, sunlight_);
    const auto channel = [&](int part) {
        return mixed(mixed(Lanes{} + colour_[part], Lanes{} + far_[part], shade), Lanes{} + sun_[part], sunlight);
    };
    return {channel(0), channel(1), channel(2)};
}

}  // namespace pearlwake::view
