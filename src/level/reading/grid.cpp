// The three formats that are a grid of characters: the tile alphabet, Pac-Go and Berkeley.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/reading/draft.hpp"
#include "pearlwake/level/write_level.hpp"

namespace pearlwake::reading {
namespace {

struct Token {
    char32_t glyph = 0;
    int column = 0;
    std::optional<Tile> tile;  // nothing for a stray character
};

struct Row {
    int line = 0;
    std::vector<Token> tokens;
    std::string comment;

    [[nodiscard]] int width() const { return static_cast<int>(tokens.size()); }
};

bool is_white_space(char32_t glyph) {
    constexpr std::u32string_view spaces = U" \t\u00A0\u2007\u2009\u202F\u3000\u200B\uFEFF";
    return spaces.find(glyph) != std::u32string_view::npos;
}

std::optional<Tile> tile_in(LevelFormat format, char32_t glyph) {
    if (format == LevelFormat::alphabet) return glyph < 128 ? tile_for(static_cast<char>(glyph)) : std::nullopt;
    const bool is_pacgo = format == LevelFormat::pacgo;
    const std::u32string_view theirs = is_pacgo ? U" \u00A0#.XPG-" : U" \u00A0%.oPG1234";
    const std::string_view ours = is_pacgo ? "00#.pPG-" : "00#.pPGGGGG";
    const std::size_t index = theirs.find(glyph);
    return index == std::u32string_view::npos ? std::nullopt : tile_for(ours[index]);
}

Row tokenize(LevelFormat format, std::string_view text, int line) {
    std::u32string glyphs = to_code_points(text);
    while (!glyphs.empty() && is_white_space(glyphs.back())) glyphs.pop_back();
    Row row{line, {}};
    int column = 0;
    for (const char32_t glyph : glyphs) {
        ++column;
        if (format == LevelFormat::alphabet && is_white_space(glyph)) continue;
        row.tokens.push_back({glyph, column, tile_in(format, glyph)});
    }
    return row;
}

int usual_width(const std::vector<Row>& rows) {
    std::map<int, int> count;
    for (const Row& row : rows) ++count[row.width()];
    int usual = 0;
    for (const auto& [width, times] : count) {
        if (width > 0 && (usual == 0 || times >= count[usual])) usual = width;
    }
    return usual;
}

// A ';' begins a comment after a whole row. Anywhere else it is more likely a slip for its neighbour, 'l'.
void split_off_comments(const Draft& draft, std::vector<Row>& rows) {
    if (std::ranges::none_of(
            rows, [&](const Row& row) { return draft.lines[row.line - 1].find(';') != std::string_view::npos; }))
        return;
    std::vector<Row> cut = rows;
    for (Row& row : cut) {
        const std::string_view text = draft.lines[row.line - 1];
        const std::size_t start = std::min(text.find(';'), text.size());
        row = tokenize(draft.format, text.substr(0, start), row.line);
        row.comment = text.substr(start);
    }
    const int width = usual_width(cut);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (cut[index].width() == width) rows[index] = std::move(cut[index]);
    }
}

// A row with a typo still has the grid's width, or nearly all of its characters right.
bool is_prose(const Row& row, int width, LevelFormat format) {
    const auto count = [&](auto test) { return std::ranges::count_if(row.tokens, test); };
    const auto is_letter = [](const Token& token) {
        return token.glyph > 127 || ((token.glyph | 32U) >= 'a' && (token.glyph | 32U) <= 'z');
    };
    const auto strays = count([](const Token& token) { return !token.tile; });
    const auto inked = count([](const Token& token) { return !is_white_space(token.glyph); });
    if (strays == 0 || count(is_letter) * 3 < inked) return false;
    return strays * 3 >= inked || (format == LevelFormat::alphabet && std::abs(row.width() - width) > 1);
}

// Takes blank lines and prose off both ends.
void trim_rows(Draft& draft, std::vector<Row>& rows) {
    const int width = usual_width(rows);
    const auto is_grid = [&](const Row& row) { return row.width() > 0 && !is_prose(row, width, draft.format); };
    const auto drop = [&](auto first, auto last) {
        for (auto row = first; row != last; ++row) {
            if (row->tokens.empty()) continue;
            const bool is_setting = draft.lines[row->line - 1].find(" = ") != std::string_view::npos;
            draft.report(Severity::error, row->line, row->tokens.front().column,
                         is_setting
                             ? "this line is not a row of the maze; a setting goes below a line [settings], and a note "
                               "starts with ';'"
                             : "this line is not a row of the maze; if it is a title or a note, start it with ';'");
        }
        rows.erase(first, last);
    };
    drop(rows.begin(), std::ranges::find_if(rows, is_grid));
    drop(std::find_if(rows.rbegin(), rows.rend(), is_grid).base(), rows.end());
}

std::string advice_for(char32_t glyph) {
    if (glyph == 'X' || glyph == '*') return "a crystal is 'p'";
    if (glyph == 'o' || glyph == 'O') return "empty floor is '0' (zero), and a crystal is 'p'";
    if (glyph == '%') return "a full wall is '#'";
    if (glyph == ';') return "a comment follows a whole row, or has a line of its own";
    if (glyph == ',' || glyph == ':') return "a pearl is '.', and only spaces go between cells";
    return "use one of the tile alphabet, such as '0' (empty), '.' (pearl) or '#' (wall)";
}

void report_stray(Draft& draft, Cell cell, char32_t glyph) {
    const std::string shown = glyph > ' ' && glyph < 127 ? fmt::format("'{}'", static_cast<char>(glyph))
                                                         : fmt::format("U+{:04X}", static_cast<unsigned>(glyph));
    if (draft.format == LevelFormat::alphabet) {
        draft.garbled[cell] = 1;
        draft.report(Severity::error, {cell}, fmt::format("unknown character {}; {}", shown, advice_for(glyph)));
    } else {
        const std::string_view format = level_format_names[index_of(draft.format)];
        const bool may_be_ours = draft.format == LevelFormat::pacgo && tile_in(LevelFormat::alphabet, glyph);
        draft.report(
            Severity::warning, {cell},
            fmt::format("{} means nothing in a {} file and counts as floor; type a space{}", shown, format,
                        may_be_ours ? ", or end the file with a line [settings] to use the tile alphabet" : ""));
    }
}

void report_uneven_row(Draft& draft, const Row& row, int y, int width) {
    for (int x = 0; x < draft.garbled.width(); ++x) draft.garbled[{x, y}] = 1;
    std::vector<Cell> cells;
    for (int x = std::min(width, row.width()); x < std::max(width, row.width()); ++x) cells.push_back({x, y});
    const bool is_short = row.width() < width;
    draft.report(Severity::error, row.line, is_short ? row.tokens.back().column + 1 : row.tokens[width].column,
                 fmt::format("this row has {} cells where the others have {}; {} {}{}", row.width(), width,
                             is_short ? "add" : "remove", cells.size(), is_short ? " (empty floor is '0')" : ""),
                 cells);
}

void copy_row(Draft& draft, const Row& row, int y) {
    for (int x = 0; x < row.width(); ++x) {
        const Token& token = row.tokens[x];
        draft.column_of[{x, y}] = token.column;
        draft.source.cells[{x, y}] = token.tile.value_or(Tile::empty);
        if (!token.tile) report_stray(draft, {x, y}, token.glyph);
    }
}

// A title becomes a comment, so that the editor mends it instead of losing it.
void keep_remarks(Draft& draft, const std::vector<Row>& rows) {
    int rows_above = 0;
    for (int line = 1; line <= std::ssize(draft.lines); ++line) {
        if (rows_above < std::ssize(rows) && rows[rows_above].line == line) {
            if (!rows[rows_above].comment.empty())
                draft.source.remarks.push_back({rows_above, rows[rows_above].comment});
            ++rows_above;
            continue;
        }
        const std::string text(trim(draft.lines[line - 1]).empty() ? "" : draft.lines[line - 1]);
        draft.source.remarks.push_back({rows_above, text.empty() || is_remark(text) ? text : "; " + text});
    }
}

// Of several starts the last counts, and these formats have no start on a seam.
void translate_to_alphabet(Draft& draft) {
    std::vector<Cell> starts = draft.cells_of(Tile::sub);
    if (!starts.empty()) starts.pop_back();
    for (const Cell cell : starts) {
        draft.source.cells[cell] = Tile::empty;
        draft.report(Severity::warning, {cell}, "there is a later 'P', and only the last counts; remove this one");
    }
    set_setting(draft.source, "walls", toml_string("join"));
    if (draft.cells_of(Tile::hunter).empty()) set_setting(draft.source, "hunters", "false");
}

}  // namespace

bool read_grid(Draft& draft) {
    const bool is_alphabet = draft.format == LevelFormat::alphabet;
    std::vector<Row> rows;
    for (int line = 1; line <= std::ssize(draft.lines); ++line) {
        if (is_remark(draft.lines[line - 1])) continue;
        Row row = tokenize(draft.format, draft.lines[line - 1], line);
        if (row.width() > 0 || !is_alphabet) rows.push_back(std::move(row));
    }
    split_off_comments(draft, rows);
    trim_rows(draft, rows);

    std::vector<int> row_lines(rows.size());
    std::ranges::transform(rows, row_lines.begin(), &Row::line);
    const Row widest = rows.empty() ? Row{} : *std::ranges::max_element(rows, {}, &Row::width);
    if (!draft.lay_grid(std::move(row_lines), widest.width(), widest.line)) return false;

    const int width = usual_width(rows);
    for (int y = 0; y < std::ssize(rows); ++y) {
        copy_row(draft, rows[y], y);
        if (is_alphabet && rows[y].width() != width) report_uneven_row(draft, rows[y], y, width);
    }
    keep_remarks(draft, rows);
    if (is_alphabet) {
        draft.source.spaced = widest.tokens.back().column - widest.tokens.front().column >= widest.width();
    } else {
        translate_to_alphabet(draft);
    }
    return true;
}

}  // namespace pearlwake::reading
