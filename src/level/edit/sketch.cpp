#include "pearlwake/level/edit/sketch.hpp"
#include <algorithm>

#include "pearlwake/level/flood.hpp"
#include "pearlwake/level/join.hpp"
#include "pearlwake/level/reading/reach.hpp"
#include "pearlwake/level/write_level.hpp"

namespace pearlwake::edit {
namespace {

Grid<Tile> tiles_of(const Grid<Ink>& cells) {
    Grid<Tile> tiles(cells.width(), cells.height());
    for (const Cell cell : cells.cells()) tiles[cell] = cells[cell].tile;
    return tiles;
}

CellSet exact_full_walls(const Grid<Ink>& cells) {
    CellSet walls;
    for (const Cell cell : cells.cells()) {
        if (cells[cell] == Ink{Tile::wall}) walls.add(cell);
    }
    return walls;
}

// Floor that holds nothing and leads nowhere. In a maze that has no other floor, there is none.
std::vector<std::vector<Cell>> hollows_in(const Grid<Tile>& tiles) {
    auto regions = Flood(tiles, Edges::wrap).regions([&](Cell cell) { return !is_wall(tiles[cell]); });
    const auto furnished = std::erase_if(regions, [&](const std::vector<Cell>& region) {
        return std::ranges::any_of(region, [&](Cell cell) { return tiles[cell] != Tile::empty; });
    });
    if (furnished == 0) regions.clear();
    return regions;
}

// Supposes that all were drawn as joining walls, and takes back each that would then look different.
void loosen_walls(Grid<Ink>& cells) {
    const Grid<Tile> exact = tiles_of(cells);
    const CellSet full = exact_full_walls(cells);
    std::vector<std::vector<Cell>> groups = hollows_in(exact);
    for (const Cell cell : cells_where(exact, [](Tile tile) { return kind_of(tile) == TileKind::thin_wall; })) {
        groups.push_back({cell});
    }
    for (const std::vector<Cell>& group : groups) {
        for (const Cell cell : group) cells[cell] = joining_wall;
    }
    for (bool settled = false; !settled;) {
        const Grid<Tile> drawn = joined_walls(tiles_of(cells), full);
        settled = std::erase_if(groups, [&](const std::vector<Cell>& group) {
                      if (std::ranges::all_of(group, [&](Cell cell) { return drawn[cell] == exact[cell]; }))
                          return false;
                      for (const Cell cell : group) cells[cell] = {exact[cell]};
                      return true;
                  }) == 0;
    }
}

int& place_along(Line line, Cell& cell) {
    return line == Line::column ? cell.x : cell.y;
}

int count_of(Line line, const Grid<Ink>& cells) {
    return line == Line::column ? cells.width() : cells.height();
}

// `change` is 1 or -1.
void shift_notes(Sketch& sketch, Line line, int index, int change) {
    for (Remark& remark : sketch.notes.remarks) {
        if (line == Line::row && remark.before_row > index) remark.before_row += change;
    }
    const std::vector<Cell> before = sketch.no_up;
    if (change < 0) std::erase_if(sketch.no_up, [&](Cell cell) { return place_along(line, cell) == index; });
    for (Cell& cell : sketch.no_up) {
        if (place_along(line, cell) >= index) place_along(line, cell) += change;
    }
    if (sketch.no_up != before) set_setting(sketch.notes, "no_up", toml_cells(sketch.no_up));
}

void shift_lines(Sketch& sketch, Line line, int index, int change) {
    const Grid<Ink>& old = sketch.cells;
    Grid<Ink> cells(old.width() + (line == Line::column ? change : 0), old.height() + (line == Line::row ? change : 0));
    for (const Cell cell : cells.cells()) {
        Cell from = cell;
        if (place_along(line, from) >= index + std::max(change, 0)) place_along(line, from) -= change;
        cells[cell] = old[from];
    }
    sketch.cells = std::move(cells);
    shift_notes(sketch, line, index, change);
}

// What goes between two cells that are pulled apart.
Ink bridge(Ink one, Ink other) {
    if (one == other && (is_wall(one.tile) || one.tile == Tile::pearl)) return one;
    if (!is_wall(one.tile) || !is_wall(other.tile)) return {};
    const bool is_thick = !one.joins && kind_of(one.tile) == TileKind::thick_wall;
    return is_thick ? one : joining_wall;
}

}  // namespace

Sketch sketch_of(const LevelReading& reading) {
    const Grid<Tile>& tiles = reading.source.cells;
    const bool is_ours = reading.format == LevelFormat::alphabet;
    Sketch sketch{.cells = {tiles.width(), tiles.height()},
                  .notes = is_ours ? reading.source : converted(reading),
                  .file_joins = is_ours && reading.settings.join_walls,
                  .no_up = reading.settings.no_up};
    sketch.notes.cells = {};
    sketch.notes.strays.clear();
    for (const Cell cell : tiles.cells()) {
        sketch.cells[cell] = {tiles[cell], reading.settings.join_walls && tiles[cell] == Tile::wall};
    }
    // As a pearl, a stray keeps its cell from being taken for the hollow of a block.
    for (const Stray& stray : reading.source.strays) sketch.cells[stray.cell] = {Tile::pearl};
    if (!reading.settings.join_walls) loosen_walls(sketch.cells);
    for (const Stray& stray : reading.source.strays) sketch.cells[stray.cell] = {.stray = stray.glyph};
    return sketch;
}

// Open water, with a den in a ledge at the top right and a step in the bed at the bottom left.
Sketch blank_sketch() {
    constexpr Cell far{34, 18};
    constexpr Cell curtain{26, 2};
    Sketch sketch{.cells = {far.x + 1, far.y + 1}, .notes = {.remarks = legend_remarks()}};
    set_setting(sketch.notes, "version", std::to_string(level_format_version));
    Grid<Ink>& cells = sketch.cells;
    for (const Cell cell : cells.cells()) {
        const bool is_edge = cell.x % far.x == 0 || cell.y % far.y == 0;
        const bool is_ledge = cell.x >= curtain.x - 2 && cell.y <= curtain.y;
        const bool is_step = cell.x <= 6 && cell.y >= far.y - 2;
        const bool is_den = std::abs(cell.x - curtain.x) <= 1 && cell.y == curtain.y - 1;
        if ((is_edge || is_ledge || is_step) && !is_den) cells[cell] = joining_wall;
    }
    cells[curtain] = {Tile::curtain};
    cells[{11, 11}] = {Tile::sub};
    return sketch;
}

LevelSource source_of(const Sketch& sketch) {
    LevelSource source = sketch.notes;
    source.cells = tiles_of(sketch.cells);
    for (const Cell cell : sketch.cells.cells()) {
        if (sketch.cells[cell].stray != 0) source.strays.push_back({cell, sketch.cells[cell].stray});
    }
    const CellSet full = exact_full_walls(sketch.cells);
    if (sketch.file_joins && full == CellSet{}) return source;
    source.cells = joined_walls(source.cells, full);
    if (sketch.file_joins) set_setting(source, "walls", "");
    return source;
}

Grid<Tile> drawn_tiles(const Sketch& sketch) {
    return joined_walls(tiles_of(sketch.cells), exact_full_walls(sketch.cells));
}

void insert_line(Sketch& sketch, Line line, int index) {
    if (count_of(line, sketch.cells) >= max_maze_side) return;
    shift_lines(sketch, line, index, 1);
    const Direction way = line == Line::column ? Direction::right : Direction::down;
    for (int along = 0; along < (line == Line::column ? sketch.cells.height() : sketch.cells.width()); ++along) {
        const Cell cell = line == Line::column ? Cell{index, along} : Cell{along, index};
        sketch.cells[cell] =
            index > 0 ? bridge(sketch.cells[cell.moved(way, -1)], sketch.cells[cell.moved(way)]) : Ink{};
    }
}

void remove_line(Sketch& sketch, Line line, int index) {
    if (count_of(line, sketch.cells) > least_sketch_side) shift_lines(sketch, line, index, -1);
}

void resize(Sketch& sketch, int width, int height) {
    for (const auto& [line, wanted] : {std::pair{Line::column, width}, {Line::row, height}}) {
        for (int count = count_of(line, sketch.cells); count < wanted; ++count) {
            insert_line(sketch, line, count_of(line, sketch.cells) - 1);
        }
        for (int count = count_of(line, sketch.cells); count > wanted; --count) {
            remove_line(sketch, line, count_of(line, sketch.cells) - 2);
        }
    }
}

void fill_with_pearls(Sketch& sketch, const Level& level) {
    CellSet tunnels;
    for (const Cell cell : level.slow_cells) tunnels.add(cell);
    const reading::Reach reach(level);
    for (const Cell cell : sketch.cells.cells()) {
        if (sketch.cells[cell].stray != 0) continue;
        Tile& tile = sketch.cells[cell].tile;
        if (tile == Tile::empty && reach.has(cell) && !tunnels.has(cell)) tile = Tile::pearl;
        if (tile == Tile::pearl && !reach.has(cell)) tile = Tile::empty;
    }
}

}  // namespace pearlwake::edit
