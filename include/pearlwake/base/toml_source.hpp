// TOML as text, for those who need not see the library: its statements, and changing one of them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pearlwake {

// The library recurses into lists, tables and the parts of a dotted key, and searches its tables one by one.
inline constexpr int max_toml_depth = 16;
inline constexpr int max_toml_tables = 2000;

// Some TOML and where it stands, for messages.
struct TomlSource {
    std::string_view text;
    std::string file;
    int first_line = 1;
};

// A `key = value`, a `[heading]`, a comment or a blank line.
struct TomlStatement {
    std::string_view text;  // whole lines, with the last one's end; only the first line if there is a fault
    std::string key;        // without quotes; empty if there is no '='
    bool is_heading = false;
    std::size_t value_end = 0;  // only spaces and a comment follow
    int tables = 0;             // that it names

    // For the library: no comments, and plain spaces. All else keeps its line and column.
    std::string plain;
    // Why the library must not see it, and at which offset. The library finds the other faults.
    std::string fault;
    std::size_t fault_at = 0;
};

// A line that starts with ';' is a comment too, as it is in a maze. A comment may hold any bytes.
TomlStatement first_toml_statement(std::string_view text);

// Sets a key above the first heading to `value`, which is TOML; an empty one removes the key. Comments and all other
// lines stay byte for byte, even faulty ones.
std::string with_toml_value(std::string_view text, std::string_view key, std::string_view value);

// In quotes, with whatever needs it escaped.
std::string toml_string(std::string_view text);

}  // namespace pearlwake
