#include "glossary.hpp"

#include <algorithm>
#include <string_view>
#include <vector>

#include "pearlwake/level/tiles.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::scenes::help {
namespace {

struct GlossaryEntry {
    std::string_view title;
    std::string_view aside;
    std::string_view text;
    view::Rgba colour;
};

// Down one column and then down another. Returns the place for the entry's picture.
view::Box draw_entry(view::Canvas& canvas, view::Box room, int index, int count, const GlossaryEntry& entry) {
    const int rows = (count + 1) / 2;
    const int column = index / rows;
    const double height = room.height / rows;
    view::Box box{room.x + (column * room.width / 2), room.y + (index % rows * height), room.width / 2, height};
    const view::Box picture = box.cut_left(box.width > 340 ? 60 : 46).centred(38, 38).moved(-2, -3);
    const view::TextStyle style = ui::small_text(canvas.colours().text);
    box.cut_right(6);
    box = box.centred(box.width, std::min(box.height, 52.0));
    view::Box heading = box.cut_top(16);
    heading.cut_left(8 + canvas.text(ui::capitals(entry.title), heading, ui::heading_text(12, entry.colour)));
    canvas.text(entry.aside, heading, ui::small_text(canvas.colours().dim_text));
    canvas.paragraph(entry.text, box, style);
    return picture;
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

void draw_creatures(view::Canvas& canvas, view::Box room, bool hunter_marks) {
    for (const SpeciesInfo& row : all_species) {
        const auto kind = static_cast<Species>(row.id);
        const view::Box picture =
            draw_entry(canvas, room, row.id, all_species.size(),
                       {row.title, row.creature, info(tile_of(kind)).help, view::hunter_colour(canvas.theme(), kind)});
        if (row.is_boss) {
            view::draw_boss(canvas, picture.inset(-4), kind);
        } else {
            view::draw_hunter(canvas, picture, kind, Direction::right, 0, hunter_marks);
        }
    }
}

void draw_items(view::Canvas& canvas, view::Box room) {
    const std::vector<TileInfo> items = kinds_of_item();
    const auto count = static_cast<int>(items.size());
    for (int index = 0; index < count; ++index) {
        const TileInfo& item = items[index];
        const view::Box picture =
            draw_entry(canvas, room, index, count, {title_of_kind(item), "", item.help, canvas.colours().info});
        canvas.sprite(
            item.tile == Tile::treasure ? view::sprites::treasure(Treasure::chest) : view::sprites::tile(item.tile),
            picture.inset(item.tile == Tile::pearl ? -12 : 4));
    }
}

}  // namespace pearlwake::scenes::help
