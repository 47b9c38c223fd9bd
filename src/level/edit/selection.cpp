#include "pearlwake/level/edit/selection.hpp"

#include <algorithm>
#include <utility>

#include "pearlwake/level/edit/marks.hpp"

namespace pearlwake::edit {

std::optional<Area> Selection::area() const {
    return revision_ == document_.revision() ? area_ : std::nullopt;
}

void Selection::select(Cell anchor, Cell end) {
    area_ = Area::between(anchor, end);
    revision_ = document_.revision();
    anchor_ = anchor;
    floating_.reset();
}

void Selection::select_all() {
    const Area whole = whole_area(document_.sketch());
    select({}, {whole.width - 1, whole.height - 1});
}

void Selection::extend(Cell start, Cell end) {
    select(area() ? anchor_.value_or(start) : start, end);
}

void Selection::clear() {
    area_.reset();
    anchor_.reset();
    floating_.reset();
    grip_.reset();
}

void Selection::press(Cell cell) {
    const std::optional<Area> selected = area();
    if (selected && selected->contains(cell)) {
        anchor_.reset();
        grip_ = {cell, selected->corner};
    } else {
        select(cell, cell);
        grip_ = {cell, cell};
    }
}

void Selection::drag(Cell cell) {
    if (!grip_ || !area_) return;
    if (anchor_) return select(*anchor_, cell);
    const Cell corner{grip_->corner.x + cell.x - grip_->cell.x, grip_->corner.y + cell.y - grip_->cell.y};
    if (corner != area_->corner) show_at(corner);
}

void Selection::release() {
    if (!grip_) return;
    grip_.reset();
    document_.commit();
    if (anchor_ && area_ == Area::between(*anchor_, *anchor_)) clear();
}

void Selection::cancel() {
    document_.cancel();
    clear();
}

std::optional<Patch> Selection::copy() const {
    const std::optional<Area> selected = area();
    if (!selected) return {};
    return floating_ ? floating_->patch : patch_of(document_.sketch(), *selected);
}

void Selection::erase() {
    if (!area()) return;
    document_.replace(lifted().beneath);
    clear();
}

bool Selection::paste(Patch patch, Cell corner) {
    clear();
    Sketch beneath = document_.sketch();
    const auto brought = std::ranges::count_if(patch.cells.values(), is_hunter_mark, &Ink::tile);
    const std::vector<HunterStart> unmarked = unmarked_hunters(document_);
    const bool marks = brought > 0 && brought < std::ssize(unmarked);
    if (marks) mark_hunters(beneath.cells, unmarked);
    floating_ = {std::move(beneath), std::move(patch)};
    show_at(corner);
    document_.commit();
    return marks;
}

void Selection::nudge(Direction way) {
    const std::optional<Area> selected = area();
    if (!selected) return;
    show_at(selected->corner.moved(way));
    document_.commit();
}

void Selection::turn(Transform turn) {
    const std::optional<Area> selected = area();
    if (!selected || selected == whole_area(document_.sketch())) {
        document_.change([turn](Sketch& sketch) { turn_whole(sketch, turn); });
        if (selected) select_all();
        return;
    }
    Patch& patch = lifted().patch;
    patch = turned(patch, turn);
    // About its middle. Division rounds towards zero, so that turning back returns it to the same place.
    show_at({selected->corner.x + ((selected->width - patch.cells.width()) / 2),
             selected->corner.y + ((selected->height - patch.cells.height()) / 2)});
    document_.commit();
}

Selection::Floating& Selection::lifted() {
    if (floating_) return *floating_;
    const Area selected = area_.value_or(Area{});
    Floating& floating = floating_.emplace(Floating{document_.sketch(), patch_of(document_.sketch(), selected)});
    clear_area(floating.beneath, selected);
    return floating;
}

void Selection::show_at(Cell corner) {
    const Floating& floating = lifted();
    const Grid<Ink>& cells = floating.patch.cells;
    const auto within = [](int place, int slack) { return std::clamp(place, std::min(slack, 0), std::max(slack, 0)); };
    Sketch sketch = floating.beneath;
    corner = {within(corner.x, sketch.cells.width() - cells.width()),
              within(corner.y, sketch.cells.height() - cells.height())};
    lay_patch(sketch, floating.patch, corner);
    document_.show(std::move(sketch));
    area_ = {corner, cells.width(), cells.height()};
    revision_ = document_.revision();
    anchor_.reset();
}

}  // namespace pearlwake::edit
