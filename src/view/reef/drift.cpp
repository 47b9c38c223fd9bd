#include "pearlwake/view/reef/drift.hpp"

#include <algorithm>
#include <cmath>

#include "pearlwake/base/random.hpp"

namespace pearlwake::view {
namespace {

// Calls `visit` with the corner of each square of cells that shows, and with that square's own dice.
template <class Visit>
void for_each_plot(const MazeLayout& layout, Box window, int side, Visit visit) {
    const Cell first = layout.cell_at({window.x, window.y});
    const Cell last = layout.cell_at({window.right(), window.bottom()});
    for (int y = std::max(first.y, 0) / side * side; y <= last.y; y += side) {
        for (int x = std::max(first.x, 0) / side * side; x <= last.x; x += side) {
            visit(Cell{x, y}, Random{static_cast<Seed>((y * 1000) + x)});
        }
    }
}

}  // namespace

void draw_motes(Canvas& canvas, const MazeLayout& layout, Box window, const RockShape& rock, Zone zone, Ticks now) {
    constexpr Ticks life = 600;
    constexpr Ticks step = 10;
    const int plot = window.width > 60 * layout.cell ? 9 : 3;
    const Rgba colour = water_of(canvas.theme(), zone).motes;
    for_each_plot(layout, window, plot, [&](Cell corner, Random dice) {
        const Ticks time = (now + dice.below(life)) / step * step;
        dice.state += static_cast<Seed>(time / life) << 32U;
        const double age = 1.0 * (time % life) / life;
        const Spot spot{corner.x + (plot * dice.below(100) / 100.0) + (0.4 * std::sin((5 * age) + dice.below(6))),
                        corner.y + (plot * dice.below(100) / 100.0) + (1.6 * (0.5 - age))};
        if (spot.x < 0 || spot.y < 0 || !rock.is_open({static_cast<int>(spot.x), static_cast<int>(spot.y)})) return;
        const double size = std::max(1.0, std::round(layout.cell * canvas.pixels_per_unit() / dice.between(14, 28))) /
                            canvas.pixels_per_unit();
        canvas.fill({layout.box.x + (spot.x * layout.cell), layout.box.y + (spot.y * layout.cell), size, size},
                    colour.faded(std::min({0.5, 2 * age, 2 - (2 * age)})));
    });
}

// Each stands on the line between two cells, where it hides no pearl.
void draw_fronds(Canvas& canvas, const MazeLayout& layout, Box window, const RockShape& rock, Zone zone, Ticks now) {
    constexpr Ticks step = 14;
    const int plot = window.width > 60 * layout.cell ? 6 : 3;
    if (!water_of(canvas.theme(), zone).has_kelp || !canvas.theme().carves_rock()) return;
    for_each_plot(layout, window, plot, [&](Cell corner, Random dice) {
        const Cell cell{corner.x + dice.below(plot), corner.y + dice.below(plot)};
        for (const Cell root : {cell, cell.moved(Direction::down)}) {
            if (!rock.tiles().contains(root) || !rock.is_open(root.moved(Direction::up))) continue;
            const std::optional<int> ledge = rock.ledge(root, 0);
            if (!ledge) continue;
            const Box box = layout.box_of(root);
            const double height = layout.cell * (dice.below(2) == 0 ? 1.3 : 1.7);
            const double foot = box.y + (layout.cell * (*ledge + 1) / RockShape::samples);
            canvas.sprite(sprites::frond[(now + dice.below(100)) / step],
                          {box.x - (height / 4), foot - height, height / 2, height}, platform::white.faded(0.8));
        }
    });
}

}  // namespace pearlwake::view
