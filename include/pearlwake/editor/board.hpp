// The maze on the editor's screen: its zoom and scroll, its grid, its coral, the faults, the selection and the cursor.
#pragma once

#include "pearlwake/editor/coral_marks.hpp"
#include "pearlwake/level/edit/patch.hpp"
#include "pearlwake/level/edit/pen.hpp"
#include "pearlwake/view/maze_view.hpp"

namespace pearlwake::editor {

class Board {
public:
    void draw(view::Canvas& canvas, view::Box room, const edit::Document& document, edit::Mirror mirror);
    void draw_coral(view::Canvas& canvas, const edit::Document& document, std::optional<Cell> cursor);
    void draw_selection(view::Canvas& canvas, edit::Area area) const;
    void draw_faults(view::Canvas& canvas, const std::vector<LevelFault>& faults) const;
    void draw_heat(view::Canvas& canvas, const Grid<int>& deaths) const;
    void draw_cursor(view::Canvas& canvas, Cell cursor, const edit::Pen& pen, const Grid<edit::Ink>& cells) const;
    // For a cursor that points without drawing.
    void draw_bare_cursor(view::Canvas& canvas, Cell cursor) const;

    // These use the layout of the last frame drawn.
    [[nodiscard]] const view::Box& room() const { return room_; }
    [[nodiscard]] const view::MazeLayout& layout() const { return layout_; }
    // What is at `fixed` stays there.
    void zoom(int steps, view::Spot fixed);
    void zoom_to_fit() { zoom_steps_ = 0; }
    void scroll(view::Spot by);
    void reveal(Cell cell);

    bool shows_coral = true;

private:
    [[nodiscard]] double cell_size() const;
    void lay_out(const view::Canvas& canvas, const Grid<Tile>& tiles);
    void draw_grid(view::Canvas& canvas, const Grid<Tile>& tiles, edit::Mirror mirror) const;

    view::MazeView maze_;
    CoralMarks coral_;
    view::Box room_;
    view::MazeLayout layout_;
    double fitted_cell_ = 1;
    int zoom_steps_ = 0;
    view::Spot middle_;  // the place in the maze, in cells, that is in the middle of the room
};

}  // namespace pearlwake::editor
