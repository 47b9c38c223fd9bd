// When two players' names are the same one.
#pragma once

#include <string>
#include <string_view>

namespace pearlwake::daily {

// The name without what a reader would not notice: capitals, variant forms of letters, unseen characters and spare
// spaces. Empty for a name that shows nothing, or is not UTF-8.
std::string name_key(std::string_view name);

}  // namespace pearlwake::daily
