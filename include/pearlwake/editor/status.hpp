// The two lines below the maze: its name and figures, the cell under the cursor, and a fault or the verdict.
#pragma once

#include "pearlwake/editor/desk.hpp"
#include "pearlwake/editor/maze_file.hpp"

namespace pearlwake::editor {

// The fault is `chosen_fault`, or else the one under the cursor, or else the first error. A `question`
// takes its place.
void draw_status(view::Canvas& canvas, view::Box box, const MazeFile& file, const Desk& desk,
                 std::optional<std::size_t> chosen_fault, std::string_view question);

}  // namespace pearlwake::editor
