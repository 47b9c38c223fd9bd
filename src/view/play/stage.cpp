#include "pearlwake/view/play/stage.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "pearlwake/game/appearance.hpp"

namespace pearlwake::view {

Box kept_inside(Box box, Box window) {
    if (box.width < window.width) box.x = std::clamp(box.x, window.x, window.right() - box.width);
    if (box.height < window.height) box.y = std::clamp(box.y, window.y, window.bottom() - box.height);
    return box;
}

double PlayStage::pulse(Ticks period, Ticks offset) const {
    constexpr Ticks step = 5;
    const Ticks phase = (world.now + offset) % period / step * step;
    return look.no_flashing ? 0.5 : 0.5 + (0.5 * std::cos(2 * std::numbers::pi * phase / period));
}

double PlayStage::presence_at(Spot spot) const {
    const Box& maze = layout.box;
    const double beyond = std::max({maze.x - spot.x, maze.y - spot.y, spot.x - maze.right(), spot.y - maze.bottom()});
    return std::clamp(1 - (beyond / layout.cell / 1.2), 0.0, 1.0);
}

double PlayStage::light_at(Spot spot) const {
    const Spot place{(spot.x - layout.box.x) / layout.cell, (spot.y - layout.box.y) / layout.cell};
    return presence_at(spot) * darkness.light_at(place);
}

void draw_beam(const PlayStage& stage, Spot from, Direction way, double length, Rgba colour) {
    const double cell = stage.layout.cell;
    const Cell step = Cell{}.moved(way);
    const auto reaching = [&](double distance) {
        const double width = stage.actor_size() * cell;
        return Box::around({from.x + (step.x * distance / 2), from.y + (step.y * distance / 2)},
                           step.x != 0 ? distance : width, step.x != 0 ? width : distance);
    };
    const auto stops_light = [&](Cell place) {
        if (!stage.arena.level().tiles.contains(place)) return false;
        const Tile tile = tile_now(stage.world, stage.arena, place);
        return !is_ever_open(tile) || kind_of(tile) == TileKind::lock;
    };
    double reach = length * cell;
    Cell place = stage.layout.cell_at(from);
    for (int count = 0; count <= length + 1; ++count, place = place.moved(way)) {
        if (!stops_light(place)) continue;
        const Spot wall = stage.layout.box_of(place).centre();
        const double face =
            ((wall.x - from.x) * step.x) + ((wall.y - from.y) * step.y) - (cell * (1 - (stage.actor_size() / 2)));
        if (face < reach) {
            const double strength = 1 - (std::max(face, 0.0) / reach);
            stage.glow({from.x + (step.x * face), from.y + (step.y * face)}, 0.65, colour.faded(0.55 * strength));
            reach = face;
        }
        break;
    }
    if (reach <= 0) return;
    const Canvas::Clip clip(stage.canvas, reaching(reach));
    stage.canvas.beam(reaching(length * cell), way, colour);
}

void draw_plate(const PlayStage& stage, std::string_view text, Spot centre, double size, Rgba colour) {
    const TextStyle style{Font::heading, size, colour, Align::centre};
    const Box plate =
        kept_inside(Box::around(centre, stage.canvas.text_width(text, style) + size, size * 1.6), stage.window);
    stage.canvas.fill(plate, stage.canvas.colours().background.faded(0.85 * colour.alpha / 255), size / 2);
    stage.canvas.text(text, plate, style);
}

void draw_outlined(const PlayStage& stage, std::string_view text, Spot centre, double size, Rgba colour) {
    Canvas& canvas = stage.canvas;
    const double opacity = colour.alpha / 255.0;
    const TextStyle edge{Font::heading, size, canvas.colours().background.faded(opacity * opacity), Align::centre};
    const Box box = kept_inside(Box::around(centre, canvas.text_width(text, edge) + 4, size + 4), stage.window);
    const double thickness = std::max(1.0, std::round(size * canvas.pixels_per_unit() / 8)) / canvas.pixels_per_unit();
    for (const Cell shift : {Cell{-1, -1}, Cell{1, -1}, Cell{-1, 1}, Cell{1, 1}}) {
        canvas.text(text, box.moved(shift.x * thickness, shift.y * thickness), edge);
    }
    canvas.text(text, box, {Font::heading, size, colour, Align::centre});
}

}  // namespace pearlwake::view
