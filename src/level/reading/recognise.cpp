// What a line of a level file is, and which format the file is in.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/reading/draft.hpp"

namespace pearlwake::reading {
namespace {

bool is_among(char32_t glyph, std::u32string_view glyphs) {
    return glyphs.find(glyph) != std::u32string_view::npos;
}

bool is_tile(char32_t glyph) {
    return glyph < 128 && tile_for(static_cast<char>(glyph));
}

// Words say nothing about the grid's format.
bool is_words(const std::vector<Glyph>& glyphs) {
    const auto count = [&](auto test) { return std::ranges::count_if(glyphs, test, &Glyph::letter); };
    const auto is_unknown = [](char32_t glyph) { return !is_tile(glyph) && !is_space(glyph) && glyph != 'X'; };
    if (count([](char32_t glyph) { return is_among(glyph, U"ae"); }) >= 2) return true;
    return count(is_unknown) > 0 && count([](char32_t glyph) { return is_among(glyph, U"#%."); }) == 0;
}

class Census {
public:
    void count(const std::vector<Glyph>& glyphs) {
        int inked = 0;
        int width = 0;
        int touching = 0;
        for (int index = 0; index < std::ssize(glyphs); ++index) {
            const char32_t glyph = glyphs[index].letter;
            if (is_space(glyph)) continue;
            if (inked++ > 0) ++(index == width ? touching : apart_);
            width = index + 1;
            percents_ += glyph == '%' ? 1 : 0;
            hashes_ += glyph == '#' ? 1 : 0;
            crosses_ += glyph == 'X' ? 1 : 0;
            only_ours_ += is_tile(glyph) && !is_among(glyph, U"#.PG-") ? 1 : 0;
        }
        if (inked == 0) return;
        most_touching_ = std::max(most_touching_, touching);
        inked_widths_.push_back(inked);
        full_widths_.push_back(width);
    }

    // Another game's format must explain more of the grid than ours does.
    [[nodiscard]] LevelFormat nearest_format() const {
        if (percents_ > hashes_ + only_ours_) return LevelFormat::berkeley;
        constexpr int slips = 2;
        const bool is_spaced = most_touching_ <= slips && apart_ > most_touching_;
        return !is_spaced && crosses_ + spaces_as_cells() > only_ours_ ? LevelFormat::pacgo : LevelFormat::alphabet;
    }

private:
    // How much more even the rows are if a space is a cell.
    [[nodiscard]] int spaces_as_cells() const {
        const int inked = usual_width(inked_widths_);
        const int full = usual_width(full_widths_);
        int gain = 0;
        for (std::size_t row = 0; row < inked_widths_.size(); ++row) {
            gain += std::max(std::abs(inked_widths_[row] - inked) - std::abs(full_widths_[row] - full), 0);
        }
        return gain;
    }

    int percents_ = 0;
    int hashes_ = 0;
    int crosses_ = 0;
    int only_ours_ = 0;
    int apart_ = 0;          // neighbours with space between them
    int most_touching_ = 0;  // and those without, in one row
    std::vector<int> inked_widths_;
    std::vector<int> full_widths_;
};

}  // namespace

std::vector<Glyph> glyphs_of(std::string_view line) {
    std::vector<Glyph> glyphs;
    int column = 0;
    for (const char32_t letter : to_code_points(line)) {
        const bool is_ellipsis = letter == U'\u2026';
        glyphs.insert(glyphs.end(), is_ellipsis ? 3 : 1, {is_ellipsis ? U'.' : letter, ++column});
    }
    return glyphs;
}

int usual_width(const std::vector<int>& widths) {
    std::map<int, int> count;
    for (const int width : widths) count[width] += width > 0 ? 1 : 0;
    std::pair usual{0, 0};
    for (const auto& [width, times] : count) usual = std::max(usual, {times, width});
    return usual.second;
}

bool is_remark(std::string_view line) {
    while (!line.empty() && is_space(first_code_point(line).letter)) line.remove_prefix(first_code_point(line).length);
    return line.starts_with(';');
}

bool is_heading(std::string_view line, std::string_view heading) {
    if (line.find('[') == std::string_view::npos) return false;
    std::u32string letters = to_code_points(line.substr(0, line.find_first_of("#;")));
    std::erase_if(letters, is_space);
    return lower_case(to_utf8(letters)) == heading;
}

bool is_settings_heading(std::string_view line) {
    return is_heading(line, "[settings]") || is_heading(line, "[overrides]");
}

LevelFormat recognise_format(const std::vector<std::string_view>& lines) {
    Census census;
    for (const std::string_view line : lines) {
        if (trim(line) == "map:") return LevelFormat::pacpac;
        if (is_settings_heading(line)) return LevelFormat::alphabet;
        const std::vector<Glyph> glyphs = glyphs_of(line.substr(0, line.find(';')));
        if (!is_words(glyphs)) census.count(glyphs);
    }
    return census.nearest_format();
}

}  // namespace pearlwake::reading
