// The pages' pictures, as SVG that takes its sprites and textures from the game's tileset.
#pragma once

#include <string>

#include "pearlwake/game/arena.hpp"

namespace pearlwake::server {

inline constexpr int sprite_side = 32;
inline constexpr int coral_hues = 6;
inline constexpr int coral_textures = 3;

// What a page defines once for all its pictures: a symbol for each sprite that they use, under its name in the sheet;
// the patterns `rock` and `coral-N`; and the filters `stone` and `hue-N`, which colour those.
const std::string& art_definitions();

std::string maze_svg(const Arena& arena);

}  // namespace pearlwake::server
