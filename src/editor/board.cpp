#include "pearlwake/editor/board.hpp"

#include <algorithm>
#include <cmath>

#include "pearlwake/editor/tile_palette.hpp"
#include "pearlwake/view/heat_map.hpp"

namespace pearlwake::editor {
namespace {

constexpr double largest_board_cell = 48;
constexpr double board_margin = 8;
constexpr double zoom_ratio = 1.3;

}  // namespace

double Board::cell_size() const {
    return fitted_cell_ * std::pow(zoom_ratio, zoom_steps_);
}

void Board::lay_out(const view::Canvas& canvas, const Grid<Tile>& tiles) {
    const view::Box inside = room_.inset(board_margin);
    fitted_cell_ =
        std::min(view::MazeLayout::fitted(canvas, inside, tiles.width(), tiles.height()).cell, largest_board_cell);
    const double cell = view::MazeLayout::at(canvas, {}, cell_size(), 1, 1).cell;
    const auto held = [&](double middle, int cells, double length) {
        const double slack = std::max(0.0, (cells - (length / cell)) / 2);
        return std::clamp(middle, (cells / 2.0) - slack, (cells / 2.0) + slack);
    };
    middle_ = {held(middle_.x, tiles.width(), inside.width), held(middle_.y, tiles.height(), inside.height)};
    layout_ =
        view::MazeLayout::at(canvas, {room_.centre().x - (middle_.x * cell), room_.centre().y - (middle_.y * cell)},
                             cell, tiles.width(), tiles.height());
}

void Board::zoom(int steps, view::Spot fixed) {
    const double before = cell_size();
    zoom_steps_ = std::max(zoom_steps_ + steps, 0);
    while (zoom_steps_ > 0 && cell_size() > largest_board_cell) --zoom_steps_;
    const double change = (1 / before) - (1 / cell_size());
    middle_.x += (fixed.x - room_.centre().x) * change;
    middle_.y += (fixed.y - room_.centre().y) * change;
}

void Board::scroll(view::Spot by) {
    middle_ = {middle_.x - (by.x / layout_.cell), middle_.y - (by.y / layout_.cell)};
}

void Board::reveal(Cell cell) {
    const auto near = [&](double middle, int place, double length) {
        const double reach = std::max(0.0, (length / layout_.cell / 2) - 2.5);
        return std::clamp(middle, place + 0.5 - reach, place + 0.5 + reach);
    };
    middle_ = {near(middle_.x, cell.x, room_.width), near(middle_.y, cell.y, room_.height)};
}

void Board::draw(view::Canvas& canvas, view::Box room, const edit::Document& document, edit::Mirror mirror) {
    const LevelReading& reading = document.reading();
    const Grid<Tile> tiles = edit::drawn_tiles(document.sketch());
    room_ = room;
    lay_out(canvas, tiles);
    const view::Canvas::Clip clip(canvas, room_);
    maze_.draw(canvas, layout_, tiles, reading.level.wall_colour);
    draw_grid(canvas, tiles, mirror);
    for (const Cell cell : tiles.cells()) {
        if (tiles[cell] == Tile::hunter) draw_any_hunter_badge(canvas, layout_.box_of(cell));
    }

    // Whoever has no mark shows faintly where the game would put them.
    const auto suggest = [&](Pixel place, Tile mark) {
        canvas.sprite(view::sprites::tile(mark), view::Box::around(layout_.spot_of(place), layout_.cell, layout_.cell),
                      platform::white.faded(0.5));
    };
    if (tiles[cell_of(reading.level.sub_start)] != Tile::sub) suggest(reading.level.sub_start, Tile::sub);
    const bool has_hunter_marks = std::ranges::any_of(tiles.values(), is_hunter_mark);
    for (const HunterStart& hunter : reading.level.hunters) {
        if (!has_hunter_marks) suggest(hunter.start, tile_of(hunter.species));
    }
}

void Board::draw_grid(view::Canvas& canvas, const Grid<Tile>& tiles, edit::Mirror mirror) const {
    const view::Box& box = layout_.box;
    const double hair = 1 / canvas.pixels_per_unit();
    const auto upright = [&](double x, view::Rgba colour) { canvas.fill({x, box.y, hair, box.height}, colour); };
    const auto level = [&](double y, view::Rgba colour) { canvas.fill({box.x, y, box.width, hair}, colour); };
    const view::Rgba faint = canvas.colours().dim_text.faded(0.14);
    if (layout_.cell >= 10 * hair) {
        for (int x = 1; x < tiles.width(); ++x) upright(box.x + (x * layout_.cell), faint);
        for (int y = 1; y < tiles.height(); ++y) level(box.y + (y * layout_.cell), faint);
    }
    canvas.outline(box, faint, hair);
    if (mirror != edit::Mirror::off) upright(box.centre().x, canvas.colours().info.faded(0.5));
    if (mirror == edit::Mirror::both) level(box.centre().y, canvas.colours().info.faded(0.5));
}

void Board::draw_coral(view::Canvas& canvas, const edit::Document& document, std::optional<Cell> cursor) {
    const view::Canvas::Clip clip(canvas, room_);
    if (shows_coral) coral_.draw(canvas, layout_, document, cursor);
}

void Board::draw_selection(view::Canvas& canvas, edit::Area area) const {
    const view::Canvas::Clip clip(canvas, room_);
    view::Box box = layout_.box_of(area.corner);
    box.width *= area.width;
    box.height *= area.height;
    canvas.fill(box, canvas.colours().info.faded(0.16));
    canvas.outline(box.inset(-2), canvas.colours().background, 1, 2);
    canvas.outline(box.inset(-1), canvas.colours().text, 1.5, 2);
}

void Board::draw_bare_cursor(view::Canvas& canvas, Cell cursor) const {
    const view::Canvas::Clip clip(canvas, room_);
    canvas.outline(layout_.box_of(cursor).inset(-1), canvas.colours().accent, 1.5, 3);
}

void Board::draw_faults(view::Canvas& canvas, const std::vector<LevelFault>& faults) const {
    const view::Canvas::Clip clip(canvas, room_);
    for (const LevelFault& fault : faults) {
        const bool is_error = fault.diagnostic.severity == Severity::error;
        const view::Rgba colour = is_error ? canvas.colours().danger : canvas.colours().warning;
        // Half a large maze may be at fault, so cells side by side are one box.
        for (auto cell = fault.cells.begin(); cell != fault.cells.end();) {
            view::Box run = layout_.box_of(*cell);
            for (++cell; cell != fault.cells.end() && *cell == cell[-1].moved(Direction::right); ++cell)
                run.width += layout_.cell;
            canvas.fill(run, colour.faded(0.3));
        }
        if (!fault.cells.empty()) canvas.outline(layout_.box_of(fault.cells.front()).inset(-1), colour, 1.5, 2);
    }
}

void Board::draw_heat(view::Canvas& canvas, const Grid<int>& deaths) const {
    const view::Canvas::Clip clip(canvas, room_);
    view::draw_heat_map(canvas, layout_, deaths);
}

void Board::draw_cursor(view::Canvas& canvas, Cell cursor, const edit::Pen& pen, const Grid<edit::Ink>& cells) const {
    const view::Canvas::Clip clip(canvas, room_);
    const view::Palette& colours = canvas.colours();
    if (const auto anchor = pen.anchor()) canvas.outline(layout_.box_of(*anchor), colours.info, 1, 2);
    for (const Cell image : pen.images_of(cursor, cells)) {
        canvas.outline(layout_.box_of(image).inset(-1), colours.accent.faded(image == cursor ? 1 : 0.4), 1.5, 3);
    }
    if (!pen.is_down() && cells[cursor] != pen.ink) {
        draw_ink(canvas, pen.ink, layout_.box_of(cursor), platform::white.faded(0.55));
    }
}

}  // namespace pearlwake::editor
