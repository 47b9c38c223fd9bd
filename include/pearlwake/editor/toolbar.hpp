// The row of buttons above the maze.
#pragma once

#include "pearlwake/editor/commands.hpp"
#include "pearlwake/level/edit/pen.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::editor {

class Toolbar {
public:
    static constexpr double height = 38;

    struct Button {
        Command command;
        view::Image icon;  // without one, it shows `label`
        std::string_view label;
        double gap_before = 0;
        view::Box box;  // as last drawn
    };

    Toolbar();

    void draw(view::Canvas& canvas, view::Box box, const edit::Pen& pen, const edit::Document& document,
              bool is_modified, view::Spot pointer);
    [[nodiscard]] const Button* button_at(view::Spot spot) const;

private:
    std::vector<Button> buttons_;
};

// A name and its key, beside the thing that they explain.
void draw_tooltip(view::Canvas& canvas, view::Box thing, std::string_view text, std::string_view key);

}  // namespace pearlwake::editor
