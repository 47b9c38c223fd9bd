#include "pearlwake/view/heat_map.hpp"

#include <cmath>

#include "pearlwake/view/short_text.hpp"

namespace pearlwake::view {
namespace {

// It stands out more from the background all the way, so that it also reads without colour.
Rgba heat_colour(Rgba background, double heat) {
    constexpr std::array on_dark{Rgba::hex(0x7A2BC4), Rgba::hex(0xE0347C), Rgba::hex(0xFF8A2B), Rgba::hex(0xFFF06A)};
    constexpr std::array on_light{Rgba::hex(0xFFB347), Rgba::hex(0xF0603C), Rgba::hex(0xB81E6A), Rgba::hex(0x3A0C66)};
    const auto& stops = background.red + background.green + background.blue > 3 * 128 ? on_light : on_dark;
    const double along = heat * (stops.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(along), stops.size() - 2);
    return stops[stop].mixed(stops[stop + 1], along - static_cast<double>(stop));
}

int most_deaths(const Grid<int>& deaths) {
    return deaths.values().empty() ? 0 : std::ranges::max(deaths.values());
}

}  // namespace

void draw_heat_map(Canvas& canvas, const MazeLayout& layout, const Grid<int>& deaths) {
    const int most = most_deaths(deaths);
    const Canvas::Clip clip(canvas, layout.box);
    for (const bool halo : {true, false}) {
        for (const Cell cell : deaths.cells()) {
            if (deaths[cell] <= 0) continue;
            const double heat = most > 1 ? (deaths[cell] - 1.0) / (most - 1) : 1;
            const double size = layout.cell * (halo ? 1.3 + (0.7 * heat) : 0.8 + (0.3 * heat));
            canvas.fill(layout.box_of(cell).centred(size, size),
                        heat_colour(canvas.colours().background, heat).faded(halo ? 0.25 : 1), size / 2);
        }
    }
}

void draw_heat_legend(Canvas& canvas, Box box, const Grid<int>& deaths) {
    const int most = most_deaths(deaths);
    const TextStyle style{Font::heading, 8, canvas.colours().text, Align::centre};
    if (most == 0) {
        canvas.text("No deaths", box, style);
        return;
    }
    if (most == 1) {
        constexpr std::string_view meaning = "Each is one death";
        Box row = box.centred(canvas.text_width(meaning, style) + 20, box.height);
        canvas.fill(row.cut_left(16).centred(10, 10), heat_colour(canvas.colours().background, 1), 5);
        canvas.text(meaning, row, style);
        return;
    }
    const auto label = [&](std::string_view text) { return canvas.text_width(text, style) + 12; };
    const ShortText highest("{}", most);
    canvas.text("Deaths: 1", box.cut_left(label("Deaths: 1")), style);
    canvas.text(highest, box.cut_right(label(highest)), style);
    constexpr int steps = 32;
    Box bar = box.centred(box.width, 8);
    for (int step = 0; step < steps; ++step) {
        canvas.fill(bar.cut_left(box.width / steps), heat_colour(canvas.colours().background, step / (steps - 1.0)));
    }
}

Image heat_map_picture(const Theme& theme, const Level& level, const Grid<int>& deaths) {
    constexpr int least_width = 480;
    const int side = std::min(sprites::cell_size, (max_picture_side - 256) / std::max(level.tiles.height(), 1));
    const int width = std::max(least_width, level.tiles.width() * side);
    const int maze_height = level.tiles.height() * side;
    const int legend_height = std::max(48, std::min(width, maze_height) / 18);
    Canvas canvas(theme);
    canvas.begin({width, maze_height + legend_height});
    MazeView view;
    const MazeLayout layout = MazeLayout::fitted(canvas, canvas.to_layout({0, 0, width, maze_height}),
                                                 level.tiles.width(), level.tiles.height());
    view.draw(canvas, layout, level.tiles, level.wall_colour);
    draw_heat_map(canvas, layout, deaths);
    draw_heat_legend(canvas, canvas.to_layout({0, maze_height, width, legend_height}).centred(400, 16), deaths);
    return platform::to_image(canvas.frame());
}

}  // namespace pearlwake::view
