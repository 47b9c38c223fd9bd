// Writing a level in the tile alphabet, and changing its settings without disturbing the rest of them.
#pragma once

#include "pearlwake/level/read_level.hpp"

namespace pearlwake {

// Reading the result gives the same grid, comments and settings.
std::string write_level(const LevelSource& source);

// With every joined wall as the piece that it is drawn as. One from another format also gains the legend.
LevelSource converted(const LevelReading& reading);

// The comment that explains the alphabet at the top of a level file.
std::vector<Remark> legend_remarks();

// `value` is TOML. An empty one removes the key. False, with nothing changed, if the settings are not TOML.
bool set_setting(LevelSource& source, std::string_view key, std::string_view value);
std::string toml_colour(Colour colour);
std::string toml_cells(const std::vector<Cell>& cells);

}  // namespace pearlwake
