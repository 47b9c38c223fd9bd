#include "pearlwake/base/toml.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "pearlwake/base/limits.hpp"
#include "pearlwake/base/text.hpp"

namespace pearlwake {
namespace {

// The offset of the last character of the string that opens at `start`.
std::size_t end_of_string(std::string_view text, std::size_t start) {
    const char quote = text[start];
    const std::string triple(3, quote);
    const bool is_long = text.substr(start).starts_with(triple);
    for (std::size_t at = start + (is_long ? 3 : 1); at < text.size(); ++at) {
        if (text[at] == '\\' && quote == '"') {
            ++at;
        } else if (!is_long && (text[at] == quote || text[at] == '\n')) {
            return at;
        } else if (text.substr(at).starts_with(triple)) {
            // Up to two more quotes belong to the string.
            return std::min({text.find_first_not_of(quote, at), text.size(), at + 5}) - 1;
        }
    }
    return text.size();
}

}  // namespace

Toml::Toml(TomlSource source) : source_(std::move(source)) {
    if (source_.text.size() > max_text_file_bytes) {
        throw InputError(source_.file, fmt::format("this is over the limit of {} MiB", max_text_file_bytes >> 20U));
    }
    lines_ = split_lines(source_.text);
    check_limits();
    try {
        root_ = toml::parse(source_.text);
    } catch (const toml::parse_error& error) {
        throw InputError({fault(error.source(), fmt::format("this is not TOML: {}", error.description()))});
    }
}

void Toml::check_limits() const {
    const std::string_view text = source_.text;
    int depth = 0;
    int dots = 0;  // in the key or value so far
    int tables = 0;
    bool in_value = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        switch (text[at]) {
            case '"':
            case '\'': at = end_of_string(text, at); break;
            case '#': at = std::min(text.find('\n', at), text.size()) - 1; break;
            case '.': ++dots; break;
            case '[':
            case '{': ++depth; break;
            case ']':
            case '}':
                depth = std::max(depth - 1, 0);
                if (!in_value && depth == 0) tables += dots + 1;
                break;
            case '=':
                tables += std::exchange(dots, 0);
                in_value = true;
                break;
            case '\n': in_value = in_value && depth > 0; [[fallthrough]];
            case ',': dots = 0; break;
            default: break;
        }
        if (depth > max_toml_depth || dots >= max_toml_depth) {
            refuse_at(at, fmt::format("this is nested over the limit of {} levels", max_toml_depth));
        }
        if (tables > max_toml_tables) {
            refuse_at(at, fmt::format("this is over the limit of {} tables", max_toml_tables));
        }
    }
}

void Toml::refuse_at(std::size_t offset, std::string message) const {
    const std::string_view before = source_.text.substr(0, offset);
    const auto line = static_cast<toml::source_index>(std::ranges::count(before, '\n'));
    const auto column = static_cast<toml::source_index>(to_code_points(before.substr(before.rfind('\n') + 1)).size());
    throw InputError({fault({.begin = {line + 1, column + 1}}, std::move(message))});
}

Diagnostic Toml::fault(const toml::source_region& place, std::string message, Severity severity) const {
    constexpr std::size_t longest_quoted = 4096;
    const std::size_t line = std::max<std::size_t>(place.begin.line, 1);
    const std::string_view quoted = line <= lines_.size() ? lines_[line - 1] : "";
    return {severity,
            source_.file,
            source_.first_line + static_cast<int>(line) - 1,
            static_cast<int>(place.begin.column),
            std::move(message),
            std::string(quoted.size() <= longest_quoted ? quoted : "")};
}

std::string toml_string(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value<std::string>(std::string(text)), toml::format_flags::allow_unicode_strings);
    return out.str();
}

}  // namespace pearlwake
