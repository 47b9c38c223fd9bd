// What is asked of JSON before the library sees it, since that would build the whole tower first.
#pragma once

#include <string>
#include <string_view>

namespace pearlwake {

inline constexpr int max_json_depth = 16;

// Throws InputError, which names `file`.
void check_json_depth(std::string_view json, const std::string& file);

}  // namespace pearlwake
