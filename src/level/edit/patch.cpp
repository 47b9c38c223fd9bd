#include "pearlwake/level/edit/patch.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "pearlwake/level/edit/marks.hpp"
#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/write_level.hpp"

namespace pearlwake::edit {
namespace {

bool is_quarter_turn(Transform turn) {
    return turn == Transform::clockwise || turn == Transform::anticlockwise;
}

Direction turned_way(Direction way, Transform turn) {
    if (turn == Transform::clockwise) return clockwise(way);
    if (turn == Transform::anticlockwise) return opposite(clockwise(way));
    return is_horizontal(way) == (turn == Transform::left_to_right) ? opposite(way) : way;
}

Cell turned_cell(Cell cell, const Grid<Ink>& before, Transform turn) {
    const Cell far{before.width() - 1 - cell.x, before.height() - 1 - cell.y};
    switch (turn) {
        case Transform::left_to_right: return {far.x, cell.y};
        case Transform::top_to_bottom: return {cell.x, far.y};
        case Transform::clockwise: return {far.y, cell.x};
        default: return {cell.y, far.x};
    }
}

Cell from_corner(Cell corner, Cell offset) {
    return {corner.x + offset.x, corner.y + offset.y};
}

void set_no_up(Sketch& sketch, std::vector<Cell> cells) {
    if (cells == sketch.no_up) return;
    sketch.no_up = std::move(cells);
    set_setting(sketch.notes, "no_up", sketch.no_up.empty() ? "" : toml_cells(sketch.no_up));
}

int count_in(const Grid<Ink>& cells, Tile tile) {
    return static_cast<int>(std::ranges::count(cells.values(), tile, &Ink::tile));
}

void replace_in(Grid<Ink>& cells, Tile old, Tile fresh) {
    for (const Cell cell : cells_holding(cells, old)) cells[cell] = {fresh};
}

void drop_surplus_marks(Grid<Ink>& patch, const Grid<Ink>& maze) {
    for (const Tile start : single_marks) {
        if (count_in(maze, start) > 0) replace_in(patch, start, Tile::empty);
    }
    constexpr std::array portals{Tile::portal_1, Tile::portal_2, Tile::portal_3};
    const auto total = [&](Tile portal) { return count_in(maze, portal) + count_in(patch, portal); };
    for (const Tile portal : portals) {
        if (total(portal) <= 2 || count_in(maze, portal) == 0) continue;
        const auto unused = std::ranges::find(portals, 0, total);
        replace_in(patch, portal, unused != portals.end() && count_in(patch, portal) == 2 ? *unused : Tile::empty);
    }
}

}  // namespace

Area Area::between(Cell one, Cell other) {
    return {{std::min(one.x, other.x), std::min(one.y, other.y)},
            std::abs(one.x - other.x) + 1,
            std::abs(one.y - other.y) + 1};
}

Area whole_area(const Sketch& sketch) {
    return {{}, sketch.cells.width(), sketch.cells.height()};
}

Tile turned(Tile tile, Transform turn) {
    if (!is_wall(tile) && !is_one_way(tile)) return tile;
    const TileInfo& row = info(tile);
    Ways ways;
    for (const Direction side : all_directions) {
        if (Ways{row.variant}.has(side)) ways = ways.with(turned_way(side, turn));
    }
    const std::size_t variant =
        is_wall(tile) ? ways.bits : index_of(turned_way(static_cast<Direction>(row.variant), turn));
    const auto is_image = [&](const TileInfo& other) { return other.kind == row.kind && other.variant == variant; };
    return std::ranges::find_if(all_tiles, is_image)->tile;
}

Patch turned(const Patch& patch, Transform turn) {
    const Grid<Ink>& before = patch.cells;
    Patch after{.cells = is_quarter_turn(turn) ? Grid<Ink>(before.height(), before.width()) : before};
    for (const Cell cell : before.cells()) {
        Ink ink = before[cell];
        // A start can lie between two cells only if they are side by side.
        const bool is_twin = is_single_mark(ink.tile) && cell.x > 0 && before[cell.moved(Direction::left)] == ink;
        ink.tile = is_twin && is_quarter_turn(turn) ? Tile::empty : turned(ink.tile, turn);
        after.cells[turned_cell(cell, before, turn)] = ink;
    }
    for (const Cell cell : patch.no_up) after.no_up.push_back(turned_cell(cell, before, turn));
    return after;
}

void turn_whole(Sketch& sketch, Transform turn) {
    Patch patch = turned(patch_of(sketch, whole_area(sketch)), turn);
    sketch.cells = std::move(patch.cells);
    set_no_up(sketch, std::move(patch.no_up));
    for (Remark& remark : sketch.notes.remarks) {
        if (is_quarter_turn(turn) && remark.before_row > 0) remark.before_row = sketch.cells.height();
    }
}

Patch patch_of(const Sketch& sketch, Area area) {
    Patch patch{.cells = {area.width, area.height}};
    for (const Cell cell : patch.cells.cells()) patch.cells[cell] = sketch.cells[from_corner(area.corner, cell)];
    for (const Cell cell : sketch.no_up) {
        if (area.contains(cell)) patch.no_up.push_back({cell.x - area.corner.x, cell.y - area.corner.y});
    }
    return patch;
}

void clear_area(Sketch& sketch, Area area) {
    for (const Cell offset : CellRange{area.width, area.height}) {
        if (const Cell cell = from_corner(area.corner, offset); sketch.cells.contains(cell)) sketch.cells[cell] = {};
    }
    std::vector<Cell> no_up = sketch.no_up;
    std::erase_if(no_up, [&](Cell cell) { return area.contains(cell); });
    set_no_up(sketch, std::move(no_up));
}

void lay_patch(Sketch& sketch, Patch patch, Cell corner) {
    clear_area(sketch, {corner, patch.cells.width(), patch.cells.height()});
    drop_surplus_marks(patch.cells, sketch.cells);
    for (const Cell offset : patch.cells.cells()) {
        const Cell cell = from_corner(corner, offset);
        if (sketch.cells.contains(cell)) sketch.cells[cell] = patch.cells[offset];
    }
    std::vector<Cell> no_up = sketch.no_up;
    for (const Cell offset : patch.no_up) {
        if (const Cell cell = from_corner(corner, offset); sketch.cells.contains(cell)) no_up.push_back(cell);
    }
    set_no_up(sketch, std::move(no_up));
}

}  // namespace pearlwake::edit
