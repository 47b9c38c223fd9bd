// The row of buttons above the maze, and those for a selection.
#pragma once

#include "pearlwake/editor/commands.hpp"
#include "pearlwake/editor/desk.hpp"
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

    void draw(view::Canvas& canvas, view::Box box, const Desk& desk, const edit::Document& document, bool is_modified,
              view::Spot pointer);
    // After draw(). In two columns or, in a low box, in one row.
    void draw_selection_buttons(view::Canvas& canvas, view::Box box, const Desk& desk, view::Spot pointer);
    [[nodiscard]] const Button* button_at(view::Spot spot) const;

private:
    std::vector<Button> buttons_;
    std::vector<Button> selection_buttons_;
};

// A name and its key, beside the thing that they explain.
void draw_tooltip(view::Canvas& canvas, view::Box thing, std::string_view text, std::string_view key);

}  // namespace pearlwake::editor
