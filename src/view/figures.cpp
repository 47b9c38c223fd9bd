#include "pacman/view/figures.hpp"

namespace pacman::view {

void draw_ghost(Canvas& canvas, Box box, GhostKind kind, Direction looking, int frame, bool marked, Rgba tint) {
    canvas.sprite(sprites::ghost_body(kind, frame), box, tint);
    canvas.sprite(sprites::ghost_face(kind, looking), box, tint);
    const int number = static_cast<int>(kind);
    if (marked && number < sprites::ghost_marks.count) canvas.sprite(sprites::ghost_marks[number], box, tint);
}

// Drawn towards the colour of text, so that it can be read on a light background as on a dark one.
Rgba ghost_colour(const Theme& theme, GhostKind kind) {
    const bool light = theme.colours.background.green > 128;
    return hue_of(theme, sprites::ghost_body(kind, 0)).mixed(theme.colours.text, light ? 0.45 : 0.1);
}

}  // namespace pacman::view
