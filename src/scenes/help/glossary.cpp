#include "glossary.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "pearlwake/level/tiles.hpp"
#include "pearlwake/scenes/playing/touch_aids.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::scenes::help {
namespace {

constexpr double entry_heading_height = 15;
constexpr double entry_picture_width = 46;

void draw_entry(view::Canvas& canvas, view::Box box, const GlossaryEntry& entry) {
    entry.draw_picture(box.cut_left(entry_picture_width).centred(38, 38).moved(-2, 0));
    const view::TextStyle style = ui::body_text(12, canvas.colours().text);
    const double height = entry_heading_height + std::max(canvas.paragraph_height(entry.text, box.width, style),
                                                          2 * canvas.line_height(style));
    box = box.centred(box.width, std::min(box.height, height));
    view::Box heading = box.cut_top(entry_heading_height);
    heading.cut_left(8 + canvas.text(ui::capitals(entry.title), heading, ui::heading_text(12, entry.colour)));
    canvas.text(entry.aside, heading, ui::small_text(canvas.colours().dim_text));
    canvas.paragraph(entry.text, box, style);
}

void draw_fingertip(view::Canvas& canvas, view::Spot spot) {
    canvas.fill(view::Box::around(spot, 14, 14), canvas.colours().accent, 7);
}

// The first tile of each kind that is a thing in the water.
std::vector<TileInfo> kinds_of_item() {
    std::vector<TileInfo> items;
    for (const TileInfo& row : all_tiles) {
        const bool is_thing =
            row.tile == Tile::treasure || (row.tile != Tile::empty && !is_wall(row.tile) && !is_mark(row.tile));
        if (is_thing && std::ranges::count(items, row.kind, &TileInfo::kind) == 0) items.push_back(row);
    }
    return items;
}

std::string_view title_of_kind(const TileInfo& item) {
    switch (item.kind) {
        case TileKind::treasure_mark: return "treasure";
        case TileKind::food: return "lunch";
        case TileKind::key: return "key";
        case TileKind::lock: return "door";
        default: return item.name.substr(0, item.name.find(','));
    }
}

}  // namespace

std::vector<GlossaryEntry> creature_entries(view::Canvas& canvas, bool hunter_marks) {
    std::vector<GlossaryEntry> entries;
    for (const SpeciesInfo& row : all_species) {
        const auto kind = static_cast<Species>(row.id);
        const auto draw = [&canvas, kind, hunter_marks](view::Box box) {
            if (info(kind).is_boss) return view::draw_boss(canvas, box.inset(-4), kind);
            view::draw_hunter(canvas, box, kind, Direction::right, 0, hunter_marks);
        };
        entries.push_back(
            {row.title, row.creature, info(tile_of(kind)).help, view::hunter_colour(canvas.theme(), kind), draw});
    }
    return entries;
}

std::vector<GlossaryEntry> item_entries(view::Canvas& canvas) {
    std::vector<GlossaryEntry> entries;
    for (const TileInfo& item : kinds_of_item()) {
        const auto draw = [&canvas, tile = item.tile](view::Box box) {
            canvas.sprite(tile == Tile::treasure ? view::sprites::treasure(Treasure::chest) : view::sprites::tile(tile),
                          box.inset(tile == Tile::pearl ? -12 : 4));
        };
        entries.push_back({title_of_kind(item), "", item.help, canvas.colours().info, draw});
    }
    return entries;
}

std::vector<GlossaryEntry> touch_entries(view::Canvas& canvas) {
    const view::Rgba ink = canvas.colours().info;
    const auto swipe = [&canvas, ink](view::Box box) {
        draw_fingertip(canvas, box.centre());
        for (const Direction way : {Direction::up, Direction::left, Direction::down, Direction::right}) {
            ui::draw_arrow(canvas, box.moved(15 * step_x[index_of(way)], 15 * step_y[index_of(way)]).centre(), way,
                           ink);
        }
    };
    const auto tap = [&canvas, ink](view::Box box) {
        draw_fingertip(canvas, box.centre());
        canvas.outline(box.centred(28, 28), ink, 2, 14);
    };
    const auto two_fingers = [&canvas, tap](view::Box box) {
        draw_fingertip(canvas, box.moved(-11, 11).centre());
        tap(box.moved(6, -6));
    };
    const auto pause = [&canvas](view::Box box) { draw_pause_button(canvas, box); };
    return {{"Swipe", "to steer", "Anywhere on the screen. Pip keeps to that way until your next swipe.", ink, swipe},
            {"Tap", "to flash", "Anywhere on the screen. It fires the bubble cannon too.", ink, tap},
            {"Two fingers", "", "Steer with one, without lifting it, and flash with the other.", ink, two_fingers},
            {"Pause", "", "This button is in the bottom right corner.", ink, pause}};
}

void draw_glossary(view::Canvas& canvas, view::Box room, std::span<const GlossaryEntry> entries, ui::List& list) {
    constexpr double least_row_height = 54;
    const int columns = canvas.is_narrow() ? 1 : 2;
    const int count = static_cast<int>(entries.size());
    const int rows = std::min((count + columns - 1) / columns, static_cast<int>(room.height / least_row_height));
    list.set_count(count);
    list.draw(
        canvas, room, room.height / rows,
        [&](int index, view::Box box, bool /*selected*/) { draw_entry(canvas, box.inset(2, 0), entries[index]); },
        columns);
}

}  // namespace pearlwake::scenes::help
