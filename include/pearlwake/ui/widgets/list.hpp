// Rows, or a grid of them, of which one is selected. It scrolls, and follows keys, pad, mouse and wheel.
#pragma once

#include <functional>

#include "pearlwake/ui/user_input.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::ui {

class Stage;

class List {
public:
    enum class Result : std::uint8_t { ignored, moved, chosen };

    explicit List(Stage& stage, int count = 0) : stage_(stage), count_(count) {}

    void set_count(int count);
    [[nodiscard]] int count() const { return count_; }
    // 0 in an empty list.
    [[nodiscard]] int selected() const { return selected_; }
    void select(int index);
    // Without the focus, nothing is drawn as selected.
    void set_focused(bool focused) { focused_ = focused; }
    // For a screen whose buttons act on the selection: a finger's first tap on an item only selects it.
    void choose_by_second_tap() { needs_second_tap_ = true; }

    // It plays its own sounds. With one column, left and right are ignored.
    Result handle(const UserInput& input);
    // In its place, for rows that are only read: up, down, the wheel and a drag move them all.
    void scroll(const UserInput& input);

    // Draws the highlight and the scroll bar, and calls `draw_item` for each item in view.
    using DrawItem = std::function<void(int index, view::Box box, bool selected)>;
    void draw(view::Canvas& canvas, view::Box box, double row_height, const DrawItem& draw_item, int columns = 1);

    // As last drawn.
    [[nodiscard]] view::Box box_of(int index) const;
    [[nodiscard]] std::optional<int> item_at(view::Spot spot) const;

private:
    [[nodiscard]] int row_count() const { return (count_ + columns_ - 1) / columns_; }
    [[nodiscard]] std::optional<int> target_of(Action action) const;
    Result move_to(int index);
    Result drag(double down);
    void draw_scroll_bar(view::Canvas& canvas, view::Box track) const;

    Stage& stage_;
    int count_ = 0;
    int selected_ = 0;
    bool focused_ = true;
    bool needs_second_tap_ = false;
    bool is_first_tap_ = false;
    int first_row_ = 0;
    int rows_in_view_ = 1;
    int columns_ = 1;
    double row_height_ = 1;
    double dragged_ = 0;  // less than a row
    view::Box box_;
};

}  // namespace pearlwake::ui
