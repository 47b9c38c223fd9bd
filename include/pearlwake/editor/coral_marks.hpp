// Coral heads on the editor's board: each has a line round it in its ring, or a tint where cells are too small.
#pragma once

#include <optional>
#include <vector>

#include "pearlwake/level/edit/document.hpp"
#include "pearlwake/view/maze_view.hpp"

namespace pearlwake::editor {

// Null if the cell is in none of them.
const CoralHead* head_at(const std::vector<CoralHead>& heads, Cell cell);

class CoralMarks {
public:
    // The head under the cursor has its whole ring lit.
    void draw(view::Canvas& canvas, const view::MazeLayout& layout, const edit::Document& document,
              std::optional<Cell> cursor);

private:
    struct Mark {
        view::Box box;  // in cells; a line has no width or no height
        view::Rgba colour;
    };

    void add(const CoralHead& head, view::Rgba colour);

    std::vector<Mark> tints_;
    std::vector<Mark> lines_;
    int revision_ = -1;
};

}  // namespace pearlwake::editor
