// A theme's theme.toml: its colours and the style of its walls.
#pragma once

#include "pearlwake/view/theme.hpp"

namespace pearlwake::view {

// A faulty key is added to Theme::faults and costs only itself.
void apply_theme_file(Theme& theme, std::string_view text, const std::string& file);

}  // namespace pearlwake::view
