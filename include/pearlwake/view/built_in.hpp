// The default tileset and fonts, which the build puts into the executable.
#pragma once

#include <string_view>

namespace pearlwake::built_in {

std::string_view tileset_png();
std::string_view sheet_toml();
std::string_view pressstart2p_ttf();
std::string_view opensans_ttf();

}  // namespace pearlwake::built_in
