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
    selection.drag(cursor_);
}

void Desk::lift_pen() {
    pen.release(document_);
    selection.release();
    held_button_ = MouseButton::none;
}

bool Desk::let_go() {
    if (pen.is_down()) {
        pen.cancel(document_);
        return true;
    }
    const bool had_selection = selection.area().has_value();
    selection.cancel();
    return had_selection;
}

bool Desk::paste(edit::Patch patch) {
    take_tool(Command::select);
    return selection.paste(std::move(patch), cursor());
}

void Desk::take_tool(Command tool) {
    is_selecting_ = tool == Command::select;
    if (is_selecting_) return;
    selection.clear();
    pen.tool = static_cast<edit::Tool>(tool);
}

void Desk::choose(edit::Ink ink) {
    selection.release();
    take_tool(static_cast<Command>(pen.tool));
    pen.ink = ink;
}

void Desk::erase_at_cursor() {
    if (!is_in_stroke()) selection.area() ? selection.erase() : pen.put(document_, cursor(), {});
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
        if (input.pressed(platform::PadButton::left_trigger)) erase_at_cursor();
    }
    if (input.interrupts()) lift_pen();

    const auto* key = input.as<platform::KeyEvent>();
    const bool with_shift = key != nullptr && key->shift;
    if (is_direction(input.action)) {
        handle_arrow(all_directions[index_of(input.action) - index_of(Action::up)], with_shift);
    } else if (input.action == Action::previous || input.action == Action::next) {
        choose(palette.stepped(pen.ink, input.action == Action::next ? 1 : -1));
    } else if (input.action == Action::secondary) {
        next_tool(with_shift ? -1 : 1);
    }
}

void Desk::handle_arrow(Direction way, bool with_shift) {
    const Cell before = cursor();
    move_cursor_to(before.moved(way));
    if (is_in_stroke()) return;
    if (!with_shift) return selection.nudge(way);
    take_tool(Command::select);
    selection.extend(before, cursor());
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
            choose(document_.sketch().cells[cursor()]);
        lift_pen();
    }
}

void Desk::follow_pointer(view::Spot pointer) {
    shows_cursor_ = is_in_stroke() || (board.room().contains(pointer) && board.layout().box.contains(pointer));
    if (!shows_cursor_) return;
    cursor_ = inside(board.layout().cell_at(pointer));
    pen.drag(document_, cursor_);
    selection.drag(cursor_);
}

void Desk::press_mouse(MouseButton button, view::Spot pointer) {
    lift_pen();
    if (const auto* swatch = palette.swatch_at(pointer)) choose(swatch->ink);
    if (!board.room().contains(pointer)) return;
    held_button_ = button;
    pressed_at_ = pointer;
    if (button == MouseButton::middle) return;
    if (!is_selecting_) {
        if (shows_cursor_) pen.press(document_, cursor(), button == MouseButton::right);
    } else if (button == MouseButton::left && shows_cursor_) {
        selection.press(cursor());
    } else {
        selection.clear();
    }
}

void Desk::handle_key(const platform::KeyEvent& key) {
    // Some systems send the text of Ctrl+0 as well.
    ctrl_held_ = key.ctrl && !key.alt;
    if ((key.key == SDL_SCANCODE_SPACE || key.key == SDL_SCANCODE_RETURN) && !key.repeat) handle_draw_key(key.down);
    if (!key.down || is_in_stroke() || (key.key != SDL_SCANCODE_DELETE && key.key != SDL_SCANCODE_BACKSPACE)) return;
    move_cursor_to(cursor().moved(Direction::left, key.key == SDL_SCANCODE_BACKSPACE && !selection.area() ? 1 : 0));
    erase_at_cursor();
}

// A shape is drawn, or an area marked out, by holding the key and moving, or by a tap at each end.
void Desk::handle_draw_key(bool down) {
    if (down && !is_in_stroke()) {
        if (selection.area()) return selection.clear();
        move_cursor_to(cursor());
        is_selecting_ ? selection.press(cursor()) : pen.press(document_, cursor());
    } else if (down || (is_selecting_ ? selection.anchor() : pen.anchor()) != cursor()) {
        lift_pen();
    }
}

void Desk::type(char glyph) {
    if (glyph == 'i') choose(document_.sketch().cells[cursor()]);
    const std::optional<edit::Ink> ink = ink_for(glyph);
    if (!ink) return;
    lift_pen();
    choose(*ink);
    pen.put(document_, cursor(), *ink);
    move_cursor_to(cursor().moved(Direction::right));
}

void Desk::next_tool(int steps) {
    constexpr int count = index_of(Command::select) + 1;
    run(static_cast<Command>((static_cast<int>(tool()) + steps + count) % count));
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
        case Command::coral: board.shows_coral = !board.shows_coral; break;
        case Command::erase: selection.erase(); break;
        case Command::flip_sideways: selection.turn(edit::Transform::left_to_right); break;
        case Command::flip_upside_down: selection.turn(edit::Transform::top_to_bottom); break;
        case Command::turn_clockwise: selection.turn(edit::Transform::clockwise); break;
        case Command::turn_anticlockwise: selection.turn(edit::Transform::anticlockwise); break;
        case Command::select_all:
            take_tool(Command::select);
            selection.select_all();
            break;
        case Command::pearls:
            document_.change([&](edit::Sketch& sketch) { edit::fill_with_pearls(sketch, document_.reading().level); });
            break;
        default:
            if (command <= Command::select) take_tool(command);
            if (command >= Command::add_column) change_line(command);
    }
}

}  // namespace pearlwake::editor
