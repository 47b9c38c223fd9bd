// TOML as text, for those who need not see the library.
#pragma once

#include <string>
#include <string_view>

namespace pearlwake {

// Some TOML and where it stands, for messages.
struct TomlSource {
    std::string_view text;
    std::string file;
    int first_line = 1;
};

// In quotes, with whatever needs it escaped.
std::string toml_string(std::string_view text);

}  // namespace pearlwake
