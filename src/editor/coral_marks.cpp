#include "pearlwake/editor/coral_marks.hpp"

#include <algorithm>
#include <array>

#include "pearlwake/base/cell_set.hpp"

namespace pearlwake::editor {
namespace {

constexpr double ring_line_offset = 0.12;  // in cells, so that two heads can share a corridor with its pearls
constexpr view::Rgba deep_water = view::Palette{}.background;

// By its place, so that it keeps its colour while others come and go.
view::Rgba colour_of_head(const CoralHead& head) {
    constexpr std::array colours{view::Rgba::hex(0xFF8FB8), view::Rgba::hex(0xFFB45E), view::Rgba::hex(0xB9A0FF),
                                 view::Rgba::hex(0x7BE8A8), view::Rgba::hex(0xFFE680)};
    const Cell first = head.cells.front();
    return colours[(first.x + (2 * first.y)) % colours.size()];
}

}  // namespace

const CoralHead* head_at(const std::vector<CoralHead>& heads, Cell cell) {
    const auto found =
        std::ranges::find_if(heads, [cell](const CoralHead& head) { return std::ranges::count(head.cells, cell) > 0; });
    return found == heads.end() ? nullptr : &*found;
}

// Cells in a row make one box, and their edges one line, since a large maze has thousands.
void CoralMarks::add(const CoralHead& head, view::Rgba colour) {
    CellSet rock;
    for (const Cell cell : head.cells) rock.add(cell);
    for (const Cell first : head.cells) {
        if (!rock.has(first.moved(Direction::left))) {
            int length = 1;
            while (rock.has(first.moved(Direction::right, length))) ++length;
            tints_.push_back({{first.x, first.y, length, 1}, colour.faded(0.3)});
        }
        for (const Direction side : all_directions) {
            const Direction along = is_horizontal(side) ? Direction::down : Direction::right;
            const auto is_edge = [&](int steps) {
                return rock.has(first.moved(along, steps)) && !rock.has(first.moved(along, steps).moved(side));
            };
            if (!is_edge(0) || is_edge(-1)) continue;
            int length = 1;
            while (is_edge(length)) ++length;
            const auto overhang = [&](int steps) {
                return rock.has(first.moved(along, steps)) ? -ring_line_offset : ring_line_offset;
            };
            const double out = 0.5 + ((0.5 + ring_line_offset) * (step_x[index_of(side)] + step_y[index_of(side)]));
            const double span = length + overhang(-1) + overhang(length);
            lines_.push_back({is_horizontal(side) ? view::Box{first.x + out, first.y - overhang(-1), 0, span}
                                                  : view::Box{first.x - overhang(-1), first.y + out, span, 0},
                              colour.mixed(deep_water, 0.25)});
        }
    }
}

void CoralMarks::draw(view::Canvas& canvas, const view::MazeLayout& layout, const edit::Document& document,
                      std::optional<Cell> cursor) {
    const edit::Survey& survey = document.survey();
    const view::Rgba bare = canvas.colours().dim_text;
    if (revision_ != document.surveyed_revision()) {
        revision_ = document.surveyed_revision();
        tints_.clear();
        lines_.clear();
        for (const CoralHead& head : survey.heads) add(head, colour_of_head(head));
        for (const CoralHead& head : survey.bare_heads) add(head, bare);
    }
    const auto placed = [&](view::Box box) {
        return view::Box{layout.box.x + (box.x * layout.cell), layout.box.y + (box.y * layout.cell),
                         box.width * layout.cell, box.height * layout.cell};
    };
    const double pixel = 1 / canvas.pixels_per_unit();
    if (layout.cell >= 10 * pixel) {
        const double thickness = layout.cell >= 20 * pixel ? 2 * pixel : pixel;
        for (const Mark& line : lines_) canvas.fill(placed(line.box).inset(-thickness / 2), line.colour);
    } else {
        for (const Mark& tint : tints_) canvas.fill(placed(tint.box), tint.colour);
    }
    const auto light_ring = [&](const CoralHead& head, view::Rgba colour) {
        for (const Cell cell : head.ring) canvas.fill(layout.box_of(cell), colour.faded(0.28));
    };
    if (!cursor) return;
    if (const CoralHead* head = head_at(survey.heads, *cursor)) light_ring(*head, colour_of_head(*head));
    if (const CoralHead* head = head_at(survey.bare_heads, *cursor)) light_ring(*head, bare);
}

}  // namespace pearlwake::editor
