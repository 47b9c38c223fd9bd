#include "pearlwake/view/players.hpp"

#include <algorithm>
#include <cmath>

#include "pearlwake/base/grid.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::view {
namespace {

// How far inside the mark a point lies. Each axis runs from -1 to 1.
double depth_in_mark(int player, double x, double y) {
    const double across = std::abs(x);
    const double down = std::abs(y);
    switch (player) {
        case 0: return 0.84 - std::hypot(x, y);
        case 1: return std::min(0.8 - y, 0.48 - (0.87 * across) + (0.49 * y));
        case 2: return (1 - across - down) * 0.71;
        default: return std::min(0.94 - std::max(across, down), 0.42 - std::min(across, down));
    }
}

Image mark_picture(int player) {
    constexpr int radius = 32;
    constexpr double edge = 0.16;
    const Rgba body = player_colour(player).mixed(platform::white, 0.35);
    Image picture({2 * radius, 2 * radius});
    const platform::Surface surface = picture.edit();
    for (const Cell pixel : CellRange{2 * radius, 2 * radius}) {
        const double depth = depth_in_mark(player, ((pixel.x + 0.5) / radius) - 1, ((pixel.y + 0.5) / radius) - 1);
        const double lit = std::clamp((depth - edge) * radius, 0.0, 1.0);
        surface.row(pixel.y)[pixel.x] = Rgba::hex(0x060C18).mixed(body, lit).faded(depth * radius).packed();
    }
    return picture;
}

}  // namespace

void draw_player_mark(Canvas& canvas, Box box, int player, double opacity) {
    static const std::array marks{mark_picture(0), mark_picture(1), mark_picture(2), mark_picture(3)};
    canvas.picture(marks[player % marks.size()], box, platform::white.faded(opacity));
}

void draw_player_badge(Canvas& canvas, Box box, int player, double opacity) {
    const double side = box.height;
    box = box.centred(side * 1.6, side);
    draw_player_mark(canvas, box.cut_left(side * 0.6).centred(side / 2, side / 2), player, opacity);
    draw_sub(canvas, box, {.colour = player_colour(player)}, platform::white.faded(opacity));
}

}  // namespace pearlwake::view
