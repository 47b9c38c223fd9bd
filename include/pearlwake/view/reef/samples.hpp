// What changes slowly across a reef's still picture: the water's colour, and the rock's shape, light and bloom.
#pragma once

#include <cstdint>

#include "pearlwake/view/reef/lattice.hpp"
#include "pearlwake/view/reef/scenery.hpp"

namespace pearlwake::view {

// A sample's lanes. The first three are the water's colour.
enum SampleLane : std::uint8_t { solidity = 3, lighting, blooming };
inline constexpr int plain_lighting = 160;
inline constexpr int tunnel_length = 2;  // in cells: beyond the maze, all fades to the abyss

struct Sample {
    Lanes lanes{};
};

// How many samples lie along the side of a cell that has so many pixels.
constexpr int sample_density(int side) {
    constexpr int least_side_for_detail = 20;
    return side >= least_side_for_detail ? RockShape::samples : RockShape::samples / 2;
}

// They reach at least one sample beyond the cells on each side.
Grid<Sample> sample_reef(platform::Rect cells, const Scenery& scenery, const Theme& theme);

}  // namespace pearlwake::view
