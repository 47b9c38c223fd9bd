#include "pearlwake/view/play/stage.hpp"

#include <cmath>

#include "pearlwake/view/play/darkness.hpp"

namespace pearlwake::view {

double PlayStage::light_at(Spot spot) const {
    if (!is_dark()) return 1;
    return Darkness::light(std::hypot(spot.x - hero.x, spot.y - hero.y) / layout.cell, arena.rules().sight);
}

void draw_plate(const PlayStage& stage, std::string_view text, Spot centre, double size, Rgba colour) {
    const TextStyle style{Font::heading, size, colour, Align::centre};
    Box plate = Box::around(centre, stage.canvas.text_width(text, style) + size, size * 1.6);
    const Box& window = stage.window;
    if (plate.width < window.width) plate.x = std::clamp(plate.x, window.x, window.right() - plate.width);
    if (plate.height < window.height) plate.y = std::clamp(plate.y, window.y, window.bottom() - plate.height);
    stage.canvas.fill(plate, stage.canvas.colours().background.faded(0.85 * colour.alpha / 255), size / 2);
    stage.canvas.text(text, plate, style);
}

}  // namespace pearlwake::view
