// Small operations on UTF-8 text.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/limits.hpp"

namespace pearlwake {

// Without their '\n'. A final newline starts no further line.
std::vector<std::string_view> split_lines(std::string_view text);
// Counted from 1; empty past the end.
std::string_view line_at(std::string_view text, int line);
std::string_view trim(std::string_view text);
// Of ASCII letters only.
std::string lower_case(std::string_view text);
std::string join(std::span<const std::string_view> words, std::string_view separator = ", ");

// A byte that is not UTF-8 becomes U+FFFD.
std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view code_points);
// Control characters, line separators, and the marks that reorder the text around them.
bool is_control(char32_t code_point);
// With a U+FFFD for each control character, so that a user's text cannot steer a terminal or break a log's line.
std::string printable(std::string_view text);

// The name that takes the fewest edits to reach, for "did you mean".
std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names);

// A time as Go writes it (200ms, 20s, 1.5m, 1m30s), to the nearest tick; a time above zero is at least one tick.
std::optional<Ticks> parse_time(std::string_view text);

// FNV-1a. Stored files depend on its values.
constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0xCBF29CE484222325U) {
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return hash;
}

}  // namespace pearlwake
