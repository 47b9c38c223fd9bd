// What the tests of levels share.
#pragma once

#include "pearlwake/base/random.hpp"
#include "pearlwake/level/read_level.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

namespace pearlwake::test {

inline LevelReading read(std::string_view text) {
    return read_level_text(text, "maze.txt");
}

// Packed, with a newline after each row.
inline std::string picture_of(const Grid<Tile>& tiles) {
    std::string text;
    for (const Cell cell : tiles.cells()) {
        text += info(tiles[cell]).glyph;
        if (cell.x == tiles.width() - 1) text += '\n';
    }
    return text;
}

// "line:column: error" or "line:column: warning", for the first fault that says `words`.
inline std::string place_of(const LevelReading& reading, std::string_view words) {
    for (const Diagnostic& fault : reading.diagnostics()) {
        if (!mentions(fault.message, words)) continue;
        return std::to_string(fault.line) + ":" + std::to_string(fault.column) +
               (fault.severity == Severity::error ? ": error" : ": warning");
    }
    return "not among: " + describe(reading.diagnostics());
}

inline std::string random_grid(Random& random, std::string_view glyphs) {
    const int width = random.between(3, 14);
    std::string text;
    for (int rows = random.between(3, 12); rows > 0; --rows) {
        for (int x = 0; x < width; ++x) text += glyphs[random.below(static_cast<int>(glyphs.size()))];
        text += '\n';
    }
    return text;
}

}  // namespace pearlwake::test
