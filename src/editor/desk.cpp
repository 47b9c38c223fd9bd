#include "pearlwake/editor/desk.hpp"

#include <cmath>
#include <utility>

namespace pearlwake::editor {

using namespace ui;

using platform::MouseAction;
using platform::MouseButton;

Cell Desk::inside(Cell cell) const {
    const Grid<edit::Ink>& cells = document_.sketch().cells;
    return {std::clamp(cell.x, 0, cells.width() - 1), std::clamp(cell.y, 0, cells.height() - 1)};
}

void Desk::move_cursor_to(Cell cell) {
    cursor_ = inside(cell);
    shows_cursor_ = true;
    board.reveal(cursor_);
    pen.drag(document_, cursor_);
}

void Desk::lift_pen() {
    pen.release(document_);
    held_button_ = MouseButton::none;
}

void Desk::handle(const UserInput& input) {
    if (const auto* mouse = input.as<platform::MouseEvent>()) handle_mouse(*mouse, input.pointer);
    if (const auto* wheel = input.as<platform::WheelEvent>()) board.zoom(wheel->up, input.pointer);
    if (const auto* key = input.as<platform::KeyEvent>()) handle_key(*key);
    if (const auto* text = input.as<platform::TextEvent>(); text != nullptr && !ctrl_held_) {
        for (const char glyph : text->text) type(glyph);
    }
    if (const auto* pad = input.as<platform::PadEvent>()) {
        if (pad->button == platform::PadButton::a) handle_draw_key(pad->down);
        if (input.pressed(platform::PadButton::left_trigger)) pen.put(document_, cursor(), {});
    }
    if (input.interrupts()) lift_pen();

    if (is_direction(input.action)) {
        move_cursor_to(cursor().moved(all_directions[index_of(input.action) - index_of(Action::up)]));
    } else if (input.action == Action::previous || input.action == Action::next) {
        pen.ink = palette.stepped(pen.ink, input.action == Action::next ? 1 : -1);
    } else if (input.action == Action::secondary) {
        const auto* key = input.as<platform::KeyEvent>();
        next_tool(key != nullptr && key->shift ? -1 : 1);
    }
}

void Desk::handle_mouse(const platform::MouseEvent& mouse, view::Spot pointer) {
    const view::Spot before = std::exchange(last_pointer_, pointer);
    if (held_button_ == MouseButton::middle) board.scroll({pointer.x - before.x, pointer.y - before.y});
    if (mouse.action != MouseAction::release) follow_pointer(pointer);
    if (mouse.action == MouseAction::press && held_button_ == MouseButton::none) {
        press_mouse(mouse.button, pointer);
    } else if (mouse.action == MouseAction::release && mouse.button == held_button_) {
        constexpr double slip = 3;
        const bool is_click = std::hypot(pointer.x - pressed_at_.x, pointer.y - pressed_at_.y) < slip;
        if (held_button_ == MouseButton::middle && is_click && shows_cursor_)
            pen.ink = document_.sketch().cells[cursor()];
        lift_pen();
    }
}

void Desk::follow_pointer(view::Spot pointer) {
    shows_cursor_ = pen.is_down() || (board.room().contains(pointer) && board.layout().box.contains(pointer));
    if (!shows_cursor_) return;
    cursor_ = inside(board.layout().cell_at(pointer));
    pen.drag(document_, cursor_);
}

void Desk::press_mouse(MouseButton button, view::Spot pointer) {
    pen.release(document_);
    if (const auto* swatch = palette.swatch_at(pointer)) pen.ink = swatch->ink;
    if (!board.room().contains(pointer)) return;
    held_button_ = button;
    pressed_at_ = pointer;
    if (button != MouseButton::middle && shows_cursor_) pen.press(document_, cursor(), button == MouseButton::right);
}

void Desk::handle_key(const platform::KeyEvent& key) {
    // Some systems send the text of Ctrl+0 as well.
    ctrl_held_ = key.ctrl && !key.alt;
    if ((key.key == SDL_SCANCODE_SPACE || key.key == SDL_SCANCODE_RETURN) && !key.repeat) handle_draw_key(key.down);
    if (!key.down || pen.is_down() || (key.key != SDL_SCANCODE_DELETE && key.key != SDL_SCANCODE_BACKSPACE)) return;
    move_cursor_to(cursor().moved(Direction::left, key.key == SDL_SCANCODE_BACKSPACE ? 1 : 0));
    pen.put(document_, cursor(), {});
}

// A shape is drawn by holding the key and moving, or by a tap at each end.
void Desk::handle_draw_key(bool down) {
    if (down && !pen.is_down()) {
        move_cursor_to(cursor());
        pen.press(document_, cursor());
    } else if (down || pen.anchor() != cursor()) {
        lift_pen();
    }
}

void Desk::type(char glyph) {
    if (glyph == 'i') pen.ink = document_.sketch().cells[cursor()];
    const std::optional<edit::Ink> ink = ink_for(glyph);
    if (!ink) return;
    lift_pen();
    pen.ink = *ink;
    pen.put(document_, cursor(), *ink);
    move_cursor_to(cursor().moved(Direction::right));
}

void Desk::next_tool(int steps) {
    constexpr int count = index_of(edit::Tool::fill) + 1;
    run(static_cast<Command>((static_cast<int>(pen.tool) + steps + count) % count));
}

void Desk::change_line(Command command) {
    const bool is_column = command == Command::add_column || command == Command::remove_column;
    const bool adds = command == Command::add_column || command == Command::add_row;
    document_.change([&](edit::Sketch& sketch) {
        (adds ? edit::insert_line : edit::remove_line)(sketch, is_column ? edit::Line::column : edit::Line::row,
                                                       is_column ? cursor().x : cursor().y);
    });
}

void Desk::run(Command command) {
    lift_pen();
    switch (command) {
        case Command::mirror: pen.mirror = static_cast<edit::Mirror>((index_of(pen.mirror) + 1) % 3); break;
        case Command::undo: document_.undo(); break;
        case Command::redo: document_.redo(); break;
        case Command::zoom_in: board.zoom(1, board.layout().box_of(cursor()).centre()); break;
        case Command::zoom_out: board.zoom(-1, board.layout().box_of(cursor()).centre()); break;
        case Command::zoom_to_fit: board.zoom_to_fit(); break;
        case Command::pearls:
            document_.change([&](edit::Sketch& sketch) { edit::fill_with_pearls(sketch, document_.reading().level); });
            break;
        default:
            if (command <= Command::fill) pen.tool = static_cast<edit::Tool>(command);
            if (command >= Command::add_column) change_line(command);
    }
}

}  // namespace pearlwake::editor
