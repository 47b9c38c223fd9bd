// A level while it is being read, and the stages that read it. Only the reader includes this.
#pragma once

#include "pearlwake/level/read_level.hpp"

namespace pearlwake::reading {

struct Draft : LevelReading {
    std::string file;
    std::string text;                     // the file's, without what a spreadsheet or a chat has added
    std::vector<std::string_view> lines;  // the file's, up to `[settings]`
    std::string_view heading_comment;     // what follows `[settings]` on its line
    std::vector<int> line_of_row;
    Grid<int> column_of;
    Grid<std::uint8_t> garbled;  // cells already reported as misread, which need no further complaint

    // An empty grid whose rows stand on these lines. Reports a size past the limit, and then returns false.
    bool lay_grid(std::vector<int> row_lines, int width, int widest_line);

    void report(Severity severity, int line, int column, std::string message, std::vector<Cell> cells = {});
    // At the first of the cells.
    void report(Severity severity, std::vector<Cell> cells, std::string message);
    void report(Diagnostic diagnostic, std::vector<Cell> cells = {});

    [[nodiscard]] std::vector<Cell> cells_of(TileKind kind) const;
    [[nodiscard]] std::vector<Cell> cells_of(Tile tile) const;
};

bool is_remark(std::string_view line);
bool is_heading(std::string_view line, std::string_view heading);
bool is_settings_heading(std::string_view line);
LevelFormat recognise_format(const std::vector<std::string_view>& lines);
// The commonest that is above 0; of several, the greatest.
int usual_width(const std::vector<int>& widths);
// A line's characters, with an ellipsis as the three pearls that were typed.
struct Glyph {
    char32_t letter = 0;
    int column = 0;
};
std::vector<Glyph> glyphs_of(std::string_view line);

// These two keep every line in its place. A fence becomes a blank line.
std::string without_fences(std::string_view text);
// Nothing unless the grid's cells are parted by commas, semicolons or tabs. An empty cell is floor.
std::optional<std::string> without_separators(std::string_view text, std::optional<LevelFormat> format);

// These fill in the source. They return false if there is no grid to go on with.
bool read_grid(Draft& draft);
bool read_pacpac(Draft& draft);

// `first_line` is where the source's settings stand in the file.
void read_settings(Draft& draft, int first_line);

class Reach;

// These fill in the Level.
void lay_tiles(Draft& draft);
void link_portals(Draft& draft);
void place_sub(Draft& draft);
void place_hunters(Draft& draft, const Reach& reach);
void place_treasure(Draft& draft, const Reach& reach);
void mark_zones(Draft& draft, const Reach& reach);

void check_level(Draft& draft, const Reach& reach);

}  // namespace pearlwake::reading
