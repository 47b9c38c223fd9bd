#include "chart.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::scenes::adventure {

void Chart::draw_band(view::Canvas& canvas, const Band& band) {
    constexpr int rows_kept = 8;
    std::erase_if(bands_, [&](const auto& kept) { return std::abs(kept.first - band.row) > rows_kept; });

    const view::MazeLayout layout = view::layout_covering(canvas, band.box, 14);
    view::ReefPlan plan = view::seabed_plan(layout, 1);
    const int floor = band.way_out ? 1 : 5;
    const auto is_at = [&](Cell cell, std::optional<double> way) {
        return way && std::abs(layout.box_of(cell).centre().x - *way) < 1.6 * layout.cell;
    };
    for (const Cell cell : plan.cells()) {
        const bool is_floor = cell.y >= plan.height() - floor && !is_at(cell, band.way_out);
        const bool is_roof = band.way_in && layout.box_of(cell).y < band.box.y + 6 && !is_at(cell, band.way_in);
        plan[cell] = is_floor || is_roof ? '#' : ' ';
    }
    const int ground = plan.height() - floor - 1;
    const Cell left{0, ground};
    const Cell right{plan.width() - 3, ground};
    if (band.zone == Zone::trench) {
        view::add_to_plan(plan, left, {"a", "a", "aa", "aa", "aaa"});
        view::add_to_plan(plan, right, {"  b", " bb", "bbb"});
    } else if (band.row % 2 == 0) {
        view::add_to_plan(plan, left, {"A", "A A", "AAA", "AA"});
        view::add_to_plan(plan, right, {"  B", "B B", "BBB", " BB", " BB"});
    } else {
        view::add_to_plan(plan, left, {"B", "BB", "BB"});
        view::add_to_plan(plan, right, {" AA", "AAA"});
    }
    bands_[band.row].draw_behind_text(canvas, band.box, layout, plan, band.zone);
    bands_[band.row].stir(canvas, band.box, layout, band.zone, 0);
}

void draw_route(view::Canvas& canvas, view::Spot from, view::Spot to, bool is_travelled) {
    const int steps = std::max(1, static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / 11));
    if (is_travelled) canvas.line(from, to, view::beadlight);
    for (int step = 0; step <= steps; ++step) {
        const view::Spot spot{from.x + ((to.x - from.x) * step / steps), from.y + ((to.y - from.y) * step / steps)};
        canvas.sprite(is_travelled ? view::sprites::bead[0] : view::sprites::tile(Tile::pearl),
                      view::Box::around(spot, 18, 18), platform::white.faded(is_travelled ? 1 : 0.7));
    }
}

}  // namespace pearlwake::scenes::adventure
