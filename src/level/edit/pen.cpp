#include "pearlwake/level/edit/pen.hpp"

#include <algorithm>
#include <utility>

#include "pearlwake/level/edit/marks.hpp"
#include "pearlwake/level/edit/patch.hpp"
#include "pearlwake/level/flood.hpp"

namespace pearlwake::edit {
namespace {

bool is_portal(Ink ink) {
    return kind_of(ink.tile) == TileKind::portal;
}

std::vector<HunterStart> hunters_to_mark(const Document& document, Ink ink) {
    return is_hunter_mark(ink.tile) ? unmarked_hunters(document) : std::vector<HunterStart>{};
}

// The mirror spares a start or a portal, unless its like is drawn over on this side too, and puts nobody into rock.
bool may_mirror(Ink what, Ink here, Ink there) {
    if (is_mark(there.tile) || is_portal(there)) return here == there;
    return !is_wall(there.tile) || is_wall(here.tile) || !(is_mark(what.tile) || is_portal(what));
}

std::vector<Cell> cells_of_rectangle(Cell one, Cell other, bool filled) {
    const Cell corner{std::min(one.x, other.x), std::min(one.y, other.y)};
    std::vector<Cell> cells;
    for (const Cell offset : CellRange{std::abs(one.x - other.x) + 1, std::abs(one.y - other.y) + 1}) {
        const Cell cell{corner.x + offset.x, corner.y + offset.y};
        if (filled || cell.x == one.x || cell.x == other.x || cell.y == one.y || cell.y == other.y)
            cells.push_back(cell);
    }
    return cells;
}

std::vector<Cell> cells_like(const Grid<Ink>& cells, Cell first) {
    const Grid<Tile> extent(cells.width(), cells.height());
    return Flood(extent, Edges::stop).spread({first}, [&](Cell cell) { return cells[cell] == cells[first]; });
}

// Corridors are straight, so a line keeps to the row or the column that it is nearer.
Cell straightened(Cell from, Cell to) {
    return std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Cell{to.x, from.y} : Cell{from.x, to.y};
}

}  // namespace

std::vector<Cell> cells_along(Cell from, Cell to) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    std::vector<Cell> cells{from};
    for (Cell gone; cells.back() != to;) {
        const bool sideways = ((2 * gone.x) + 1) * down < ((2 * gone.y) + 1) * across;
        ++(sideways ? gone.x : gone.y);
        cells.push_back({from.x + (to.x < from.x ? -gone.x : gone.x), from.y + (to.y < from.y ? -gone.y : gone.y)});
    }
    return cells;
}

void Pen::press(Document& document, Cell cell, bool erasing) {
    const Ink what = erasing ? Ink{} : ink;
    stroke_ = {cell, cell, what, hunters_to_mark(document, what)};
    trace(document, cell);
}

void Pen::drag(Document& document, Cell cell) {
    if (stroke_ && cell != stroke_->last && tool != Tool::fill) trace(document, cell);
}

void Pen::trace(Document& document, Cell cell) {
    // A start or a portal that is dragged about leaves no trail.
    const bool adds = tool == Tool::pencil && !is_single_mark(stroke_->ink.tile) && !is_portal(stroke_->ink);
    Sketch sketch = adds ? document.sketch() : document.committed();
    const auto places = [&] {
        switch (tool) {
            case Tool::pencil: return adds ? cells_along(stroke_->last, cell) : std::vector{cell};
            case Tool::line: return cells_along(stroke_->first, straightened(stroke_->first, cell));
            case Tool::fill: return cells_like(sketch.cells, cell);
            default: return cells_of_rectangle(stroke_->first, cell, tool == Tool::block);
        }
    };
    paint(sketch.cells, places(), stroke_->ink);
    mark_hunters(sketch.cells, stroke_->unmarked);
    if (adds) stroke_->unmarked.clear();
    stroke_->last = cell;
    document.show(std::move(sketch));
}

void Pen::release(Document& document) {
    if (stroke_) document.commit();
    stroke_.reset();
}

void Pen::cancel(Document& document) {
    document.cancel();
    stroke_.reset();
}

void Pen::put(Document& document, Cell cell, Ink what) const {
    document.change([&](Sketch& sketch) {
        const Cell left = cell.moved(Direction::left);
        const bool pairs = is_single_mark(what.tile) && cell.x > 0 && sketch.cells[left] == what;
        paint(sketch.cells, pairs ? std::vector{left, cell} : std::vector{cell}, what);
        mark_hunters(sketch.cells, hunters_to_mark(document, what));
    });
}

std::optional<Cell> Pen::anchor() const {
    if (!stroke_ || tool == Tool::pencil || tool == Tool::fill) return {};
    return stroke_->first;
}

std::vector<Cell> Pen::images_of(Cell cell, const Grid<Ink>& cells) const {
    const Cell far{cells.width() - 1 - cell.x, cells.height() - 1 - cell.y};
    std::vector<Cell> images{cell};
    if (mirror != Mirror::off && far.x != cell.x) images.push_back({far.x, cell.y});
    if (mirror == Mirror::both && far.y != cell.y) images.push_back({cell.x, far.y});
    if (images.size() == 3) images.push_back(far);
    return images;
}

void Pen::paint(Grid<Ink>& cells, const std::vector<Cell>& places, Ink what) const {
    if (is_single_mark(what.tile)) return place_single_mark(cells, places, what);
    if (is_portal(what)) return place_portal(cells, places.back(), what);
    const Tile sideways = turned(what.tile, Transform::left_to_right);
    const std::array<std::array<Tile, 2>, 2> tiles{{{what.tile, turned(what.tile, Transform::top_to_bottom)},
                                                    {sideways, turned(sideways, Transform::top_to_bottom)}}};
    for (const Cell place : places) {
        if (mirror == Mirror::off || kind_of(what.tile) == TileKind::named_hunter_mark) break;
        for (const Cell image : images_of(place, cells)) {
            if (image == place || !may_mirror(what, cells[place], cells[image])) continue;
            cells[image] = {tiles[image.x != place.x ? 1 : 0][image.y != place.y ? 1 : 0], what.joins};
        }
    }
    for (const Cell place : places) cells[place] = what;
}

void Pen::place_single_mark(Grid<Ink>& cells, const std::vector<Cell>& places, Ink mark) const {
    for (const Cell cell : cells_holding(cells, mark.tile)) cells[cell] = {};
    const Cell last = places.back();
    cells[last] = mark;
    for (const Cell twin : places.size() == 2 ? places : images_of(last, cells)) {
        if (twin.y == last.y && std::abs(twin.x - last.x) == 1) cells[twin] = mark;
    }
}

// There are two at most. The mirror places the whole pair; otherwise a third takes over from the nearer one.
void Pen::place_portal(Grid<Ink>& cells, Cell cell, Ink portal) const {
    const Cell image = images_of(cell, cells).back();
    std::vector<Cell> others = cells_holding(cells, portal.tile);
    for (const Cell other : others) cells[other] = {};
    std::erase(others, cell);
    if (image != cell && may_mirror(portal, cells[cell], cells[image])) {
        cells[image] = portal;
    } else if (!others.empty()) {
        cells[std::ranges::max(others, {}, [&](Cell other) { return squared_distance(other, cell); })] = portal;
    }
    cells[cell] = portal;
}

}  // namespace pearlwake::edit
