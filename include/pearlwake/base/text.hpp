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
std::string with_commas(std::int64_t number);
std::string join(std::span<const std::string_view> words, std::string_view separator = ", ");

// Stands for a byte that is not UTF-8. It is no code point.
inline constexpr char32_t not_utf8 = 0x110000;
inline constexpr std::string_view not_utf8_message =
    "this is not UTF-8 text; save it as plain text in UTF-8, not as UTF-16, another encoding or a word processor's "
    "document";

struct CodePoint {
    char32_t letter = not_utf8;
    std::size_t length = 1;  // in bytes
};
CodePoint first_code_point(std::string_view text);
// The offset of the first byte that is not UTF-8, or npos.
std::size_t find_not_utf8(std::string_view text);

// A byte that is not UTF-8 becomes U+FFFD.
std::u32string to_code_points(std::string_view text);
std::string to_utf8(std::u32string_view code_points);
// Control characters, line separators, and the marks that reorder the text around them.
bool is_control(char32_t code_point);
// A tab, or a space of any width, such as those that word processors and web pages put in.
bool is_space(char32_t code_point);
bool is_curly_quote(char32_t code_point);
// For messages: "'x'", or "U+2013" for one that may not show or may pass for another.
std::string name_of(char32_t code_point);
// With a U+FFFD for each control character, so that a user's text cannot steer a terminal or break a log's line.
std::string printable(std::string_view text);

// The name that takes the fewest edits to reach, for "did you mean".
std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names);

// A time as Go writes it (200ms, 20s, 1.5m, 1m30s), to the nearest tick; a time above zero is at least one tick.
std::optional<Ticks> parse_time(std::string_view text);

// "#ff8a70" is 0xFF8A70.
std::optional<std::uint32_t> parse_hex_colour(std::string_view text);

// FNV-1a. Stored files depend on its values.
constexpr std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0xCBF29CE484222325U) {
    for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3U;
    return hash;
}

}  // namespace pearlwake
