#include "pearlwake/scenes/playing/touch_aids.hpp"

#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {

void draw_touch_aids(ui::Stage& stage, view::Box room, const World& world) {
    constexpr double side = 56;
    constexpr Ticks lesson_time = 4 * ticks_per_second;
    view::Canvas& canvas = stage.canvas;
    const view::Palette& colours = canvas.colours();
    view::Box strip = room.inset(10).cut_bottom(side);
    const view::Box pause = strip.cut_right(side);
    canvas.fill(pause, colours.background.faded(0.55), side / 2);
    canvas.outline(pause, colours.text.faded(0.7), 2, side / 2);
    for (const double offset : {-6.0, 6.0}) canvas.fill(pause.centred(6, 22).moved(offset, 0), colours.text, 1);
    stage.controls.add_click_target(pause, ui::Action::back);

    if (world.now > lesson_time) return;
    constexpr std::string_view lesson = "Swipe to steer. Tap to flash.";
    const view::TextStyle style = ui::heading_text(16, colours.text, view::Align::centre);
    strip.cut_left(side);
    const view::Box plate = strip.centred(canvas.text_width(lesson, style) + 28, 40);
    canvas.fill(plate, colours.background.faded(0.85), 20);
    canvas.text(lesson, plate, style);
}

}  // namespace pearlwake::scenes
