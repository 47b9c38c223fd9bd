#include "pearlwake/editor/toolbar.hpp"
#include <algorithm>

#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::editor {

using namespace ui;

namespace {

constexpr int icon_side = 9;
constexpr int icons_per_band = 7;

// In the order of Command, and then the arrow for `leave`.
// clang-format off
constexpr std::array<std::string_view, 2 * icon_side> icon_sheet{
    "......##.  .........  .........  .........  ....#....  ....#....  .........",
    ".....####  .........  #########  #########  ....#....  #.......#  ##.##.##.",
    "....#.###  .........  #.......#  #########  ...###...  ##..#..##  ##.##.##.",
    "...###.#.  ##.....##  #.......#  #########  ..#####..  ###...###  .........",
    "..#####..  #########  #.......#  #########  .#######.  ###.#.###  ......##.",
    ".#####...  ##.....##  #.......#  #########  .#######.  ###...###  ......##.",
    ".####....  .........  #.......#  #########  .#.#####.  ##..#..##  .........",
    "#.##.....  .........  #########  #########  .##.####.  #.......#  ##.##.##.",
    "##.......  .........  .........  .........  ..#####..  ....#....  ##.##.##.",

    "..#......  ......#..  ..##.....  ####.....  ..#####..  .........",
    ".##......  ......##.  #########  ##.......  .##...##.  ...#.....",
    "#######..  ..#######  ..##.....  #.#......  .##...##.  ..##.....",
    ".##....#.  .#....##.  ......##.  #..#.....  .....##..  .########",
    "..#.....#  #.....#..  #########  ....#....  ....##...  #########",
    "........#  #........  ......##.  .....#..#  ....##...  .########",
    "........#  #........  ...##....  ......#.#  .........  ..##.....",
    ".......#.  .#.......  #########  .......##  ....##...  ...#.....",
    "..#####..  ..#####..  ...##....  .....####  ....##...  .........",
};
// clang-format on

view::Image icon_of(Command command) {
    const int number = static_cast<int>(command == Command::leave ? index_of(Command::help) + 1 : index_of(command));
    view::Image icon({icon_side, icon_side});
    const platform::Surface surface = icon.edit();
    for (const Cell pixel : CellRange{icon_side, icon_side}) {
        const std::string_view row = icon_sheet[(number / icons_per_band * icon_side) + pixel.y];
        if (row[(number % icons_per_band * (icon_side + 2)) + pixel.x] == '#') {
            surface.row(pixel.y)[pixel.x] = platform::white.packed();
        }
    }
    return icon;
}

bool is_lit(Command command, const edit::Pen& pen) {
    return index_of(command) == index_of(pen.tool) || (command == Command::mirror && pen.mirror != edit::Mirror::off);
}

bool is_available(Command command, const edit::Document& document) {
    switch (command) {
        case Command::undo: return document.can_undo();
        case Command::redo: return document.can_redo();
        case Command::rate:
        case Command::play: return document.reading().playable();
        default: return true;
    }
}

}  // namespace

Toolbar::Toolbar() {
    constexpr double group_gap = 10;
    using enum Command;
    for (const Command command :
         {leave, pencil, line, rectangle, block, fill, mirror, pearls, undo, redo, details, resize, help}) {
        const bool starts_group = command == pencil || command == mirror || command == undo || command == details;
        buttons_.push_back({.command = command, .icon = icon_of(command), .gap_before = starts_group ? group_gap : 0});
    }
    buttons_.push_back({.command = save, .label = "SAVE"});
    buttons_.push_back({.command = play, .label = "PLAY"});
    buttons_.push_back({.command = rate, .label = "RATE"});
}

void Toolbar::draw(view::Canvas& canvas, view::Box box, const edit::Pen& pen, const edit::Document& document,
                   bool is_modified, view::Spot pointer) {
    const view::Palette& colours = canvas.colours();
    canvas.fill(box, colours.panel);
    canvas.fill(box.cut_bottom(1), colours.border.faded(0.6));
    box = box.inset(5, 4);
    for (Button& button : buttons_) {
        box.cut_left(button.gap_before);
        const bool has_icon = !button.icon.empty();
        button.box = (has_icon ? box.cut_left(31) : box.cut_right(60)).inset(has_icon ? 1 : 2, 0);
        const bool available = is_available(button.command, document);
        const bool lit = is_lit(button.command, pen) || (button.command == Command::save && is_modified);
        const view::Rgba usual = button.command == Command::play ? colours.good : colours.text;
        const view::Rgba colour = !available ? colours.dim_text.faded(0.4) : lit ? colours.accent : usual;
        if (lit || (available && button.box.contains(pointer))) canvas.fill(button.box, colours.selection, 5);
        if (lit || !has_icon) canvas.outline(button.box, colour.faded(0.7), 1, 5);
        if (has_icon) {
            canvas.picture(button.icon, button.box.centred(2 * icon_side, 2 * icon_side), colour);
        } else {
            canvas.text(button.label, button.box, heading_text(10, colour, view::Align::centre));
        }
    }
}

const Toolbar::Button* Toolbar::button_at(view::Spot spot) const {
    const auto found = std::ranges::find_if(buttons_, [&](const Button& button) { return button.box.contains(spot); });
    return found == buttons_.end() ? nullptr : &*found;
}

void draw_tooltip(view::Canvas& canvas, view::Box thing, std::string_view text, std::string_view key) {
    const view::TextStyle style = body_text(13, canvas.colours().text);
    const double text_width = canvas.text_width(text, style) + 8;
    const view::Box screen = canvas.bounds().inset(4);
    view::Box tip = thing.centred(text_width + key_cap_width(canvas, key) + 14, 26);
    tip.x = std::clamp(tip.x, screen.x, screen.right() - tip.width);
    tip.y = thing.y < screen.centre().y ? thing.bottom() + 6 : thing.y - tip.height - 6;
    canvas.fill(tip, canvas.colours().panel, 6);
    canvas.outline(tip, canvas.colours().dim_text, 1, 6);
    tip.cut_left(9);
    canvas.text(text, tip.cut_left(text_width), style);
    draw_key_cap(canvas, tip, key);
}

}  // namespace pearlwake::editor
