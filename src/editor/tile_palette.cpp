#include "pearlwake/editor/tile_palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::editor {

using namespace ui;

namespace {

constexpr char joining_wall_glyph = 'w';
constexpr int swatch_rows = 3;
constexpr double swatch_group_gap = 6;

// Each is read as three rows, in which the pieces of wall lie as they fit together.
constexpr std::array<std::string_view, 7> arranged_groups{"w.p0-FPG#", "(s)^=f+q|<[z]v>", "3u4l@r1d2", "",
                                                          "56789g",    "hH{jJ}kK~",       "UD!LRAceV"};

// The empty group takes the hunters, and the last one any other tile that has no place.
std::vector<std::string> swatch_groups() {
    std::vector<std::string> groups(arranged_groups.begin(), arranged_groups.end());
    std::string& hunters = *std::ranges::find(groups, "");
    for (const TileInfo& tile : all_tiles) {
        const auto holds_it = [&](std::string_view group) { return group.find(tile.glyph) != std::string_view::npos; };
        if (std::ranges::any_of(arranged_groups, holds_it)) continue;
        (tile.kind == TileKind::named_hunter_mark ? hunters : groups.back()) += tile.glyph;
    }
    for (std::string& group : groups) group.resize((group.size() + swatch_rows - 1) / swatch_rows * swatch_rows, ' ');
    return groups;
}

const SpeciesInfo* species_of(edit::Ink ink) {
    const TileInfo& row = info(ink.tile);
    return row.kind == TileKind::named_hunter_mark ? &all_species[row.variant] : nullptr;
}

std::string title_of(edit::Ink ink) {
    const std::string_view name = name_of(ink);
    if (const SpeciesInfo* species = species_of(ink)) return fmt::format("{}, the {}", name, species->creature);
    return fmt::format("{}{}", capitals(name.substr(0, 1)), name.substr(1));
}

std::string_view help_of(edit::Ink ink, const Rules& rules) {
    if (ink.joins) return "Rock that takes its shape from its neighbours. A patch that Pip can circle is a coral head.";
    const SpeciesInfo* species = species_of(ink);
    return species != nullptr ? species->conduct_under(rules).help : info(ink.tile).help;
}

}  // namespace

std::optional<edit::Ink> ink_for(char glyph) {
    if (glyph == joining_wall_glyph) return edit::joining_wall;
    const std::optional<Tile> tile = tile_for(glyph);
    return tile ? std::optional(edit::Ink{*tile}) : std::nullopt;
}

char glyph_of(edit::Ink ink) {
    return ink.joins ? joining_wall_glyph : info(ink.tile).glyph;
}

std::string_view name_of(edit::Ink ink) {
    return ink.joins ? "wall that joins itself" : info(ink.tile).name;
}

void draw_any_hunter_badge(view::Canvas& canvas, view::Box box) {
    const double side = box.width * 0.6;
    const view::Box badge = box.cut_top(side).cut_left(side);
    canvas.fill(badge, canvas.colours().text, side / 2);
    canvas.text("?", badge, heading_text(side * 0.7, canvas.colours().background, view::Align::centre));
}

void draw_ink(view::Canvas& canvas, edit::Ink ink, view::Box box, view::Rgba tint) {
    if (!ink.joins) {
        canvas.sprite(view::sprites::tile(ink.tile), box, tint);
        if (ink.tile == Tile::hunter) draw_any_hunter_badge(canvas, box);
        return;
    }
    constexpr std::array ring{Tile::top_left, Tile::top_right, Tile::bottom_left, Tile::bottom_right};
    const view::Canvas::Clip clip(canvas, box);
    const double side = std::round(box.width * 0.68 * canvas.pixels_per_unit()) / canvas.pixels_per_unit();
    const view::Box quarter{box.centre().x - side, box.centre().y - side, side, side};
    for (const Cell place : CellRange{2, 2}) {
        canvas.sprite(view::sprites::tile(ring[(place.y * 2) + place.x]),
                      quarter.moved(place.x * quarter.width, place.y * quarter.height), tint);
    }
}

void explain_ink(view::Canvas& canvas, view::Box box, edit::Ink ink, const Rules& rules) {
    if (box.height < 40) {
        box.cut_left(canvas.text(title_of(ink), box, body_text(12, canvas.colours().accent)) + 8);
        canvas.text(help_of(ink, rules), box, body_text(12, canvas.colours().text));
        return;
    }
    view::Box top = box.cut_top(44);
    const view::Box picture = top.cut_left(40).centred(40, 40);
    canvas.fill(picture, canvas.colours().background, 6);
    draw_ink(canvas, ink, picture.inset(4));
    top.cut_left(8);
    const view::TextStyle title = body_text(11, canvas.colours().accent);
    const view::Box above = top.cut_top(26);
    const double title_height = std::min(canvas.paragraph_height(title_of(ink), above.width, title), above.height);
    canvas.paragraph(title_of(ink), above.centred(above.width, title_height), title);
    top.cut_left(canvas.text("Type", top, body_text(12, canvas.colours().dim_text)) + 6);
    draw_key_cap(canvas, top, std::string(1, glyph_of(ink)));
    box.cut_top(4);
    canvas.paragraph(help_of(ink, rules), box, body_text(12, canvas.colours().text));
}

TilePalette::TilePalette() : groups_(swatch_groups()) {
    for (const std::string_view group : groups_) {
        for (const char glyph : group) {
            if (const auto ink = ink_for(glyph)) swatches_.push_back({*ink, {}});
        }
    }
}

double TilePalette::arrange(view::Box box, double side) {
    auto swatch = swatches_.begin();
    view::Spot corner{box.x, box.y};
    for (const std::string_view group : groups_) {
        const int columns = static_cast<int>(group.size()) / swatch_rows;
        if (corner.x + (columns * side) > box.right() + 1)
            corner = {box.x, corner.y + (swatch_rows * side) + swatch_group_gap};
        for (const Cell place : CellRange{columns, swatch_rows}) {
            if (group[(place.y * columns) + place.x] == ' ') continue;
            (swatch++)->box = {corner.x + (place.x * side), corner.y + (place.y * side), side, side};
        }
        corner.x += (columns * side) + swatch_group_gap;
    }
    return corner.y + (swatch_rows * side) - box.y;
}

view::Box TilePalette::draw(view::Canvas& canvas, view::Box& room, edit::Ink chosen, view::Spot pointer) {
    const view::Palette& colours = canvas.colours();
    constexpr double margin = 6;
    constexpr double help_line = 24;
    const bool is_beside = room.width > room.height;
    double columns = 0;
    for (const std::string& group : groups_) columns += static_cast<double>(group.size()) / swatch_rows;
    const double gaps = static_cast<double>(groups_.size() - 1) * swatch_group_gap;
    const double side = is_beside ? 24 : std::min(26.0, (room.width - gaps - margin) / columns);
    const view::Box panel = is_beside ? room.cut_left((8 * side) + (2 * swatch_group_gap) + (2 * margin))
                                      : room.cut_bottom((swatch_rows * side) + (2 * margin) + help_line);
    canvas.fill(panel, colours.panel);
    view::Box inside = panel.inset(is_beside ? margin : (panel.width - (columns * side) - gaps) / 2, margin);
    inside.cut_top(arrange(inside, side) + (is_beside ? 10 : 2));

    for (const Swatch& swatch : swatches_) {
        const bool is_marked = swatch.ink == chosen || swatch.box.contains(pointer);
        canvas.fill(swatch.box.inset(1), is_marked ? colours.selection : colours.background, 3);
        draw_ink(canvas, swatch.ink, swatch.box.inset(2));
        if (swatch.ink == edit::Ink{}) canvas.outline(swatch.box.inset(7), colours.dim_text.faded(0.6), 1, 2);
        if (swatch.ink == chosen) canvas.outline(swatch.box, colours.accent, 2, 4);
    }
    return inside;
}

const TilePalette::Swatch* TilePalette::swatch_at(view::Spot spot) const {
    const auto found = std::ranges::find_if(swatches_, [&](const Swatch& one) { return one.box.contains(spot); });
    return found == swatches_.end() ? nullptr : &*found;
}

edit::Ink TilePalette::stepped(edit::Ink from, int steps) const {
    const auto index = std::ranges::find(swatches_, from, &Swatch::ink) - swatches_.begin();
    return swatches_[(index + steps + std::ssize(swatches_)) % std::ssize(swatches_)].ink;
}

}  // namespace pearlwake::editor
