#include "pearlwake/editor/toolbar.hpp"

#include <algorithm>
#include <array>

#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::editor {

using namespace ui;

namespace {

constexpr int icon_side = 9;
constexpr int icons_per_band = 7;

// clang-format off
constexpr std::array commands_with_icons{
    Command::pencil, Command::line, Command::rectangle, Command::block, Command::fill, Command::mirror, Command::pearls,
    Command::undo, Command::redo, Command::overrides, Command::resize, Command::help, Command::leave, Command::select,
    Command::details, Command::play_here,
};
constexpr std::array<std::string_view, 3 * icon_side> icon_sheet{
    "......##.  .........  .........  .........  ....#....  ....#....  .........",
    ".....####  .........  #########  #########  ....#....  #.......#  ##.##.##.",
    "....#.###  .........  #.......#  #########  ...###...  ##..#..##  ##.##.##.",
    "...###.#.  ##.....##  #.......#  #########  ..#####..  ###...###  .........",
    "..#####..  #########  #.......#  #########  .#######.  ###.#.###  ......##.",
    ".#####...  ##.....##  #.......#  #########  .#######.  ###...###  ......##.",
    ".####....  .........  #.......#  #########  .#.#####.  ##..#..##  .........",
    "#.##.....  .........  #########  #########  .##.####.  #.......#  ##.##.##.",
    "##.......  .........  .........  .........  ..#####..  ....#....  ##.##.##.",

    "..#......  ......#..  ..##.....  ####.....  ..#####..  .........  ##.###.##",
    ".##......  ......##.  #########  ##.......  .##...##.  ...#.....  #.......#",
    "#######..  ..#######  ..##.....  #.#......  .##...##.  ..##.....  .........",
    ".##....#.  .#....##.  ......##.  #..#.....  .....##..  .########  #.......#",
    "..#.....#  #.....#..  #########  ....#....  ....##...  #########  #.......#",
    "........#  #........  ......##.  .....#..#  ....##...  .########  #.......#",
    "........#  #........  ...##....  ......#.#  .........  ..##.....  .........",
    ".......#.  .#.......  #########  .......##  ....##...  ...#.....  #.......#",
    "..#####..  ..#####..  ...##....  .....####  ....##...  .........  ##.###.##",

    "#####....  .##......",
    "#.####...  .#####...",
    "#######..  .#######.",
    "########.  .########",
    "#########  .#####...",
    ".########  .##......",
    "..######.  .##......",
    "...####..  .##......",
    "....##...  ####.....",
};
// clang-format on

view::Image icon_of(Command command) {
    const int number = static_cast<int>(std::ranges::find(commands_with_icons, command) - commands_with_icons.begin());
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

bool is_lit(Command command, const Desk& desk) {
    return command == desk.tool() || (command == Command::mirror && desk.pen.mirror != edit::Mirror::off);
}

bool is_available(Command command, const edit::Document& document) {
    switch (command) {
        case Command::undo: return document.can_undo();
        case Command::redo: return document.can_redo();
        case Command::rate:
        case Command::play_here:
        case Command::play: return document.reading().playable();
        default: return true;
    }
}

}  // namespace

Toolbar::Toolbar() {
    constexpr double group_gap = 6;
    using enum Command;
    for (const Command command : {leave, pencil, line, rectangle, block, fill, select, mirror, pearls, undo, redo,
                                  details, overrides, resize, help}) {
        const bool starts_group = command == pencil || command == mirror || command == undo || command == details;
        buttons_.push_back({.command = command, .icon = icon_of(command), .gap_before = starts_group ? group_gap : 0});
    }
    buttons_.push_back({.command = save, .label = "SAVE"});
    buttons_.push_back({.command = play, .label = "PLAY"});
    buttons_.push_back({.command = play_here, .icon = icon_of(play_here)});
    buttons_.push_back({.command = rate, .label = "RATE"});
    selection_buttons_ = {{.command = copy, .label = "Copy"},
                          {.command = cut, .label = "Cut"},
                          {.command = paste, .label = "Paste"},
                          {.command = erase, .label = "Erase"},
                          {.command = flip_sideways, .label = "Flip sideways"},
                          {.command = flip_upside_down, .label = "Upside down"},
                          {.command = turn_anticlockwise, .label = "Turn left"},
                          {.command = turn_clockwise, .label = "Turn right"}};
}

void Toolbar::draw(view::Canvas& canvas, view::Box box, const Desk& desk, const edit::Document& document,
                   bool is_modified, view::Spot pointer) {
    const view::Palette& colours = canvas.colours();
    canvas.fill(box, colours.panel);
    canvas.fill(box.cut_bottom(1), colours.border.faded(0.6));
    box = box.inset(5, 4);
    for (Button& button : selection_buttons_) button.box = {};
    const bool is_roomy = box.width >= 720;
    for (Button& button : buttons_) {
        box.cut_left(button.gap_before * (is_roomy ? 2 : 1));
        const bool has_icon = !button.icon.empty();
        const double width = has_icon ? (is_roomy ? 30 : 28) : (is_roomy ? 60 : 52);
        const bool is_at_right = !has_icon || button.command == Command::play_here;
        button.box = (is_at_right ? box.cut_right(width) : box.cut_left(width)).inset(has_icon ? 1 : 2, 0);
        const bool available = is_available(button.command, document);
        const bool lit = is_lit(button.command, desk) || (button.command == Command::save && is_modified);
        const bool plays = button.command == Command::play || button.command == Command::play_here;
        const view::Rgba usual = plays ? colours.good : colours.text;
        const view::Rgba colour = !available ? colours.dim_text.faded(0.4) : lit ? colours.accent : usual;
        if (lit || (available && button.box.contains(pointer))) canvas.fill(button.box, colours.selection, 5);
        if (lit || is_at_right) canvas.outline(button.box, colour.faded(0.7), 1, 5);
        if (has_icon) {
            canvas.picture(button.icon, button.box.centred(2 * icon_side, 2 * icon_side), colour);
        } else {
            canvas.text(button.label, button.box, heading_text(10, colour, view::Align::centre));
        }
    }
}

void Toolbar::draw_selection_buttons(view::Canvas& canvas, view::Box box, const Desk& desk, view::Spot pointer) {
    const view::Palette& colours = canvas.colours();
    const int count = static_cast<int>(selection_buttons_.size());
    const bool is_low = box.height < 40;
    const CellRange places = is_low ? CellRange{count, 1} : CellRange{2, count / 2};
    const auto style = [&](view::Rgba colour) { return body_text(is_low ? 11 : 13, colour, view::Align::centre); };
    const double width = box.width / places.width;
    const double row = std::min(box.height / places.height, 30.0);
    for (const Cell place : places) {
        Button& button = selection_buttons_[(place.y * places.width) + place.x];
        button.box = view::Box{box.x + (place.x * width), box.y + (place.y * row), width, row}.inset(1.5);
        const bool needs_area = button.command == Command::cut || button.command == Command::erase;
        const bool available = !needs_area || desk.selection.area();
        canvas.fill(button.box, available && button.box.contains(pointer) ? colours.selection : colours.background, 4);
        canvas.text(button.label, button.box, style(available ? colours.text : colours.dim_text.faded(0.4)));
    }
}

const Toolbar::Button* Toolbar::button_at(view::Spot spot) const {
    for (const std::vector<Button>* row : {&buttons_, &selection_buttons_}) {
        const auto found = std::ranges::find_if(*row, [&](const Button& button) { return button.box.contains(spot); });
        if (found != row->end()) return &*found;
    }
    return nullptr;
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
