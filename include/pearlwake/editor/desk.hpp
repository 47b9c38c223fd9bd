// Where the drawing is done: the board, the palette, the pen and the selection, under the mouse, keys and pad.
#pragma once

#include "pearlwake/editor/board.hpp"
#include "pearlwake/editor/commands.hpp"
#include "pearlwake/editor/tile_palette.hpp"
#include "pearlwake/level/edit/selection.hpp"

namespace pearlwake::editor {

class Desk {
public:
    explicit Desk(edit::Document& document) : selection(document), document_(document) {}

    void handle(const ui::UserInput& input);
    // Those that concern only the drawing.
    void run(Command command);
    // Finishes a stroke that is under way.
    void lift_pen();
    void move_cursor_to(Cell cell);
    // At the cursor. The result is that of Selection::paste.
    bool paste(edit::Patch patch);
    // Gives up a stroke, or else the selection. False if there is neither.
    bool let_go();

    [[nodiscard]] Command tool() const { return is_selecting_ ? Command::select : static_cast<Command>(pen.tool); }
    [[nodiscard]] bool is_in_stroke() const { return pen.is_down() || selection.is_held(); }

    // Inside the maze, even after it has shrunk.
    [[nodiscard]] Cell cursor() const { return inside(cursor_); }
    // Not while the mouse is in use elsewhere.
    [[nodiscard]] bool shows_cursor() const { return shows_cursor_; }

    edit::Pen pen;
    edit::Selection selection;
    Board board;
    TilePalette palette;

private:
    [[nodiscard]] Cell inside(Cell cell) const;
    void handle_mouse(const platform::MouseEvent& mouse, view::Spot pointer);
    void follow_pointer(view::Spot pointer);
    void press_mouse(platform::MouseButton button, view::Spot pointer);
    void handle_key(const platform::KeyEvent& key);
    void handle_draw_key(bool down);
    void handle_arrow(Direction way, bool with_shift);
    void erase_at_cursor();
    void choose(edit::Ink ink);
    void take_tool(Command tool);
    void type(char glyph);
    void next_tool(int steps);
    void change_line(Command command);

    edit::Document& document_;
    Cell cursor_{1, 1};
    bool shows_cursor_ = true;
    bool is_selecting_ = false;
    bool ctrl_held_ = false;
    platform::MouseButton held_button_ = platform::MouseButton::none;
    view::Spot last_pointer_;
    view::Spot pressed_at_;
};

}  // namespace pearlwake::editor
