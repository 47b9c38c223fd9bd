#include "pearlwake/level/edit/pen.hpp"
#include <algorithm>

#include "pearlwake/level/flood.hpp"

namespace pearlwake::edit {
namespace {

bool is_single_mark(Ink ink) {
    return ink.tile == Tile::sub || ink.tile == Tile::treasure;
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

Tile reflected(Tile tile, Direction way) {
    const auto turned = [&](Direction one) { return is_horizontal(one) == is_horizontal(way) ? opposite(one) : one; };
    const TileInfo& row = info(tile);
    Ways ways;
    for (const Direction side : all_directions) {
        if (Ways{row.variant}.has(side)) ways = ways.with(turned(side));
    }
    if (!is_wall(tile) && !is_one_way(tile)) return tile;
    const std::size_t variant = is_wall(tile) ? ways.bits : index_of(turned(static_cast<Direction>(row.variant)));
    const auto is_image = [&](const TileInfo& other) { return other.kind == row.kind && other.variant == variant; };
    return std::ranges::find_if(all_tiles, is_image)->tile;
}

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
    stroke_ = {cell, cell, erasing ? Ink{} : ink};
    trace(document, cell);
}

void Pen::drag(Document& document, Cell cell) {
    if (stroke_ && cell != stroke_->last && tool != Tool::fill) trace(document, cell);
}

void Pen::trace(Document& document, Cell cell) {
    // A start that is dragged about leaves no trail.
    const bool adds = tool == Tool::pencil && !is_single_mark(stroke_->ink);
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
        const bool pairs = is_single_mark(what) && cell.x > 0 && sketch.cells[left] == what;
        paint(sketch.cells, pairs ? std::vector{left, cell} : std::vector{cell}, what);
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
    if (is_single_mark(what)) return place_single_mark(cells, places, what);
    const Tile sideways = reflected(what.tile, Direction::left);
    const std::array<std::array<Tile, 2>, 2> tiles{
        {{what.tile, reflected(what.tile, Direction::up)}, {sideways, reflected(sideways, Direction::up)}}};
    for (const Cell place : places) {
        if (mirror == Mirror::off || kind_of(what.tile) == TileKind::named_hunter_mark) break;
        for (const Cell image : images_of(place, cells)) {
            cells[image] = {tiles[image.x != place.x ? 1 : 0][image.y != place.y ? 1 : 0], what.joins};
        }
    }
    for (const Cell place : places) cells[place] = what;
}

// There is only one, in a cell or on the seam between two.
void Pen::place_single_mark(Grid<Ink>& cells, const std::vector<Cell>& places, Ink mark) const {
    for (const Cell cell : cells_where(cells, [&](Ink other) { return other == mark; })) cells[cell] = {};
    const Cell last = places.back();
    cells[last] = mark;
    for (const Cell twin : places.size() == 2 ? places : images_of(last, cells)) {
        if (twin.y == last.y && std::abs(twin.x - last.x) == 1) cells[twin] = mark;
    }
}

}  // namespace pearlwake::edit
