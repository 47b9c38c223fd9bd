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

struct OpenWater::Patterns {
    std::array<int, pattern_length> shafts{};  // these two run from 0 to 256
    std::array<int, pattern_length> stalks{};
    std::array<int, pattern_length> far_ridge{};  // heights above the bed, in sixteenths of an eighth
    std::array<int, pattern_length> near_ridge{};
};

const OpenWater::Patterns& OpenWater::patterns() {
    static const Patterns made = [] {
        Patterns tables;
        for (unsigned x = 0; x < pattern_length; ++x) {
            const auto wave = [x](int count, double phase) {
                return std::sin((2 * std::numbers::pi * count * x / pattern_length) + phase);
            };
            const auto share = [](double value) { return static_cast<int>(256 * std::clamp(value, 0.0, 1.0)); };
            tables.shafts[x] = share((0.5 * wave(4, 1)) + (0.34 * wave(9, 0)) + (0.2 * wave(23, 2)) - 0.04);
            tables.stalks[x] = share((2 * wave(17, 0)) + wave(7, 1) - 1.1);
            tables.far_ridge[x] =
                static_cast<int>(16 * (62 + (14 * wave(2, 4)) + (7 * wave(7, 1)) + (2 * wave(19, 0))));
            tables.near_ridge[x] =
                static_cast<int>(16 * (30 + (10 * wave(3, 0)) + (5 * wave(8, 3)) + (2 * wave(25, 1))));
        }
        return tables;
    }();
    return made;
}

OpenWater::OpenWater(const Water& water, int maze_rows, int y)
    : sun_(lanes_of(water.shafts)),
      far_(lanes_of(water.bottom.mixed(water.abyss, 0.5))),
      slant_(y * 3 / 8),
      above_bed_(((maze_rows * eighths) - y) * 16),
      kelp_sway_(water.has_kelp ? static_cast<int>(std::lround(2.5 * std::sin(y / 7.0))) : 0) {
    const double depth = std::clamp(y / (1.0 * maze_rows * eighths), 0.0, 1.0);
    const double sun = std::clamp(1 - (1.0 * y / std::min(maze_rows * eighths, deepest_sun)), 0.0, 1.0);
    colour_ = lanes_of(water.top.mixed(water.bottom, depth * (1.5 - (0.5 * depth))));
    sunlight_ = static_cast<int>(water.shafts.alpha * sun * (0.3 + (0.7 * sun)));
    kelp_shade_ = water.has_kelp ? static_cast<int>(50 + (70 * depth)) : 0;
}

Lanes OpenWater::at(int x) const {
    const auto in = [x](const auto& pattern, int shift) { return pattern[(x + shift) % pattern_length]; };
    const auto below = [&](const auto& ridge) { return std::clamp(in(ridge, 0) - above_bed_, 0, 32); };
    const int shade = below(patterns_.far_ridge) + below(patterns_.near_ridge) +
                      (in(patterns_.stalks, kelp_sway_) * kelp_shade_ >> 8);
    return mixed(mixed(colour_, far_, shade), sun_, in(patterns_.shafts, slant_) * sunlight_ >> 8);
}

}  // namespace pearlwake::view
