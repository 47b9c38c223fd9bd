#include "pearlwake/base/text.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>

namespace pearlwake {
namespace {

constexpr char32_t replacement_character = 0xFFFD;

int edit_distance(std::string_view from, std::string_view to) {
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        int diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const int replaced = diagonal + (letter == to[at - 1] ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

// Takes a decimal number off the front of `text`, and gives it in thousandths.
std::optional<std::int64_t> take_thousandths(std::string_view& text) {
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
    text.remove_prefix(number.size());
    const std::string_view whole = number.substr(0, number.find('.'));
    if (whole.size() > 8 || number.empty() || number == "." || std::ranges::count(number, '.') > 1) return {};
    std::string fraction(number.substr(std::min(whole.size() + 1, number.size())));
    fraction.resize(3, '0');
    return std::stoll(std::string(whole) + fraction);
}

}  // namespace

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    lines.reserve(std::ranges::count(text, '\n') + 1);
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

std::string_view line_at(std::string_view text, int line) {
    for (; line > 1 && !text.empty(); --line) text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    return text.substr(0, text.find('\n'));
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view white_space = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string with_commas(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto place = std::ssize(digits) - 3; place > 0; place -= 3) digits.insert(place, 1, ',');
    return digits;
}

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return lowered;
}

std::string join(std::span<const std::string_view> words, std::string_view separator) {
    std::string text;
    for (const std::string_view& word : words) {
        if (&word != words.data()) text += separator;
        text += word;
    }
    return text;
}

CodePoint first_code_point(std::string_view text) {
    utf8proc_int32_t letter = 0;
    const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                         static_cast<utf8proc_ssize_t>(text.size()), &letter);
    return length > 0 ? CodePoint{static_cast<char32_t>(letter), static_cast<std::size_t>(length)} : CodePoint{};
}

std::size_t find_not_utf8(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const auto [letter, length] = first_code_point(text.substr(at));
        if (letter == not_utf8) return at;
        at += length;
    }
    return std::string_view::npos;
}

std::u32string to_code_points(std::string_view text) {
    std::u32string code_points;
    while (!text.empty()) {
        const auto [letter, length] = first_code_point(text);
        code_points += letter == not_utf8 ? replacement_character : letter;
        text.remove_prefix(length);
    }
    return code_points;
}

std::string to_utf8(std::u32string_view code_points) {
    std::string text;
    for (const char32_t code_point : code_points) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
        text.append(bytes.begin(), bytes.begin() + length);
    }
    return text;
}

bool is_control(char32_t code_point) {
    const auto category = utf8proc_category(static_cast<utf8proc_int32_t>(code_point));
    const bool reorders =
        (code_point >= 0x202A && code_point <= 0x202E) || (code_point >= 0x2066 && code_point <= 0x2069);
    return category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP ||
           reorders;
}

bool is_space(char32_t code_point) {
    if (code_point < 128) return code_point == ' ' || code_point == '\t';
    return code_point == 0x200B || code_point == 0xFEFF ||
           utf8proc_category(static_cast<utf8proc_int32_t>(code_point)) == UTF8PROC_CATEGORY_ZS;
}

bool is_curly_quote(char32_t code_point) {
    return (code_point >= 0x2018 && code_point <= 0x201F) || code_point == 0xAB || code_point == 0xBB;
}

std::string name_of(char32_t code_point) {
    if (code_point > ' ' && code_point < 127) return fmt::format("'{}'", static_cast<char>(code_point));
    return fmt::format("U+{:04X}", static_cast<unsigned>(code_point));
}

std::string printable(std::string_view text) {
    std::u32string code_points = to_code_points(text);
    std::ranges::replace_if(code_points, is_control, replacement_character);
    return to_utf8(code_points);
}

std::string_view nearest_name(std::string_view typed, std::span<const std::string_view> names) {
    constexpr std::size_t longest_compared = 64;
    typed = typed.substr(0, longest_compared);
    const auto nearest =
        std::ranges::min_element(names, {}, [&](std::string_view name) { return edit_distance(typed, name); });
    return nearest == names.end() ? std::string_view{} : *nearest;
}

std::optional<std::uint32_t> parse_hex_colour(std::string_view text) {
    if (text.size() != 7 || text.front() != '#') return {};
    std::uint32_t colour = 0;
    const char* const end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, colour, 16).ptr != end) return {};
    return colour;
}

std::optional<Ticks> parse_time(std::string_view text) {
    struct TimeUnit {
        std::string_view name;
        std::int64_t milliseconds;
    };
    constexpr std::array<TimeUnit, 4> units{{{"ms", 1}, {"s", 1000}, {"m", 60'000}, {"h", 3'600'000}}};
    constexpr std::int64_t million = 1'000'000;

    if (text == "0") return 0;
    std::int64_t microseconds = 0;
    do {
        const auto thousandths = take_thousandths(text);
        const auto unit = std::ranges::find_if(units, [&](const TimeUnit& one) { return text.starts_with(one.name); });
        if (!thousandths || unit == units.end()) return {};
        text.remove_prefix(unit->name.size());
        microseconds += *thousandths * unit->milliseconds;
        if (microseconds / million > max_game_ticks / ticks_per_second) return {};
    } while (!text.empty());
    const auto ticks = static_cast<Ticks>(((microseconds * ticks_per_second) + (million / 2)) / million);
    return microseconds > 0 ? std::max(ticks, 1) : 0;
}

}  // namespace pearlwake
