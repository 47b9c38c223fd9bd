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

constexpr std::array<CommandInfo, index_of(Command::remove_row) + 1> command_table{{
    with_ctrl("Pencil", "Ctrl+P", 'p'),
    with_ctrl("Line", "Ctrl+L", 'l'),
    with_ctrl("Rectangle", "Ctrl+E", 'e'),
    with_ctrl("Solid block", "Ctrl+B", 'b'),
    with_ctrl("Fill an area", "Ctrl+G", 'g'),
    with_ctrl("Mirror", "Ctrl+M", 'm'),
    with_ctrl("Fill the corridors with pearls", "Ctrl+D", 'd'),
    with_ctrl("Undo", "Ctrl+Z", 'z', true),
    with_ctrl("Redo", "Ctrl+Y", 'y', true),
    {"Name, colour and rules", "F2", SDL_SCANCODE_F2},
    {"Resize", "F3", SDL_SCANCODE_F3},
    {"Keys", "F1", SDL_SCANCODE_F1},
    {"Rate the difficulty", "F6", SDL_SCANCODE_F6},
    {"Test play", "F5", SDL_SCANCODE_F5},
    with_ctrl("Save", "Ctrl+S", 's'),
    {"Leave", "Esc"},
    {"Next fault", "F8", SDL_SCANCODE_F8},
    with_ctrl("Read the file again", "Ctrl+R", 'r'),
    with_ctrl("Zoom in", "Ctrl +", SDL_SCANCODE_EQUALS),
    with_ctrl("Zoom out", "Ctrl -", SDL_SCANCODE_MINUS),
    with_ctrl("Show the whole maze", "Ctrl+0", SDL_SCANCODE_0),
    with_ctrl("Add a column", "Ctrl+→", SDL_SCANCODE_RIGHT),
    with_ctrl("Remove the column", "Ctrl+←", SDL_SCANCODE_LEFT),
    with_ctrl("Add a row", "Ctrl+↓", SDL_SCANCODE_DOWN),
    with_ctrl("Remove the row", "Ctrl+↑", SDL_SCANCODE_UP),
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
    for (std::size_t index = 0; index < command_table.size(); ++index) {
        const CommandInfo& row = command_table[index];
        const bool is_its_key = row.letter != 0 ? row.letter == key.letter : row.key == key.key;
        if (is_its_key && row.ctrl == key.ctrl && (row.repeats || !key.repeat)) return static_cast<Command>(index);
    }
    return {};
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
