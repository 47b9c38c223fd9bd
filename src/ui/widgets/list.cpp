#include "pearlwake/ui/widgets/list.hpp"

#include <algorithm>

#include "pearlwake/ui/stage.hpp"

namespace pearlwake::ui {

void List::set_count(int count) {
    count_ = count;
    select(selected_);
}

void List::select(int index) {
    selected_ = std::clamp(index, 0, std::max(count_ - 1, 0));
}

std::optional<int> List::target_of(Action action) const {
    const int row = selected_ / columns_;
    const int column = selected_ % columns_;
    const auto in_row = [&](int wanted) { return ((wanted + row_count()) % row_count() * columns_) + column; };
    const auto in_column = [&](int wanted) { return (row * columns_) + ((wanted + columns_) % columns_); };
    switch (action) {
        case Action::up: return in_row(row - 1);
        case Action::down: return in_row(row + 1);
        case Action::previous: return in_row(std::max(row - rows_in_view_, 0));
        case Action::next: return in_row(std::min(row + rows_in_view_, row_count() - 1));
        case Action::left: return columns_ > 1 ? std::optional(in_column(column - 1)) : std::nullopt;
        case Action::right:
            return columns_ > 1 ? std::optional(in_column(selected_ + 1 < count_ ? column + 1 : 0)) : std::nullopt;
        default: return std::nullopt;
    }
}

List::Result List::move_to(int index) {
    const int before = selected_;
    select(index);
    if (selected_ == before) return Result::ignored;
    stage_.sound.play(view::Sound::menu_move);
    return Result::moved;
}

// The rows follow the finger, and the selection stays among those in view.
List::Result List::drag(double down) {
    dragged_ += down;
    const int rows = static_cast<int>(dragged_ / row_height_);
    dragged_ -= rows * row_height_;
    first_row_ = std::clamp(first_row_ - rows, 0, std::max(row_count() - rows_in_view_, 0));
    const int row = std::clamp(selected_ / columns_, first_row_, first_row_ + rows_in_view_ - 1);
    return move_to((row * columns_) + (selected_ % columns_));
}

List::Result List::handle(const UserInput& input) {
    if (count_ == 0) return Result::ignored;
    if (const auto target = target_of(input.action)) return move_to(*target);
    if (const auto* wheel = input.as<platform::WheelEvent>()) {
        return wheel->dragged_down != 0 ? drag(wheel->dragged_down) : move_to(selected_ - (wheel->up * columns_));
    }

    const auto* mouse = input.as<platform::MouseEvent>();
    const auto pointed = mouse != nullptr ? item_at(input.pointer) : std::nullopt;
    const bool is_clicked = pointed && input.clicked() && !(mouse->by_finger && needs_second_tap_ && is_first_tap_);
    if (input.action == Action::confirm || is_clicked) {
        select(pointed.value_or(selected_));
        stage_.sound.play(view::Sound::menu_confirm);
        return Result::chosen;
    }
    const bool hovers =
        pointed && mouse->action == platform::MouseAction::move && mouse->button == platform::MouseButton::none;
    if (!hovers) return Result::ignored;
    is_first_tap_ = *pointed != selected_;
    return move_to(*pointed);
}

void List::scroll(const UserInput& input) {
    if (count_ == 0) return;
    if (input.action == Action::up) drag(row_height_);
    if (input.action == Action::down) drag(-row_height_);
    if (const auto* wheel = input.as<platform::WheelEvent>())
        drag(wheel->dragged_down != 0 ? wheel->dragged_down : wheel->up * row_height_);
}

view::Box List::box_of(int index) const {
    const double width = box_.width / columns_;
    const int row = (index / columns_) - first_row_;
    return {box_.x + (index % columns_ * width), box_.y + (row * row_height_), width, row_height_};
}

std::optional<int> List::item_at(view::Spot spot) const {
    for (int index = first_row_ * columns_; index < std::min(count_, (first_row_ + rows_in_view_) * columns_);
         ++index) {
        if (box_of(index).contains(spot)) return index;
    }
    return std::nullopt;
}

void List::draw(view::Canvas& canvas, view::Box box, double row_height, const DrawItem& draw_item, int columns) {
    constexpr double rounding_error = 0.01;
    columns_ = std::max(columns, 1);
    row_height_ = row_height;
    rows_in_view_ = std::max(static_cast<int>((box.height / row_height) + rounding_error), 1);
    const int row = selected_ / columns_;
    first_row_ = std::clamp(first_row_, row - rows_in_view_ + 1, row);
    first_row_ = std::clamp(first_row_, 0, std::max(row_count() - rows_in_view_, 0));
    box.height = rows_in_view_ * row_height;
    if (row_count() > rows_in_view_) draw_scroll_bar(canvas, box.cut_right(10).cut_right(4));
    box_ = box;

    for (int index = first_row_ * columns_; index < std::min(count_, (first_row_ + rows_in_view_) * columns_);
         ++index) {
        const bool is_selected = focused_ && index == selected_;
        if (is_selected) {
            canvas.fill(box_of(index), canvas.colours().selection.faded(0.85), 6);
            canvas.outline(box_of(index), canvas.colours().border, 1, 6);
        }
        draw_item(index, box_of(index), is_selected);
    }
}

void List::draw_scroll_bar(view::Canvas& canvas, view::Box track) const {
    const double length = std::max(track.height * rows_in_view_ / row_count(), 16.0);
    const double top = track.y + ((track.height - length) * first_row_ / (row_count() - rows_in_view_));
    canvas.fill(track, canvas.colours().selection, 2);
    canvas.fill({track.x, top, track.width, length}, canvas.colours().dim_text, 2);
}

}  // namespace pearlwake::ui
