// A glyph file, in Pac-Go's format, and the fitting of text to a terminal's columns.
#pragma once

#include <string>
#include <string_view>

#include "pearlwake/base/diagnostic.hpp"

namespace pearlwake::terminal {

struct Glyphs {
    std::u32string player;
    std::u32string hunter;
    std::u32string hiding;
    std::u32string wall;
    std::u32string pearl;
    std::u32string crystal;
    std::u32string death;
    std::u32string space;
    bool use_emoji = false;
    Diagnostics warnings;

    [[nodiscard]] int cell_columns() const { return use_emoji ? 2 : 1; }
};

// Throws InputError with every fault. A glyph too wide for its cell gives way to a letter, with a warning.
Glyphs read_glyphs(std::string_view text, const std::string& file);

// These measure as ncurses does, by the locale.
int columns_of(std::u32string_view text);
// Cut or padded to `columns`, and without the marks over whose width terminals disagree.
std::u32string fitted(std::u32string_view text, int columns);

// Adopts the user's locale, and says whether it is UTF-8. With `insist` it takes C.UTF-8 in place of one that is not.
bool adopt_locale(bool insist);

}  // namespace pearlwake::terminal
