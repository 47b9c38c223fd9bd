// Takes off what other programs put around a maze: a chat's code fences, and a spreadsheet's separators.
#include <algorithm>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/reading/draft.hpp"

namespace pearlwake::reading {
namespace {

using Lines = std::vector<std::string_view>;
using SheetRow = std::vector<std::string>;

// A '`' is also a wall, so a row of them that is as long as the row beside it is no fence.
bool is_fence(const Lines& lines, std::size_t index) {
    const std::string_view line = trim(lines[index]);
    if (!line.starts_with("```") && !line.starts_with("~~~")) return false;
    const std::string_view language = line.substr(std::min(line.find_first_not_of(line.front()), line.size()));
    if (!std::ranges::all_of(language, [](char letter) { return letter >= 'a' && letter <= 'z'; })) return false;
    if (!std::ranges::all_of(language, [](char letter) { return tile_for(letter).has_value(); })) return true;
    const auto is_as_long = [&](std::size_t other) {
        return other < lines.size() && trim(lines[other]).size() == line.size();
    };
    return !is_as_long(index - 1) && !is_as_long(index + 1);
}

// Trimmed, and without the quotes that a spreadsheet puts around a cell. Past the widest sheet, all is one cell.
SheetRow cells_on(std::string_view line, char separator) {
    constexpr std::size_t most_cells = std::size_t{8} * max_maze_side;
    SheetRow cells(1);
    bool quoted = false;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == separator && !quoted && cells.size() < most_cells) {
            cells.emplace_back();
        } else if (line[at] != '"') {
            cells.back() += line[at];
        } else if (quoted && line.substr(at).starts_with("\"\"")) {
            cells.back() += line[at++];
        } else {
            quoted = !quoted;
        }
    }
    for (std::string& cell : cells) cell = std::string(trim(cell));
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
}

std::ptrdiff_t filled_cells(const SheetRow& cells) {
    return std::ssize(cells) - std::ranges::count(cells, "");
}

bool is_sheet_row(const SheetRow& cells) {
    return filled_cells(cells) >= 2 &&
           std::ranges::all_of(cells, [](const std::string& cell) { return to_code_points(cell).size() <= 1; });
}

std::string text_of(const SheetRow& cells) {
    std::string text;
    for (const std::string& cell : cells) text += (text.empty() || cell.empty() ? "" : " ") + cell;
    return text;
}

struct Sheet {
    char separator = 0;
    std::size_t end = 0;          // the line of the settings' heading
    std::size_t margin = 0;       // empty columns on the left
    bool skips_empty = false;     // tabs may also be mere white space
    bool holds_settings = false;  // they were saved from the spreadsheet too
};

std::optional<Sheet> sheet_parted_by(const Lines& lines, char separator) {
    Sheet sheet{.separator = separator, .margin = std::string::npos};
    std::vector<std::ptrdiff_t> rows;
    std::size_t other_lines = 0;
    for (; sheet.end < lines.size(); ++sheet.end) {
        const std::string_view line = lines[sheet.end];
        const SheetRow cells = cells_on(line, separator);
        if (is_settings_heading(text_of(cells)) || is_settings_heading(line)) {
            sheet.holds_settings = line.ends_with(separator) || line.starts_with(separator) || line.starts_with('"');
            break;
        }
        if (is_sheet_row(cells)) {
            rows.push_back(filled_cells(cells));
            const auto first = std::ranges::find_if_not(cells, &std::string::empty);
            sheet.margin = std::min<std::size_t>(sheet.margin, first - cells.begin());
        } else if (!cells.empty() && !is_remark(line) && !is_remark(cells.front())) {
            ++other_lines;
        }
    }
    if (rows.size() <= other_lines) return {};
    sheet.skips_empty = separator == '\t' && std::ranges::count(rows, rows.front()) == std::ssize(rows);
    return sheet;
}

// How a row is written out.
struct Spelling {
    std::string_view gap;
    std::string_view empty_cell;
};

std::string grid_line(const Sheet& sheet, std::string_view line, std::size_t width, Spelling spelling) {
    if (line.starts_with("sep=")) return {};
    SheetRow cells = cells_on(line, sheet.separator);
    if (!is_sheet_row(cells)) return is_remark(line) && !cells.empty() ? std::string(line) : text_of(cells);
    if (sheet.skips_empty) {
        std::erase(cells, "");
    } else {
        cells.erase(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(sheet.margin));
    }
    // Only cells that were there, but empty, are floor. A row that is cut short stays so, to be reported.
    const auto present = static_cast<std::size_t>(std::ranges::count(line, sheet.separator)) + 1 - sheet.margin;
    if (!sheet.skips_empty) cells.resize(std::max(cells.size(), std::min(width, present)));
    std::string text;
    for (const std::string& cell : cells) {
        if (!text.empty()) text += spelling.gap;
        text += cell.empty() ? spelling.empty_cell : std::string_view(cell);
    }
    return text;
}

std::string sheet_text(const Sheet& sheet, const Lines& lines, Spelling spelling) {
    std::vector<int> widths;
    for (std::size_t index = 0; index < sheet.end; ++index) {
        const SheetRow cells = cells_on(lines[index], sheet.separator);
        if (is_sheet_row(cells)) widths.push_back(static_cast<int>(cells.size() - sheet.margin));
    }
    const auto width = static_cast<std::size_t>(usual_width(widths));
    std::string text;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (index < sheet.end) {
            text += grid_line(sheet, lines[index], width, spelling);
        } else {
            text += sheet.holds_settings ? text_of(cells_on(lines[index], sheet.separator)) : std::string(lines[index]);
        }
        text += '\n';
    }
    return text;
}

}  // namespace

std::string without_fences(std::string_view text) {
    const Lines lines = split_lines(text);
    std::string kept;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (!is_fence(lines, index)) kept += lines[index];
        if (index + 1 < lines.size() || text.ends_with('\n')) kept += '\n';
    }
    return kept;
}

std::optional<std::string> without_separators(std::string_view text, std::optional<LevelFormat> format) {
    const Lines lines = split_lines(text);
    for (const char separator : {',', ';', '\t'}) {
        if (text.find(separator) == std::string_view::npos) continue;
        const std::optional<Sheet> sheet = sheet_parted_by(lines, separator);
        if (!sheet) continue;
        // Every format has pearls, so as one an empty cell speaks for none.
        if (!format) format = recognise_format(split_lines(sheet_text(*sheet, lines, {"", "."})));
        // With a space in each separator's place, the cells keep their columns.
        return sheet_text(*sheet, lines, format == LevelFormat::alphabet ? Spelling{" ", "0"} : Spelling{"", " "});
    }
    return {};
}

}  // namespace pearlwake::reading
