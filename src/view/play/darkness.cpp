#include "pearlwake/view/play/darkness.hpp"

#include <cmath>

namespace pearlwake::view {
namespace {

// Walls stay just visible, so that a player can still plan a way.
constexpr double deepest_dark = 0.86;

}  // namespace

double Darkness::light(double distance, int sight) {
    const double share = std::clamp((sight + 1 - distance) / 2.5, 0.0, 1.0);
    return share * share * (3 - (2 * share));
}

void Darkness::draw(const PlayStage& stage) {
    const int sight = stage.arena.rules().sight;
    const double cell = stage.layout.cell * stage.canvas.pixels_per_unit();
    const int radius = static_cast<int>((sight + 1) * cell);
    if (!stage.is_dark() || 2 * radius > max_picture_side) return;
    if (fringe_.width() != 2 * radius || sight != sight_) {
        sight_ = sight;
        fringe_ = Image({2 * radius, 2 * radius});
        const platform::Surface surface = fringe_.edit();
        for (const Cell pixel : CellRange{2 * radius, 2 * radius}) {
            const double distance = std::hypot(pixel.x + 0.5 - radius, pixel.y + 0.5 - radius) / cell;
            surface.row(pixel.y)[pixel.x] = platform::white.faded(deepest_dark * (1 - light(distance, sight))).packed();
        }
    }
    platform::Frame& frame = stage.canvas.frame();
    const platform::Rect lit = stage.canvas.to_pixels({stage.hero.x, stage.hero.y, 0, 0}).inset(-radius);
    const platform::Rect all = frame.bounds();
    const Rgba background = stage.canvas.colours().background;
    const Rgba dark = background.faded(deepest_dark);
    frame.fill({0, 0, all.width, lit.y}, dark);
    frame.fill({0, lit.y, lit.x, lit.height}, dark);
    frame.fill({lit.right(), lit.y, all.width - lit.right(), lit.height}, dark);
    frame.fill({0, lit.bottom(), all.width, all.height - lit.bottom()}, dark);
    frame.draw(fringe_, lit.x, lit.y, background);
}

}  // namespace pearlwake::view
