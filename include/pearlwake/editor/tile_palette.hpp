// Every tile of the alphabet, to choose from, and the wall that joins itself.
#pragma once

#include <string>
#include <vector>

#include "pearlwake/level/edit/sketch.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::editor {

// What typing a character draws. The joining wall has 'w', which the alphabet leaves free.
std::optional<edit::Ink> ink_for(char glyph);
char glyph_of(edit::Ink ink);
std::string_view name_of(edit::Ink ink);
// Marks the tile for "any hunter", which a theme may draw just like a named one.
void draw_any_hunter_badge(view::Canvas& canvas, view::Box box);
void draw_ink(view::Canvas& canvas, edit::Ink ink, view::Box box, view::Rgba tint = platform::white);
// Its name and what it does, and in a box of several lines also its picture and its key.
void explain_ink(view::Canvas& canvas, view::Box box, edit::Ink ink, const Rules& rules);

class TilePalette {
public:
    struct Swatch {
        edit::Ink ink;
        view::Box box;  // as last drawn
    };

    TilePalette();

    // Takes its room from the side of a wide box, or from the bottom of a tall one. Returns what it leaves free of
    // that.
    view::Box draw(view::Canvas& canvas, view::Box& room, edit::Ink chosen, view::Spot pointer);

    [[nodiscard]] const Swatch* swatch_at(view::Spot spot) const;
    [[nodiscard]] edit::Ink stepped(edit::Ink from, int steps) const;

private:
    // Returns the height taken.
    double arrange(view::Box box, double side);

    std::vector<std::string> groups_;  // of glyphs
    std::vector<Swatch> swatches_;
};

}  // namespace pearlwake::editor
