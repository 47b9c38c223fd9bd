// What makes the screens look alike: text styles, panels, the heading, and the hints along the bottom.
#pragma once

#include <initializer_list>
#include <span>

#include "pearlwake/game/world.hpp"
#include "pearlwake/store/games.hpp"
#include "pearlwake/ui/user_input.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::ui {

class Stage;

constexpr view::TextStyle heading_text(double size, view::Rgba colour, view::Align align = view::Align::left) {
    return {view::Font::heading, size, colour, align};
}
constexpr view::TextStyle body_text(double size, view::Rgba colour, view::Align align = view::Align::left) {
    return {view::Font::body, size, colour, align};
}

// The same lettering as the headings: for labels and short sentences.
constexpr view::TextStyle small_text(view::Rgba colour, view::Align align = view::Align::left) {
    return heading_text(8, colour, align);
}
// For text that stands on open water. Returns the width drawn.
double draw_shadowed(view::Canvas& canvas, std::string_view text, view::Box box, const view::TextStyle& style);

// Wrapped if it must be, and centred between the box's top and bottom.
void draw_note(view::Canvas& canvas, std::string_view text, view::Box box, const view::TextStyle& style);
// The heading font at this size, or as many steps smaller as the text needs to fit the width.
view::TextStyle fitted(view::Canvas& canvas, std::string_view text, double width, view::TextStyle style);

// Whether Canvas::suit_phones has made the layout space that of a phone on its side.
bool lacks_height(const view::Canvas& canvas);

// Between the panels of a page.
inline constexpr double panel_gap = 8;
// Each takes a strip, and the gap after it, off the room.
view::Box take_top(view::Box& room, double height);
view::Box take_bottom(view::Box& room, double height);
view::Box take_left(view::Box& room, double width);

// For the heading font. Only ASCII letters change.
std::string capitals(std::string_view text);
// In place of commas, since "35 x 19, 246 pearls" would read as one number in close type.
std::string with_dots(std::string list);
// "12,340".
std::string score_text(Score score);
// "12,340", or "12,340 at 70% speed".
std::string score_text(store::Best best);

void draw_panel(view::Canvas& canvas, view::Box box);
// Just outside a picture.
void draw_frame(view::Canvas& canvas, view::Box picture);
// Dims all that is drawn so far, and centres a panel with a heading on it. Returns the room inside.
view::Box draw_overlay_panel(view::Canvas& canvas, double width, double height, std::string_view heading);
// The width of that room. A panel is narrower than asked where the window is.
double overlay_room_width(const view::Canvas& canvas, double width);
// What draw_overlay_panel takes from the height.
inline constexpr double overlay_panel_margins = 76;

// A small solid triangle.
void draw_arrow(view::Canvas& canvas, view::Spot centre, Direction way, view::Rgba colour);

// A key or a button, at the left of the box. Returns its width.
double draw_key_cap(view::Canvas& canvas, view::Box box, std::string_view label);
double key_cap_width(view::Canvas& canvas, std::string_view label);

// {Action::back, "Back"} shows the key or button of the device in use, and can be clicked. Any direction stands for
// its pair. For other keys: {.text = "Save", .key = "Ctrl+S", .button = ""}; an empty label hides the hint.
struct Hint {
    Action action = Action::none;
    std::string_view text;
    std::string_view key;
    std::string_view button;
};
inline constexpr double hints_height = 32;

// Centred in one row. Those that do not fit are left out, from the end.
void draw_hints(Stage& stage, view::Box box, std::span<const Hint> hints);
inline void draw_hints(Stage& stage, view::Box box, std::initializer_list<Hint> hints) {
    draw_hints(stage, box, std::span(hints));
}

// Water over a seabed, which fills the canvas.
void draw_backdrop(Stage& stage, Zone zone = Zone::shallows);
// Over a picture of the scene's own: see draw_page.
view::Box draw_heading_and_hints(Stage& stage, std::string_view heading, std::span<const Hint> hints);

// A whole screen's backdrop, heading and hints.
// Returns the room between them: at least 592 x 376, and at most 800 wide. It calls
// Canvas::suit_phones, so on a phone that is at least 340 x 496 upright, and 758 x 304 on its side.
view::Box draw_page(Stage& stage, std::string_view heading, std::span<const Hint> hints, Zone zone = Zone::shallows);
inline view::Box draw_page(Stage& stage, std::string_view heading, std::initializer_list<Hint> hints,
                           Zone zone = Zone::shallows) {
    return draw_page(stage, heading, std::span(hints), zone);
}

}  // namespace pearlwake::ui
