#include "pearlwake/ui/widgets/touch_buttons.hpp"

#include <algorithm>
#include <vector>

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
    // A finger chooses a row by tapping it.
    std::vector<Hint> buttons(hints.begin(), hints.end());
    std::erase_if(buttons, [](const Hint& hint) {
        return hint.action == Action::none || hint.text == "Choose" || hint.text == "Move";
    });
    const auto width_of = [&](const Hint& hint) {
        return canvas.text_width(hint.text, style) + (is_direction(hint.action) ? 2 * arrow_room : 20) +
               gap_between_buttons;
    };
    const auto total = [&] {
        double sum = 0;
        for (const Hint& hint : buttons) sum += width_of(hint);
        return sum;
    };
    if (total() > box.width) style.size = 8;
    // The first hints are for what the screen itself offers too. Back always stays.
    while (total() > box.width && buttons.size() > 1)
        buttons.erase(buttons.begin() + (buttons[0].action == Action::back ? 1 : 0));

    view::Box row = box.centred(total(), std::min(box.height - 2, 34.0));
    for (const Hint& hint : buttons) {
        draw_touch_button(stage, row.cut_left(width_of(hint)).inset(gap_between_buttons / 2, 0), hint, style);
    }
}

}  // namespace pearlwake::ui
