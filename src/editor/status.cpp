#include "pearlwake/editor/status.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::editor {

using namespace ui;

namespace {

std::size_t fault_to_show(const std::vector<LevelFault>& faults, const Desk& desk, std::optional<std::size_t> chosen) {
    if (chosen && *chosen < faults.size()) return *chosen;
    auto found = std::ranges::find_if(faults, [&](const LevelFault& fault) {
        return desk.shows_cursor() && std::ranges::find(fault.cells, desk.cursor()) != fault.cells.end();
    });
    if (found == faults.end()) {
        found = std::ranges::min_element(faults, {}, [](const LevelFault& fault) { return fault.diagnostic.severity; });
    }
    return found - faults.begin();
}

void draw_verdict(view::Canvas& canvas, view::Box box, std::string_view label, view::Rgba colour,
                  std::string_view text) {
    const view::TextStyle style = heading_text(8, canvas.colours().background, view::Align::centre);
    const view::Box badge = box.cut_left(canvas.text_width(label, style) + 12).inset(0, 3);
    canvas.fill(badge, colour, 4);
    canvas.text(label, badge, style);
    box.cut_left(8);
    const bool fits = canvas.text_width(text, body_text(13, {})) <= box.width;
    draw_note(canvas, text, box.inset(0, -3), body_text(fits ? 13 : 11, canvas.colours().text));
}

std::string cursor_text(const MazeFile& file, const Desk& desk) {
    const Cell cell = desk.cursor();
    if (const auto anchor = desk.pen.anchor()) {
        return fmt::format("{} x {}", std::abs(cell.x - anchor->x) + 1, std::abs(cell.y - anchor->y) + 1);
    }
    if (const auto area = desk.selection.area()) return fmt::format("{} x {} selected", area->width, area->height);
    const edit::Ink ink = file.document().sketch().cells[cell];
    return fmt::format("{}, {}: {}", cell.x, cell.y, ink.joins ? "wall" : name_of(ink));
}

std::string coral_text(const edit::Survey& survey, const Desk& desk) {
    if (!desk.board.shows_coral) return {};
    if (const CoralHead* head = head_at(survey.heads, desk.cursor()); head != nullptr && desk.shows_cursor()) {
        return fmt::format(" This coral head has a ring of {} cells.", head->ring.size());
    }
    if (head_at(survey.bare_heads, desk.cursor()) != nullptr && desk.shows_cursor()) {
        return " With a pearl beside it, this rock would be a coral head.";
    }
    if (survey.heads.empty()) return " No coral yet: draw rock that Pip can circle.";
    const auto ring_size = [](const CoralHead& head) { return head.ring.size(); };
    const auto [least, most] = std::ranges::minmax_element(survey.heads, {}, ring_size);
    if (survey.heads.size() == 1) return fmt::format(" One coral head, with a ring of {} cells.", ring_size(*most));
    const std::string from = ring_size(*least) < ring_size(*most) ? fmt::format("{} to ", ring_size(*least)) : "";
    return fmt::format(" {} coral heads, with rings of {}{} cells.", survey.heads.size(), from, ring_size(*most));
}

}  // namespace

void draw_status(view::Canvas& canvas, view::Box box, const MazeFile& file, const Desk& desk,
                 std::optional<std::size_t> chosen_fault, std::string_view question) {
    const view::Palette& colours = canvas.colours();
    view::Box top = box.cut_top(box.height / 2);
    top.cut_right(canvas.text(with_dots(describe(file.document().reading().figures)), top,
                              body_text(13, colours.dim_text, view::Align::right)) +
                  12);
    const double note = file.is_modified() ? 56 : 0;
    top.cut_left(
        canvas.text(file.name(), {top.x, top.y, (top.width * 0.55) - note, top.height}, body_text(13, colours.accent)) +
        8);
    if (file.is_modified()) top.cut_left(canvas.text("unsaved", top, body_text(12, colours.dim_text)) + 8);
    if (desk.shows_cursor()) canvas.text(cursor_text(file, desk), top, body_text(13, colours.info));

    if (!question.empty()) return draw_verdict(canvas, box, "WHERE?", colours.accent, question);
    const std::vector<LevelFault>& faults = file.faults();
    if (faults.empty()) {
        return draw_verdict(canvas, box, "PLAYABLE", colours.good,
                            "No faults." + coral_text(file.document().survey(), desk));
    }
    const LevelFigures& figures = file.document().reading().figures;
    if (faults.size() == 1 && figures.pearls + figures.crystals == 0 && !file.shows_faults_of_file()) {
        return draw_verdict(canvas, box, "NO PEARLS", colours.info,
                            "Draw the walls, then press Ctrl+D to fill the corridors with pearls.");
    }
    const std::size_t index = fault_to_show(faults, desk, chosen_fault);
    const Diagnostic& fault = faults[index].diagnostic;
    const bool is_error = fault.severity == Severity::error;
    std::string label = is_error ? "ERROR" : "WARNING";
    if (faults.size() > 1) label += fmt::format(" {}/{}", index + 1, faults.size());
    const std::string place = file.shows_faults_of_file() && fault.line > 0 ? fmt::format("Line {}: ", fault.line) : "";
    const std::string text = place + fault.message;
    draw_verdict(canvas, box, label, is_error ? colours.danger : colours.warning,
                 capitals(text.substr(0, 1)) + text.substr(1));
}

}  // namespace pearlwake::editor
