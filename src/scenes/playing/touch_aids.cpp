#include "pearlwake/scenes/playing/touch_aids.hpp"

#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

constexpr double pause_button_side = 40;
constexpr double touch_aids_margin = 6;

}  // namespace

view::Box take_room_for_touch_aids(const view::Canvas& canvas, view::Box& room) {
    view::Box over_the_maze = room;
    return (canvas.is_narrow() ? room : over_the_maze).cut_bottom(pause_button_side + (2 * touch_aids_margin));
}

void draw_pause_button(view::Canvas& canvas, view::Box box) {
    const view::Palette& colours = canvas.colours();
    canvas.fill(box, colours.background.faded(0.55), box.height / 2);
    canvas.outline(box, colours.text.faded(0.7), 2, box.height / 2);
    for (const double offset : {-4.5, 4.5}) canvas.fill(box.centred(5, 16).moved(offset, 0), colours.text, 1);
}

void draw_touch_aids(ui::Stage& stage, view::Box strip, const World& world) {
    view::Canvas& canvas = stage.canvas;
    const view::Palette& colours = canvas.colours();
    strip = strip.inset(touch_aids_margin);
    const view::Box pause = strip.cut_right(pause_button_side);
    draw_pause_button(canvas, pause);
    stage.controls.add_click_target(pause, ui::Action::back);

    // Over the maze, it leaves before the first hint comes.
    if (world.ticks_played > ticks_per_second / 2 && !canvas.is_narrow()) return;
    const view::TextStyle style = ui::heading_text(canvas.is_narrow() ? 8 : 12, colours.text, view::Align::centre);
    strip.cut_left(pause_button_side);
    const view::Box plate = strip.centred(canvas.text_width(touch_lesson, style) + 28, 30);
    canvas.fill(plate, colours.background.faded(0.85), 15);
    canvas.text(touch_lesson, plate, style);
}

}  // namespace pearlwake::scenes
