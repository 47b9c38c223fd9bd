// The three formats that are a grid of characters: the tile alphabet, Pac-Go and Berkeley.
#include <fmt/format.h>

#include <algorithm>
#include <set>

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

std::optional<Tile> tile_in(LevelFormat format, char32_t glyph) {
    if (format == LevelFormat::alphabet) return glyph < 128 ? tile_for(static_cast<char>(glyph)) : std::nullopt;
    const bool is_pacgo = format == LevelFormat::pacgo;
    const std::u32string_view theirs = is_pacgo ? U" \u00A0#.XPG-" : U" \u00A0%.oPG1234";
    const std::string_view ours = is_pacgo ? "00#.pPG-" : "00#.pPGGGGG";
    const std::size_t index = theirs.find(glyph);
    return index == std::u32string_view::npos ? std::nullopt : tile_for(ours[index]);
}

Row tokenize(LevelFormat format, std::string_view text, int line) {
    std::vector<Glyph> glyphs = glyphs_of(text);
    while (!glyphs.empty() && is_space(glyphs.back().letter)) glyphs.pop_back();
    Row row{line, {}};
    for (const auto [glyph, column] : glyphs) {
        if (format == LevelFormat::alphabet && is_space(glyph)) continue;
        row.tokens.push_back({glyph, column, tile_in(format, glyph)});
    }
    return row;
}

int usual_row_width(const std::vector<Row>& rows) {
    std::vector<int> widths(rows.size());
    std::ranges::transform(rows, widths.begin(), &Row::width);
    return usual_width(widths);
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
    const int width = usual_row_width(cut);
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
    const auto inked = count([](const Token& token) { return !is_space(token.glyph); });
    if (count(is_letter) * 3 < inked) return false;
    if (strays == 0) {
        // Some words, such as "Level", are all tiles.
        std::set<char32_t> letters;
        for (const Token& token : row.tokens) {
            if (is_letter(token)) letters.insert(token.glyph);
        }
        return format == LevelFormat::alphabet && row.width() != width && letters.size() >= 3 &&
               count(is_letter) * 3 >= inked * 2;
    }
    return strays * 3 >= inked || (format == LevelFormat::alphabet && std::abs(row.width() - width) > 1);
}

// Takes blank lines and prose off both ends.
void trim_rows(Draft& draft, std::vector<Row>& rows) {
    const int width = usual_row_width(rows);
    const auto is_grid = [&](const Row& row) { return row.width() > 0 && !is_prose(row, width, draft.format); };
    const auto drop = [&](auto first, auto last) {
        for (auto row = first; row != last; ++row) {
            if (row->tokens.empty()) continue;
            const bool is_setting = draft.lines[row->line - 1].find('=') != std::string_view::npos;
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

// A comment may hold any bytes, but a row may not.
void require_utf8(const Draft& draft, const Row& row) {
    const std::string_view line = draft.lines[row.line - 1];
    const std::size_t stray = find_not_utf8(line.substr(0, line.size() - row.comment.size()));
    if (stray == std::string_view::npos) return;
    throw InputError(
        {fault_at(draft.text, line.data() - draft.text.data() + stray, draft.file, std::string(not_utf8_message))});
}

bool is_dash(char32_t glyph) {
    return (glyph >= 0x2010 && glyph <= 0x2015) || glyph == 0x2212;
}

std::string advice_for(char32_t glyph) {
    if (glyph == 'X' || glyph == '*') return "a crystal is 'p'";
    if (glyph == 'o' || glyph == 'O') return "a crystal is 'p', and empty floor is '0' (zero)";
    if (glyph == '_') return "empty floor is '0' (zero)";
    if (glyph == '%' || (glyph >= 0x2500 && glyph <= 0x25A0)) return "a full wall is '#'";
    if (glyph == ';') return "a comment follows a whole row, or has a line of its own";
    if (glyph == ',' || glyph == ':') return "a pearl is '.', and only spaces go between cells";
    if (glyph == 0xB7 || glyph == 0x2022) return "a pearl is a full stop, '.'";
    if (is_dash(glyph)) return "word processors make this dash of one hyphen or two; type each kelp curtain as '-'";
    if (glyph >= 'a' && glyph <= 'z') {
        if (const auto capital = tile_for(static_cast<char>(glyph - 'a' + 'A'))) {
            return fmt::format("{} is a capital '{}'", info(*capital).name, info(*capital).glyph);
        }
    }
    return "use one of the tile alphabet, such as '0' (empty), '.' (pearl) or '#' (wall)";
}

std::string foreign_advice_for(LevelFormat format, char32_t glyph) {
    if (glyph == 'g') return "a hunter is 'G'";
    if (format == LevelFormat::berkeley) return "type a space, or 'o' for a crystal";
    if (is_dash(glyph)) return advice_for(glyph);
    if (!tile_in(LevelFormat::alphabet, glyph)) return "type a space, or 'X' for a crystal";
    return "type a space; or, to use the tile alphabet, write floor as '0' and a crystal as 'p'";
}

void report_stray(Draft& draft, Cell cell, char32_t glyph) {
    if (draft.format == LevelFormat::alphabet) {
        draft.garbled[cell] = 1;
        draft.source.strays.push_back({cell, glyph});
        draft.report(Severity::error, {cell},
                     fmt::format("unknown character {}; {}", name_of(glyph), advice_for(glyph)));
    } else {
        draft.report(Severity::warning, {cell},
                     fmt::format("{} means nothing in a {} file and counts as floor; {}", name_of(glyph),
                                 level_format_names[index_of(draft.format)], foreign_advice_for(draft.format, glyph)));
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
    draft.source.remarks.reserve(draft.lines.size() - rows.size());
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
    if (!draft.cells_of(Tile::hunter).empty()) return;
    set_setting(draft.source, "hunters", "false");
    // One space for floor is enough to make a beginner's maze a Pac-Go file.
    if (draft.format == LevelFormat::pacgo) {
        draft.report(Severity::warning, draft.line_of_row.front(), 1,
                     "this is read as a pacgo file, and has no hunters; add a 'G' for each, or, to use the tile "
                     "alphabet, write floor as '0' and a crystal as 'p'");
    }
}

}  // namespace

bool read_grid(Draft& draft) {
    const bool is_alphabet = draft.format == LevelFormat::alphabet;
    std::vector<Row> rows;
    int blanks = 0;
    for (int line = 1; line <= std::ssize(draft.lines); ++line) {
        if (is_remark(draft.lines[line - 1])) continue;
        Row row = tokenize(draft.format, draft.lines[line - 1], line);
        blanks = row.width() > 0 ? 0 : blanks + 1;
        // In the other formats a blank line may be a row of floor, though no maze has room for more than these.
        if (blanks <= (is_alphabet ? 0 : max_maze_side)) rows.push_back(std::move(row));
    }
    split_off_comments(draft, rows);
    for (const Row& row : rows) require_utf8(draft, row);
    trim_rows(draft, rows);

    std::vector<int> row_lines(rows.size());
    std::ranges::transform(rows, row_lines.begin(), &Row::line);
    const Row widest = rows.empty() ? Row{} : *std::ranges::max_element(rows, {}, &Row::width);
    if (!draft.lay_grid(std::move(row_lines), widest.width(), widest.line)) return false;

    const int width = usual_row_width(rows);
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
