// What themes made for version 1 call their sounds.
#pragma once

#include <optional>
#include <string_view>

#include "pearlwake/view/sounds.hpp"

namespace pearlwake::view {

// Nothing for a sound that has kept its name.
std::optional<std::string_view> former_name(Sound sound);
// True also of the sounds that are gone, so that their files are passed over in silence.
bool is_former_sound_name(std::string_view name);

}  // namespace pearlwake::view
