#include "pearlwake/editor/clipboard.hpp"

#include <fmt/format.h>

#include <vector>

#include "pearlwake/base/limits.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/editor/tile_palette.hpp"
#include "pearlwake/play/maze_message.hpp"

namespace pearlwake::editor {

std::string text_of_patch(const edit::Patch& patch) {
    std::string text;
    for (const Cell cell : patch.cells.cells()) {
        text += glyph_of(patch.cells[cell]);
        text += cell.x + 1 < patch.cells.width() ? ' ' : '\n';
    }
    return text;
}

std::optional<edit::Patch> patch_in_text(std::string_view text) {
    std::vector<std::string> rows;
    for (const std::string_view line : split_lines(trim(text))) {
        if (line.starts_with("```")) return {};  // a fence, though each of its marks is also a wall
        std::erase_if(rows.emplace_back(line), [](char glyph) { return glyph == ' ' || glyph == '\r'; });
        if (rows.back().size() != rows.front().size() || rows.size() > max_maze_side) return {};
    }
    if (rows.empty() || rows.front().empty() || rows.front().size() > max_maze_side) return {};
    edit::Patch patch{.cells = {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())}};
    for (const Cell cell : patch.cells.cells()) {
        const std::optional<edit::Ink> ink = ink_for(rows[cell.y][cell.x]);
        if (!ink) return {};
        patch.cells[cell] = *ink;
    }
    return patch;
}

void copy_selection(ui::Stage& stage, const edit::Selection& selection, const MazeFile& file,
                    const store::Folders& folders) {
    const std::optional<edit::Patch> patch = selection.copy();
    if (!patch) return copy_whole_maze(stage, file, folders);
    stage.window.set_clipboard(text_of_patch(*patch));
    stage.toast(fmt::format("{} x {} cells are on the clipboard", patch->cells.width(), patch->cells.height()));
}

void copy_whole_maze(ui::Stage& stage, const MazeFile& file, const store::Folders& folders) {
    LevelReading reading = file.document().reading();
    reading.level.name = file.name();
    stage.window.set_clipboard(play::maze_as_message(reading, file.path_or_home(), folders));
    stage.toast("The whole maze is on the clipboard, as text");
}

void paste_whole_maze(ui::Stage& stage, edit::Document& document, const store::Folders& folders) {
    document.replace(edit::sketch_of(read_level_text(play::maze_in_message(stage.window.clipboard(), folders), "")));
    stage.toast("Pasted a whole maze. Ctrl+Z brings back the one before.");
}

}  // namespace pearlwake::editor
