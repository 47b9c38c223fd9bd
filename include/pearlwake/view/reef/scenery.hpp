// All that the still picture of a reef follows from, and the painters of its layers. Each pixel depends only on its
// place in the maze, so any cells can be painted again by themselves.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pearlwake/view/reef/colours.hpp"
#include "pearlwake/view/reef/garden.hpp"
#include "pearlwake/view/reef/rock_shape.hpp"
#include "pearlwake/view/sprite_cache.hpp"

namespace pearlwake::view {

struct Scenery {
    RockShape rock;
    Garden garden;
    Grid<Tile> shown;  // on the floor
    ReefColours colours;
    std::optional<Rgba> walls;
    int side = 0;                            // of a cell, in pixels
    std::vector<Grid<std::uint8_t>> grains;  // at that size: the rock's, and then each kind of coral's
};

// The surface is exactly as large as the cells.
void paint_rock_and_water(const platform::Surface& target, platform::Rect cells, const Scenery& scenery,
                          const Theme& theme);
// Plants, painted walls, and what lies on the floor.
void paint_sprites(const platform::Surface& target, platform::Rect cells, const Scenery& scenery, const Theme& theme,
                   SpriteCache& cache);

}  // namespace pearlwake::view
