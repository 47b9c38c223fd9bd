// A maze while it is being drawn. Unlike its file, it knows which walls may change shape to fit their neighbours.
#pragma once

#include "pearlwake/level/read_level.hpp"

namespace pearlwake::edit {

struct Ink {
    Tile tile = Tile::empty;
    bool joins = false;  // only a full wall can
    char32_t stray = 0;  // the file's unknown character, which stays until it is drawn over
    bool operator==(const Ink&) const = default;
};
inline constexpr Ink joining_wall{Tile::wall, true};

struct Sketch {
    Grid<Ink> cells;
    LevelSource notes;        // the comments and settings; its grid is empty
    bool file_joins = false;  // the file says walls = "join", so a joining wall is written as '#'
    std::vector<Cell> no_up;  // as in the settings, which follow when rows or columns come and go
    bool operator==(const Sketch&) const = default;
};

// Thin walls that fit their neighbours become joining walls, and so does the hollow inside a block.
Sketch sketch_of(const LevelReading& reading);
// An outer wall, a den and Pip.
Sketch blank_sketch();
LevelSource source_of(const Sketch& sketch);
// With its walls joined, and its marks.
Grid<Tile> drawn_tiles(const Sketch& sketch);

enum class Line : std::uint8_t { column, row };
inline constexpr int least_sketch_side = 3;

// Before the line of that index. Walls that it parts are carried across it. At a limit of size, these do nothing.
void insert_line(Sketch& sketch, Line line, int index);
void remove_line(Sketch& sketch, Line line, int index);
// Just inside the right and bottom edges, so that the outer wall moves along.
void resize(Sketch& sketch, int width, int height);

// Wherever Pip can walk, but for the tunnels; pearls out of his reach go. `level` is what the sketch reads as.
void fill_with_pearls(Sketch& sketch, const Level& level);

}  // namespace pearlwake::edit
