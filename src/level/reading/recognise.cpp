#include <algorithm>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/reading/draft.hpp"

namespace pearlwake::reading {
namespace {

struct Census {
    int percents = 0;
    int hashes = 0;
    int alphabet_only = 0;
    int alphabet_floor = 0;
    int pacgo_floor = 0;
    bool has_long_token = false;

    void count(std::string_view line) {
        constexpr std::string_view alphabet_only_glyphs = "0pudlr1234=<>|`^v()[]szqf+";
        char before = ' ';
        for (const char glyph : line.substr(0, line.find_last_not_of(" \t") + 1)) {
            percents += glyph == '%' ? 1 : 0;
            hashes += glyph == '#' ? 1 : 0;
            alphabet_only += alphabet_only_glyphs.find(glyph) != std::string_view::npos ? 1 : 0;
            alphabet_floor += glyph == '0' || glyph == 'p' ? 1 : 0;
            pacgo_floor += glyph == 'X' || glyph == ' ' ? 1 : 0;
            has_long_token = has_long_token || (before > ' ' && glyph > ' ');
            before = glyph;
        }
    }
};

}  // namespace

bool is_remark(std::string_view line) {
    return trim(line).starts_with(';');
}

bool is_heading(std::string_view line, std::string_view heading) {
    return lower_case(trim(line.substr(0, line.find_first_of("#;")))) == heading;
}

bool is_settings_heading(std::string_view line) {
    return is_heading(line, "[settings]") || is_heading(line, "[overrides]");
}

// By majority, so that no single typo turns a file into another format.
LevelFormat recognise_format(const std::vector<std::string_view>& lines) {
    Census census;
    for (const std::string_view line : lines) {
        if (trim(line) == "map:") return LevelFormat::pacpac;
        if (is_settings_heading(line)) return LevelFormat::alphabet;
        // Words say nothing about the grid's format; no row of any format has one of these vowels twice.
        const std::string_view row = is_remark(line) ? "" : line.substr(0, line.find(" ;"));
        if (std::ranges::count_if(row, [](char glyph) { return glyph == 'a' || glyph == 'e'; }) < 2) census.count(row);
    }
    if (census.percents > census.hashes + census.alphabet_only) return LevelFormat::berkeley;
    if (census.alphabet_only > census.hashes || !census.has_long_token) return LevelFormat::alphabet;
    return census.alphabet_floor > census.pacgo_floor ? LevelFormat::alphabet : LevelFormat::pacgo;
}

}  // namespace pearlwake::reading
