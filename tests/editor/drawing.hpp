// A document to draw on, and its grid as text.
#pragma once

#include <string>
#include <string_view>

#include "level/mazes.hpp"
#include "pearlwake/level/edit/pen.hpp"
#include "pearlwake/level/edit/selection.hpp"

namespace pearlwake::test {

struct Drawing {
    edit::Document document;
    edit::Selection selection{document};
    edit::Pen pen;

    explicit Drawing(std::string_view text)
        : Drawing(edit::sketch_of(read_level_text(text, "", LevelFormat::alphabet))) {}
    explicit Drawing(edit::Sketch sketch) : document(std::move(sketch)) {}

    void put(Cell cell, char glyph) { pen.put(document, cell, {tile_for(glyph).value_or(Tile::empty)}); }
    [[nodiscard]] std::string picture() const { return picture_of(document.reading().source.cells); }
};

}  // namespace pearlwake::test
