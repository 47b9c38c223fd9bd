#include "pearlwake/level/reading/draft.hpp"

#include <fmt/format.h>

#include "pearlwake/level/flood.hpp"

namespace pearlwake::reading {

bool Draft::lay_grid(std::vector<int> row_lines, int width, int widest_line) {
    const int height = static_cast<int>(row_lines.size());
    const auto refuse = [&](int line, int count, std::string_view what) {
        report(Severity::error, line, 1,
               fmt::format("{} {} are over the limit of {}; make the maze smaller", count, what, max_maze_side));
    };
    if (height == 0) report(Severity::error, 0, 0, "there is no maze in this file; draw one, a row to a line");
    if (width > max_maze_side) refuse(widest_line, width, "columns");
    if (height > max_maze_side) refuse(row_lines[max_maze_side], height, "rows");
    if (height == 0 || width > max_maze_side || height > max_maze_side) return false;

    line_of_row = std::move(row_lines);
    source.cells = Grid<Tile>(width, height);
    garbled = Grid<std::uint8_t>(width, height);
    column_of = Grid<int>(width, height);
    for (const Cell cell : column_of.cells()) column_of[cell] = cell.x + 1;
    return true;
}

void Draft::report(Severity severity, int line, int column, std::string message, std::vector<Cell> cells) {
    report({.severity = severity, .line = line, .column = column, .message = std::move(message)}, std::move(cells));
}

void Draft::report(Severity severity, std::vector<Cell> cells, std::string message) {
    const Cell first = cells.front();
    report(severity, line_of_row[first.y], column_of[first], std::move(message), std::move(cells));
}

void Draft::report(Diagnostic diagnostic, std::vector<Cell> cells) {
    // A flood of warnings must not hide an error.
    const bool is_first_error = diagnostic.severity == Severity::error && playable();
    if (faults.size() > max_listed_faults && !is_first_error) return;
    if (faults.size() == max_listed_faults) diagnostic.message += " (further faults are not listed)";

    diagnostic.file = file;
    if (diagnostic.line > 0 && diagnostic.line <= std::ssize(lines))
        diagnostic.source_line = lines[diagnostic.line - 1];
    constexpr std::size_t longest_quoted = 4096;
    if (diagnostic.source_line.size() > longest_quoted) diagnostic.source_line.clear();
    faults.push_back({std::move(diagnostic), std::move(cells)});
}

std::vector<Cell> Draft::cells_of(TileKind kind) const {
    return cells_where(source.cells, [&](Tile tile) { return kind_of(tile) == kind; });
}

std::vector<Cell> Draft::cells_of(Tile tile) const {
    return cells_where(source.cells, [&](Tile other) { return other == tile; });
}

}  // namespace pearlwake::reading
