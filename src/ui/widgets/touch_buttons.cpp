#include "pearlwake/ui/widgets/touch_buttons.hpp"

#include <algorithm>

#include "pearlwake/ui/stage.hpp"

namespace pearlwake::ui {
namespace {

constexpr double gap_between_buttons = 8;
constexpr double arrow_room = 26;

// A direction stands for its pair, and each half of its button for one of them.
void draw_touch_button(Stage& stage, view::Box box, const Hint& hint, const view::TextStyle& style) {
    view::Canvas& canvas = stage.canvas;
    canvas.fill(box, canvas.colours().panel.faded(0.92), 8);
    canvas.outline(box, canvas.colours().border, 1.5, 8);
    canvas.text(hint.text, box, style);
    if (!is_direction(hint.action)) return stage.controls.add_click_target(box, hint.action);
    const bool is_sideways = hint.action == Action::left || hint.action == Action::right;
    view::Box first = box.cut_left(box.width / 2);
    stage.controls.add_click_target(first, is_sideways ? Action::left : Action::up);
    stage.controls.add_click_target(box, is_sideways ? Action::right : Action::down);
    const view::Rgba colour = canvas.colours().accent;
    draw_arrow(canvas, first.cut_left(arrow_room).centre(), is_sideways ? Direction::left : Direction::up, colour);
    draw_arrow(canvas, box.cut_right(arrow_room).centre(), is_sideways ? Direction::right : Direction::down, colour);
}

}  // namespace

void draw_touch_buttons(Stage& stage, view::Box box, std::span<const Hint> hints) {
    view::Canvas& canvas = stage.canvas;
    view::TextStyle style = heading_text(12, canvas.colours().text, view::Align::centre);
    const auto width_of = [&](const Hint& hint) {
        const double margins = is_direction(hint.action) ? 2 * arrow_room : 24;
        return hint.action == Action::none ? 0 : canvas.text_width(hint.text, style) + margins + gap_between_buttons;
    };
    const auto total = [&] {
        double sum = 0;
        for (const Hint& hint : hints) sum += width_of(hint);
        return sum;
    };
    if (total() > box.width) style.size = 8;

    view::Box row = box.centred(total(), std::min(box.height - 2, 34.0));
    for (const Hint& hint : hints) {
        const view::Box place = row.cut_left(width_of(hint));
        if (place.width > 0) draw_touch_button(stage, place.inset(gap_between_buttons / 2, 0), hint, style);
    }
}

}  // namespace pearlwake::ui
