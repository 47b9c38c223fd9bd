#include "pearlwake/view/figures.hpp"

namespace pearlwake::view {

void draw_hunter(Canvas& canvas, Box box, Species kind, Direction looking, int frame, bool marked, Rgba tint) {
    canvas.sprite(sprites::hunter_body(kind, frame), box, tint);
    canvas.sprite(sprites::hunter_face(kind, looking), box, tint);
    const int number = static_cast<int>(kind);
    if (marked && number < sprites::hunter_marks.count()) canvas.sprite(sprites::hunter_marks[number], box, tint);
}

// Drawn towards the colour of text, so that it can be read on a light background as on a dark one.
Rgba hunter_colour(const Theme& theme, Species kind) {
    const bool light = theme.colours.background.green > 128;
    return hue_of(theme, sprites::hunter_body(kind, 0)).mixed(theme.colours.text, light ? 0.45 : 0.1);
}

}  // namespace pearlwake::view
