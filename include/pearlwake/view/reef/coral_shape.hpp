// Coral does not keep to the mould of its walls: blocks are rounded into mounds, and arms swell and end in knobs.
#pragma once

#include "pearlwake/view/reef/rock_shape.hpp"

namespace pearlwake::view {

// What a thin wall's cover grows into. It follows from the cell, and meets that of its neighbours without a seam.
RockShape::Cover grown_cover(const RockShape::Cover& mould, Cell cell);
// The same for a full wall, which is worn back where it meets open water.
RockShape::Cover worn_cover(const RockShape& rock, Cell cell);

}  // namespace pearlwake::view
