// A maze, or a part of one, as text on the system's clipboard, so that it can go to another maze, window or person.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "pearlwake/editor/maze_file.hpp"
#include "pearlwake/level/edit/selection.hpp"
#include "pearlwake/ui/stage.hpp"

namespace pearlwake::editor {

// The characters that would type it, a row to a line.
std::string text_of_patch(const edit::Patch& patch);
// Nothing unless the text is only such rows, all of one length.
std::optional<edit::Patch> patch_in_text(std::string_view text);

// With nothing selected, the whole maze.
void copy_selection(ui::Stage& stage, const edit::Selection& selection, const MazeFile& file,
                    const store::Folders& folders);
void copy_whole_maze(ui::Stage& stage, const MazeFile& file, const store::Folders& folders);
// As one step to undo. Throws InputError unless the clipboard holds a playable maze.
void paste_whole_maze(ui::Stage& stage, edit::Document& document, const store::Folders& folders);

}  // namespace pearlwake::editor
