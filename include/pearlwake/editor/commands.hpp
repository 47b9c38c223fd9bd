// What the editor can be told to do, by a button or a key.
#pragma once

#include "pearlwake/ui/user_input.hpp"

namespace pearlwake::editor {

// The first five are the tools, in their order.
// clang-format off
enum class Command : std::uint8_t {
    pencil, line, rectangle, block, fill, mirror, pearls, undo, redo, details, resize, help, rate, play, save, leave,
    next_fault, reload, zoom_in, zoom_out, zoom_to_fit, add_column, remove_column, add_row, remove_row,
};
// clang-format on

struct CommandInfo {
    std::string_view name;
    std::string_view keys;  // as shown
    platform::Key key = SDL_SCANCODE_UNKNOWN;
    char letter = 0;  // with Ctrl, instead of `key`
    bool ctrl = false;
    bool repeats = false;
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
