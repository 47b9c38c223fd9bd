// The order in which people expect names: level2 before level10, and neither case nor accents count.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/files.hpp"

namespace pearlwake {

// These compare as their names should.
std::string natural_key(std::string_view name);

// What entries_of() finds, in that order.
std::vector<Path> entries_to_show(const Path& folder);

}  // namespace pearlwake
