// What the editor can be told to do, by a button or a key.
#pragma once

#include "pearlwake/ui/user_input.hpp"

namespace pearlwake::editor {

// The first five are the pen's tools, in their order.
// clang-format off
enum class Command : std::uint8_t {
    pencil, line, rectangle, block, fill, select, mirror, pearls, undo, redo, details, overrides, resize, help,
    rate, play, play_here, save, save_as, copy_maze, paste_maze, leave, next_fault, reload, coral,
    zoom_in, zoom_out, zoom_to_fit, select_all, copy, cut, paste, erase,
    flip_sideways, flip_upside_down, turn_clockwise, turn_anticlockwise,
    add_column, remove_column, add_row, remove_row,
};
// clang-format on

struct CommandInfo {
    std::string_view name;
    std::string_view keys;  // as shown
    platform::Key key = SDL_SCANCODE_UNKNOWN;
    char letter = 0;  // with Ctrl, instead of `key`
    bool ctrl = false;
    bool repeats = false;
    bool shift = false;
    std::string_view asks_for_cell;  // if it acts at the cursor, which the mouse has left to choose it
};

const CommandInfo& describe(Command command);

// Finds the command in a key press or, for a sign that the layout shifts, in the text that follows it.
class Shortcuts {
public:
    std::optional<Command> read(const ui::UserInput& input);

private:
    bool awaits_sign_ = false;
};

}  // namespace pearlwake::editor
