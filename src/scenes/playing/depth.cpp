#include "pearlwake/scenes/playing/depth.hpp"

#include <fmt/format.h>

#include <array>
#include <string_view>
#include <vector>

#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/sprites.hpp"

namespace pearlwake::scenes {
namespace {

struct ZoneMark {
    std::string_view name;
    view::Rgba colour;
};
constexpr std::array<ZoneMark, 3> zone_marks{{{"SHALLOWS", view::Rgba::hex(0x6FE6F2)},
                                              {"KELP", view::Rgba::hex(0x7BE8A8)},
                                              {"TRENCH", view::Rgba::hex(0xC5A3FF)}}};

constexpr double tag_height = 17;
constexpr double tag_gap = 4;
constexpr double tag_padding = 12;

struct TagRow {
    std::vector<std::string> names;
    double width = -tag_gap;
};

double tag_width(view::Canvas& canvas, std::string_view name) {
    return canvas.text_width(name, ui::heading_text(8, {})) + tag_padding;
}

std::vector<TagRow> tag_rows(view::Canvas& canvas, double width, const World& world, const Dive& dive) {
    std::vector<TagRow> rows;
    for (std::size_t fitting = 0; fitting < dive.fittings.size(); ++fitting) {
        if (!world.has_fitting(fitting)) continue;
        const std::string& name = dive.fittings[fitting].name;
        const double needed = tag_width(canvas, name) + tag_gap;
        if (rows.empty() || rows.back().width + needed > width) rows.emplace_back();
        rows.back().names.push_back(name);
        rows.back().width += needed;
    }
    return rows;
}

void draw_last_mark(view::Canvas& canvas, view::Spot spot, const Arena& lair) {
    for (ActorId hunter = 0; hunter < lair.hunter_count(); ++hunter) {
        if (!info(lair.species(hunter)).is_boss) continue;
        view::draw_hunter(canvas, view::Box::around(spot, 32, 32), lair.species(hunter), Direction::left);
    }
}

}  // namespace

int reef_count(const Arena& arena) {
    return static_cast<int>(arena.dive()->later_reefs.size()) + 1;
}

const Arena& reef_at(const Arena& arena, int level) {
    World world;
    world.level = level;
    return arena.now(world);
}

std::string depth_text(const World& world, const Arena& arena) {
    return fmt::format("Reef {} of {}", world.level, reef_count(arena));
}

void draw_depth_gauge(view::Canvas& canvas, view::Box box, const Arena& arena, int level) {
    const int count = reef_count(arena);
    const double step = box.width / count;
    const auto spot_of = [&](int reef) { return view::Spot{box.x + (step * (reef - 0.5)), box.y + 16}; };
    const auto zone_of = [&](int reef) { return reef_at(arena, reef).rules().zone; };
    const auto mark_of = [&](int reef) { return zone_marks[index_of(zone_of(reef))]; };

    for (int reef = 1; reef < count; ++reef) {
        const view::Rgba colour = reef < level ? canvas.colours().warning : mark_of(reef + 1).colour.faded(0.4);
        canvas.fill({spot_of(reef).x, spot_of(reef).y - 1, step, 2}, colour);
    }
    int zone_begins = 1;
    for (int reef = 1; reef <= count; ++reef) {
        const ZoneMark mark = mark_of(reef);
        if (reef < level) {
            canvas.sprite(view::sprites::bead[0], view::Box::around(spot_of(reef), 24, 24));
        } else if (reef > level && reef == count) {
            draw_last_mark(canvas, spot_of(reef), reef_at(arena, reef));
        } else if (reef > level) {
            const view::Box ring = view::Box::around(spot_of(reef), 10, 10);
            canvas.fill(ring, canvas.colours().background, 5);
            canvas.outline(ring, mark.colour, 2, 5);
        }
        if (reef < count && zone_of(reef + 1) == zone_of(reef)) continue;
        const view::Box name{box.x + (step * (zone_begins - 1)), box.y + 33, step * (reef + 1 - zone_begins), 12};
        canvas.text(mark.name, name, ui::heading_text(8, mark.colour, view::Align::centre));
        zone_begins = reef + 1;
    }
    view::draw_sub(canvas, view::Box::around(spot_of(level), 32, 32).moved(0, -2));
}

double fittings_height(view::Canvas& canvas, double width, const World& world, const Arena& arena) {
    return static_cast<double>(tag_rows(canvas, width, world, *arena.dive()).size()) * (tag_height + tag_gap);
}

void draw_fittings(view::Canvas& canvas, view::Box box, const World& world, const Arena& arena) {
    const view::Palette& colours = canvas.colours();
    for (const TagRow& row : tag_rows(canvas, box.width, world, *arena.dive())) {
        view::Box line = box.cut_top(tag_height + tag_gap).centred(row.width, tag_height);
        for (const std::string& name : row.names) {
            const view::Box tag = line.cut_left(tag_width(canvas, name));
            line.cut_left(tag_gap);
            canvas.fill(tag, colours.selection, 5);
            canvas.text(name, tag, ui::heading_text(8, colours.text, view::Align::centre));
        }
    }
}

}  // namespace pearlwake::scenes
