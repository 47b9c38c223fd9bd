#include "pearlwake/editor/commands.hpp"

#include "pearlwake/base/geometry.hpp"

namespace pearlwake::editor {

using namespace ui;

namespace {

constexpr CommandInfo with_ctrl(std::string_view name, std::string_view keys, char letter, bool repeats = false) {
    return {name, keys, SDL_SCANCODE_UNKNOWN, letter, true, repeats};
}

constexpr CommandInfo with_ctrl(std::string_view name, std::string_view keys, platform::Key key) {
    return {name, keys, key, 0, true, true};
}

constexpr CommandInfo with_shift(CommandInfo command) {
    command.shift = true;
    return command;
}

constexpr CommandInfo asking(std::string_view question, CommandInfo command) {
    command.asks_for_cell = question;
    return command;
}

constexpr std::array<CommandInfo, index_of(Command::remove_row) + 1> command_table{{
    with_ctrl("Pencil", "Ctrl+P", 'p'),
    with_ctrl("Line", "Ctrl+L", 'l'),
    with_ctrl("Rectangle", "Ctrl+E", 'e'),
    with_ctrl("Solid block", "Ctrl+B", 'b'),
    with_ctrl("Fill an area", "Ctrl+G", 'g'),
    with_ctrl("Select", "Ctrl+K", 'k'),
    with_ctrl("Mirror", "Ctrl+M", 'm'),
    with_ctrl("Fill the corridors with pearls", "Ctrl+D", 'd'),
    with_ctrl("Undo", "Ctrl+Z", 'z', true),
    with_ctrl("Redo", "Ctrl+Y", 'y', true),
    {"Name, colour and rule set", "F2", SDL_SCANCODE_F2},
    {"Override rules", "F4", SDL_SCANCODE_F4},
    {"Resize", "F3", SDL_SCANCODE_F3},
    {"All commands", "F1", SDL_SCANCODE_F1},
    {"Rate the difficulty", "F6", SDL_SCANCODE_F6},
    {"Test play", "F5", SDL_SCANCODE_F5},
    asking("Click where Pip should start.", with_shift({"Test play from a cell", "Shift+F5", SDL_SCANCODE_F5})),
    with_ctrl("Save", "Ctrl+S", 's'),
    with_shift(with_ctrl("Save as", "Ctrl+Shift+S", 's')),
    with_shift(with_ctrl("Copy the maze as text", "Ctrl+Shift+C", 'c')),
    with_shift(with_ctrl("Paste a whole maze", "Ctrl+Shift+V", 'v')),
    {"Leave", "Esc"},
    {"Next fault", "F8", SDL_SCANCODE_F8},
    with_ctrl("Read the file again", "Ctrl+R", 'r'),
    {"Show or hide the coral heads", "F7", SDL_SCANCODE_F7},
    with_ctrl("Zoom in", "Ctrl +", SDL_SCANCODE_EQUALS),
    with_ctrl("Zoom out", "Ctrl -", SDL_SCANCODE_MINUS),
    with_ctrl("Show the whole maze", "Ctrl+0", SDL_SCANCODE_0),
    with_ctrl("Select all", "Ctrl+A", 'a'),
    with_ctrl("Copy", "Ctrl+C", 'c'),
    with_ctrl("Cut", "Ctrl+X", 'x'),
    asking("Click where its top left corner goes.", with_ctrl("Paste", "Ctrl+V", 'v')),
    {"Erase the selection", "Delete"},
    with_ctrl("Flip left to right", "Ctrl+H", 'h'),
    with_ctrl("Flip upside down", "Ctrl+U", 'u'),
    with_ctrl("Turn clockwise", "Ctrl+T", 't'),
    with_shift(with_ctrl("Turn anticlockwise", "Ctrl+Shift+T", 't')),
    asking("Click where the column goes.", with_ctrl("Add a column", "Ctrl+→", SDL_SCANCODE_RIGHT)),
    asking("Click the column to remove.", with_ctrl("Remove a column", "Ctrl+←", SDL_SCANCODE_LEFT)),
    asking("Click where the row goes.", with_ctrl("Add a row", "Ctrl+↓", SDL_SCANCODE_DOWN)),
    asking("Click the row to remove.", with_ctrl("Remove a row", "Ctrl+↑", SDL_SCANCODE_UP)),
}};

std::optional<Command> zoom_for(char sign) {
    if (sign == '+' || sign == '=') return Command::zoom_in;
    if (sign == '-') return Command::zoom_out;
    return sign == '0' ? std::optional(Command::zoom_to_fit) : std::nullopt;
}

std::optional<Command> command_for(const platform::KeyEvent& key) {
    // Windows reports AltGr, which types, as Ctrl with Alt.
    if (!key.down || key.alt || key.key == SDL_SCANCODE_UNKNOWN) return {};
    if (key.ctrl && key.shift && key.letter == 'z') return Command::redo;
    if (const auto zoom = zoom_for(key.symbol); zoom && key.ctrl) return zoom;
    std::optional<Command> found;
    for (std::size_t index = 0; index < command_table.size(); ++index) {
        const CommandInfo& row = command_table[index];
        const bool is_its_key = row.letter != 0 ? row.letter == key.letter : row.key == key.key;
        if (!is_its_key || row.ctrl != key.ctrl || (key.repeat && !row.repeats)) continue;
        if (row.shift == key.shift) return static_cast<Command>(index);
        if (!row.shift) found = static_cast<Command>(index);  // unless Shift gives the key another meaning
    }
    return found;
}

}  // namespace

const CommandInfo& describe(Command command) {
    return command_table[index_of(command)];
}

std::optional<Command> Shortcuts::read(const UserInput& input) {
    if (const auto* key = input.as<platform::KeyEvent>()) {
        const std::optional<Command> command = command_for(*key);
        awaits_sign_ = key->down && key->ctrl && !key->alt && !command;
        return command;
    }
    const auto* typed = input.as<platform::TextEvent>();
    return awaits_sign_ && typed != nullptr && typed->text.size() == 1 ? zoom_for(typed->text[0]) : std::nullopt;
}

}  // namespace pearlwake::editor
