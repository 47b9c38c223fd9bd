// The pictures, fonts and colours that a pack brings.
#pragma once

#include "pearlwake/store/pack.hpp"
#include "pearlwake/view/theme.hpp"

namespace pearlwake::ui {

// Laid over the default. Never throws: see Theme::faults.
view::Theme theme_of(const store::Pack& pack, const store::Folders& folders);

}  // namespace pearlwake::ui
