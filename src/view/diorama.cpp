#include "pearlwake/view/diorama.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "pearlwake/level/join.hpp"
#include "pearlwake/view/reef/drift.hpp"

namespace pearlwake::view {
namespace {

constexpr bool is_planned_coral(char glyph) {
    return (glyph >= 'A' && glyph <= 'Z') || (glyph >= 'a' && glyph <= 'z');
}

// Thin pieces give coral its branches. It takes root in the rock beneath it.
Tile planned_tile(const ReefPlan& plan, Cell cell) {
    const char glyph = plan[cell];
    if (glyph == '.') return Tile::pearl;
    if (glyph == '*') return Tile::crystal;
    if (glyph == ' ') return Tile::empty;
    Ways reach;
    for (const Direction way : all_directions) {
        const char next = plan.contains(cell.moved(way)) ? plan[cell.moved(way)] : glyph;
        const bool is_root =
            (way == Direction::down && next == '#') || (way == Direction::up && glyph == '#' && is_planned_coral(next));
        if (next == glyph || is_root) reach = reach.with(way);
    }
    return thin_wall_reaching(reach);
}

}  // namespace

ReefPlan plan_of(PlanRows rows) {
    const auto width = static_cast<int>(std::ranges::max(rows, {}, &std::string_view::size).size());
    ReefPlan plan(width, static_cast<int>(rows.size()), ' ');
    add_to_plan(plan, {0, plan.height() - 1}, rows);
    return plan;
}

void add_to_plan(ReefPlan& plan, Cell foot, PlanRows rows) {
    int y = foot.y - static_cast<int>(rows.size());
    for (const std::string_view row : rows) {
        Cell cell{foot.x, ++y};
        for (const char glyph : row) {
            if (plan.contains(cell) && plan[cell] == ' ') plan[cell] = glyph;
            ++cell.x;
        }
    }
}

ReefPlan seabed_plan(const MazeLayout& layout, int depth) {
    const auto cells_in = [&](double length) { return static_cast<int>(std::lround(length / layout.cell)); };
    ReefPlan plan(cells_in(layout.box.width), cells_in(layout.box.height), ' ');
    for (const Cell cell : plan.cells()) {
        if (plan.height() - cell.y <= depth) plan[cell] = '#';
    }
    return plan;
}

MazeLayout layout_covering(const Canvas& canvas, Box box, double cell) {
    cell = MazeLayout::at(canvas, {}, cell, 1, 1).cell;
    const auto cells_in = [cell](double length) { return std::max(1, static_cast<int>(std::ceil(length / cell))); };
    const int rows = cells_in(box.height);
    return MazeLayout::at(canvas, {box.x, box.bottom() - (rows * cell)}, cell, cells_in(box.width), rows);
}

void Diorama::draw(Canvas& canvas, Box box, const MazeLayout& layout, const ReefPlan& plan, Zone zone) {
    const bool is_new = plan != plan_;
    if (is_new) {
        plan_ = plan;
        tiles_ = Grid<Tile>(plan.width(), plan.height());
        for (const Cell cell : plan.cells()) tiles_[cell] = planned_tile(plan, cell);
    }
    if (reef_.set_maze(canvas.theme(), tiles_) || is_new) plant();
    const Canvas::Clip clip(canvas, box);
    reef_.draw(canvas, layout, {.zone = zone});
}

void Diorama::draw_behind_text(Canvas& canvas, Box box, const MazeLayout& layout, const ReefPlan& plan, Zone zone) {
    draw(canvas, box, layout, canvas.theme().carves_rock() ? plan : ReefPlan(plan.width(), plan.height(), ' '), zone);
}

void Diorama::stir(Canvas& canvas, Box box, const MazeLayout& layout, Zone zone, Ticks now) const {
    const Canvas::Clip clip(canvas, box);
    draw_fronds(canvas, layout, box, reef_.rock(), zone, now);
    draw_motes(canvas, layout, box, reef_.rock(), zone, now);
}

void Diorama::plant() {
    std::map<char, CoralHead> by_letter;
    for (const Cell cell : plan_.cells()) {
        if (is_planned_coral(plan_[cell])) by_letter[plan_[cell]].cells.push_back(cell);
    }
    std::vector<CoralHead> heads;
    heads.reserve(by_letter.size());
    for (const auto& [letter, head] : by_letter) heads.push_back(head);
    reef_.set_heads(heads);
    for (int head = 0; head < std::ssize(heads); ++head) {
        if (plan_[heads[head].cells.front()] <= 'Z') reef_.set_bloom(head, {Bloom::whole});
    }
}

}  // namespace pearlwake::view
