#include "pearlwake/ui/widgets/page.hpp"

#include <cmath>
#include "pearlwake/base/text.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/touch_buttons.hpp"

namespace pearlwake::ui {
namespace {

constexpr double key_cap_height = 18;
constexpr double hint_gap = 6;
constexpr double gap_between_hints = 14;

double overlay_side_margin(const view::Canvas& canvas) {
    return canvas.is_narrow() ? 8 : 20;
}

std::string hint_label(const Controls& controls, const Hint& hint) {
    if (hint.key.empty() && hint.button.empty()) return controls.label(hint.action);
    return controls.device() == Device::pad ? controls.in_pad_words(hint.button) : std::string(hint.key);
}

// A direction's key cap shows a pair of arrows, and each half stands for its own.
void make_clickable(Controls& controls, Action action, view::Box hint, double cap_width) {
    if (action != Action::none) controls.add_click_target(hint, action);
    if (!is_direction(action)) return;
    const bool is_sideways = action == Action::left || action == Action::right;
    controls.add_click_target(hint.cut_left(cap_width / 2), is_sideways ? Action::left : Action::up);
    controls.add_click_target(hint.cut_left(cap_width / 2), is_sideways ? Action::right : Action::down);
}

}  // namespace

std::string capitals(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
    }
    return result;
}

std::string with_dots(std::string list) {
    for (auto comma = list.find(", "); comma != std::string::npos; comma = list.find(", ", comma))
        list.replace(comma, 1, " ·");
    return list;
}

std::string score_text(Score score) {
    return with_commas(score);
}

std::string score_text(store::Best best) {
    const std::string label = store::label_of({.speed_percent = best.speed_percent});
    return score_text(best.score) + (label.empty() ? "" : " at " + label);
}

void draw_panel(view::Canvas& canvas, view::Box box) {
    canvas.fill(box, canvas.colours().background.faded(0.9), 8);
    canvas.outline(box, canvas.colours().border.faded(0.55), 1, 8);
}

void draw_frame(view::Canvas& canvas, view::Box picture) {
    canvas.outline(picture.inset(-2), canvas.colours().border, 2, 4);
}

double draw_shadowed(view::Canvas& canvas, std::string_view text, view::Box box, const view::TextStyle& style) {
    view::TextStyle shadow = style;
    shadow.colour = canvas.colours().background;
    const double depth = style.size < 16 ? 1.2 : 2;
    canvas.text(text, box.moved(depth, depth), shadow);
    return canvas.text(text, box, style);
}

void draw_note(view::Canvas& canvas, std::string_view text, view::Box box, const view::TextStyle& style) {
    constexpr double narrowest_evened = 180;
    constexpr double step = 16;
    const double height = canvas.paragraph_height(text, box.width, style);
    // Lines of like length leave no word alone on the last.
    const bool evens = style.align == view::Align::centre && height > canvas.line_height(style);
    double width = box.width;
    while (evens && width > narrowest_evened && canvas.paragraph_height(text, width - step, style) <= height)
        width -= step;
    canvas.paragraph(text, box.centred(width, std::min(height, box.height)), style);
}

view::TextStyle fitted(view::Canvas& canvas, std::string_view text, double width, view::TextStyle style) {
    while (style.size > 8 && canvas.text_width(text, style) > width) style.size -= style.size > 16 ? 8 : 4;
    return style;
}

bool lacks_height(const view::Canvas& canvas) {
    return canvas.bounds().height < 420;
}

view::Box take_top(view::Box& room, double height) {
    return room.cut_top(height + panel_gap).cut_top(height);
}

view::Box take_bottom(view::Box& room, double height) {
    return room.cut_bottom(height + panel_gap).cut_bottom(height);
}

view::Box take_left(view::Box& room, double width) {
    return room.cut_left(width + panel_gap).cut_left(width);
}

double overlay_room_width(const view::Canvas& canvas, double width) {
    return std::min(width, canvas.bounds().width - 8) - (2 * overlay_side_margin(canvas));
}

view::Box draw_overlay_panel(view::Canvas& canvas, double width, double height, std::string_view heading) {
    canvas.fill(canvas.bounds(), canvas.colours().background.faded(0.68));
    const view::Box panel = canvas.bounds().centred(std::min(width, canvas.bounds().width - 8), height);
    canvas.fill(panel, canvas.colours().panel, 10);
    canvas.outline(panel, canvas.colours().border, 2, 10);
    view::Box room = panel.inset(overlay_side_margin(canvas), 16);
    canvas.text(capitals(heading), room.cut_top(32), heading_text(16, canvas.colours().accent, view::Align::centre));
    room.cut_top(12);
    return room;
}

void draw_arrow(view::Canvas& canvas, view::Spot centre, Direction way, view::Rgba colour) {
    constexpr int bars = 3;
    constexpr double thickness = 2;
    for (int bar = 0; bar < bars; ++bar) {
        const double along = (bar - 1) * thickness;
        const double length = ((2 * (bars - bar)) - 1) * thickness;
        const view::Spot middle{centre.x + (step_x[index_of(way)] * along), centre.y + (step_y[index_of(way)] * along)};
        canvas.fill(is_horizontal(way) ? view::Box::around(middle, thickness, length)
                                       : view::Box::around(middle, length, thickness),
                    colour);
    }
}

double key_cap_width(view::Canvas& canvas, std::string_view label) {
    return std::max(key_cap_height, canvas.text_width(label, heading_text(8, {})) + 12);
}

double draw_key_cap(view::Canvas& canvas, view::Box box, std::string_view label) {
    const double width = key_cap_width(canvas, label);
    const view::Box cap = box.cut_left(width).centred(width, key_cap_height);
    canvas.fill(cap, canvas.colours().selection, 4);
    canvas.outline(cap, canvas.colours().dim_text.faded(0.6), 1, 4);
    canvas.text(label, cap, heading_text(8, canvas.colours().text, view::Align::centre));
    return width;
}

void draw_hints(Stage& stage, view::Box box, std::span<const Hint> hints) {
    if (stage.controls.device() == Device::touch) return draw_touch_buttons(stage, box, hints);
    view::Canvas& canvas = stage.canvas;
    const view::TextStyle style = small_text(canvas.colours().dim_text);
    const auto width_of = [&](const Hint& hint) {
        const std::string label = hint_label(stage.controls, hint);
        return label.empty()
                   ? 0
                   : key_cap_width(canvas, label) + hint_gap + canvas.text_width(hint.text, style) + gap_between_hints;
    };

    std::size_t count = 0;
    double total = -gap_between_hints;
    for (; count < hints.size() && total + width_of(hints[count]) <= box.width; ++count)
        total += width_of(hints[count]);

    view::Box row = box.centred(total, box.height);
    for (const Hint& hint : hints.first(count)) {
        view::Box place = row.cut_left(width_of(hint));
        if (place.width == 0) continue;
        const double cap_width = draw_key_cap(canvas, place, hint_label(stage.controls, hint));
        make_clickable(stage.controls, hint.action, place, cap_width);
        place.cut_left(cap_width + hint_gap);
        canvas.text(hint.text, place, style);
    }
}

void draw_backdrop(Stage& stage, Zone zone) {
    view::Canvas& canvas = stage.canvas;
    const view::MazeLayout layout = view::layout_covering(canvas, canvas.bounds(), 20);
    view::ReefPlan plan = view::seabed_plan(layout, 2);
    const int ground = plan.height() - 3;
    // Above its foot, the coral keeps to the page's margins.
    view::add_to_plan(plan, {0, ground}, {"A", "A", "A", "AA", "AAAA"});
    view::add_to_plan(plan, {plan.width() - 4, ground}, {"   B", "   B", "  BB", "BBBB"});
    stage.backdrop.draw_behind_text(canvas, canvas.bounds(), layout, plan, zone);
    // Text must stand out even from the shafts of sun.
    canvas.fill(canvas.bounds(), canvas.colours().background.faded(0.36));
}

view::Box draw_page(Stage& stage, std::string_view heading, std::span<const Hint> hints, Zone zone) {
    stage.canvas.suit_phones();
    draw_backdrop(stage, zone);
    return draw_heading_and_hints(stage, heading, hints);
}

view::Box draw_heading_and_hints(Stage& stage, std::string_view heading, std::span<const Hint> hints) {
    view::Canvas& canvas = stage.canvas;
    const view::Palette& colours = canvas.colours();
    view::Box room = canvas.bounds();
    draw_hints(stage, room.cut_bottom(hints_height + 4).inset(8, 0), hints);
    room.cut_bottom(4);
    room = room.centred(std::min(room.width - (canvas.is_narrow() ? 20 : 48), 800.0), room.height);

    // A string of pearls ripples away on both sides of the heading.
    const view::Box band = room.cut_top(lacks_height(canvas) ? 40 : 64).moved(0, 2);
    const std::string text = capitals(heading);
    const double size_of_text = canvas.text_width(text, heading_text(24, {})) > band.width - 80 ? 16 : 24;
    const double width = draw_shadowed(
        canvas, text, band,
        fitted(canvas, text, band.width, heading_text(size_of_text, colours.accent, view::Align::centre)));
    const view::Spot middle = band.centre();
    constexpr int pearl_spacing = 12;
    for (int offset = static_cast<int>(width / 2) + 24; offset < band.width / 2; offset += pearl_spacing) {
        for (const int side : {-1, 1}) {
            const double out = (offset - (width / 2)) / ((band.width - width) / 2);
            const double size = std::round(7 - (4 * out));
            const view::Spot spot{middle.x + (side * offset),
                                  middle.y + (side * 4 * std::sin((offset - (width / 2) - 24) / 18))};
            canvas.fill(view::Box::around(spot, size, size),
                        colours.warning.mixed(colours.text, 0.6).faded(1 - (0.85 * out)), size / 2);
        }
    }
    return room;
}

}  // namespace pearlwake::ui
