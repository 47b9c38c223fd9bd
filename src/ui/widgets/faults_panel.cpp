#include "pearlwake/ui/widgets/faults_panel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/text.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::ui {
namespace {

constexpr double fault_place_height = 20;
constexpr double fault_source_height = 26;
constexpr double source_letter_width = 8;
constexpr double gap_between_faults = 10;
constexpr double faults_side_margin = 16;
constexpr double faults_top_margin = 12;
constexpr double faults_footer_height = 16;

view::TextStyle fault_style(const view::Canvas& canvas) {
    return body_text(14, canvas.colours().text);
}

double height_of(view::Canvas& canvas, const Diagnostic& fault, double width) {
    return fault_place_height + canvas.paragraph_height(fault.message, width, fault_style(canvas)) + 2 +
           (fault.source_line.empty() ? 0 : fault_source_height);
}

std::string place_of(const Diagnostic& fault) {
    std::string place = printable(to_text(to_path(fault.file).filename()));
    if (fault.line > 0) place += fmt::format(", line {}", fault.line);
    if (fault.column > 0) place += fmt::format(", column {}", fault.column);
    return place;
}

// A letter to a box, so that the mark stands under its column whatever the theme's font.
void draw_source_line(view::Canvas& canvas, view::Box box, const Diagnostic& fault, view::Rgba colour) {
    const std::u32string letters = to_code_points(fault.source_line);
    canvas.fill(box.inset(0, 2), canvas.colours().background, 4);
    box = box.inset(6, 0);
    const int fitting = static_cast<int>(box.width / source_letter_width);
    const int count = static_cast<int>(letters.size());
    const int first = std::clamp(fault.column - (fitting / 2), 0, std::max(count + 1 - fitting, 0));
    for (int index = first; index < first + fitting; ++index) {
        const view::Box place = box.cut_left(source_letter_width);
        const bool at_fault = index + 1 == fault.column;
        if (at_fault) canvas.fill({place.x - 1, place.bottom() - 7, place.width + 2, 2}, colour);
        if (index >= count || is_control(letters[index]) || letters[index] == U' ') continue;
        canvas.text(to_utf8(letters.substr(index, 1)), place.inset(-4, 0),
                    heading_text(8, at_fault ? colour : canvas.colours().dim_text, view::Align::centre));
    }
}

void draw_fault(view::Canvas& canvas, view::Box box, const Diagnostic& fault) {
    const bool is_error = fault.severity == Severity::error;
    const view::Rgba colour = is_error ? canvas.colours().danger : canvas.colours().warning;
    view::Box heading = box.cut_top(fault_place_height);
    heading.cut_left(canvas.text(is_error ? "ERROR" : "WARNING", heading, heading_text(8, colour)) + 10);
    canvas.text(place_of(fault), heading, body_text(13, canvas.colours().dim_text));
    if (!fault.source_line.empty()) draw_source_line(canvas, box.cut_bottom(fault_source_height), fault, colour);
    canvas.paragraph(fault.message, box, fault_style(canvas));
}

}  // namespace

void FaultsPanel::handle(const UserInput& input) {
    if (input.action == Action::up) --first_;
    if (input.action == Action::down) ++first_;
    if (const auto* wheel = input.as<platform::WheelEvent>()) first_ -= wheel->up;
    first_ = std::clamp(first_, 0, std::max(static_cast<int>(faults_.size()) - 1, 0));
}

double FaultsPanel::height_in(view::Canvas& canvas, double width) const {
    double height = faults_top_margin + faults_footer_height;
    for (const Diagnostic& fault : faults_)
        height += height_of(canvas, fault, width - (2 * faults_side_margin)) + gap_between_faults;
    return height;
}

void FaultsPanel::draw(view::Canvas& canvas, view::Box box) const {
    draw_panel(canvas, box);
    view::Box room = box.inset(faults_side_margin, 0);
    room.cut_top(faults_top_margin);
    const view::Box footer = room.cut_bottom(faults_footer_height + 4);

    std::size_t index = first_;
    for (; index < faults_.size(); ++index) {
        const Diagnostic& fault = faults_[index];
        const double height = height_of(canvas, fault, room.width);
        if (height > room.height && index > static_cast<std::size_t>(first_)) break;
        draw_fault(canvas, room.cut_top(std::min(height, room.height)), fault);
        room.cut_top(gap_between_faults);
    }
    if (first_ > 0 || index < faults_.size()) {
        canvas.text(fmt::format("{} to {} of {}", first_ + 1, index, faults_.size()), footer,
                    body_text(12, canvas.colours().dim_text, view::Align::right));
    }
}

Diagnostics faults_of(const std::function<void()>& action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.diagnostics();
    } catch (const UsageError& error) {
        return {{.file = "command line", .message = error.what()}};
    }
    return {};
}

}  // namespace pearlwake::ui
