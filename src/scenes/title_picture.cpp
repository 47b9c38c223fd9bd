#include "pearlwake/scenes/title_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

#include "pearlwake/rules/species.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::scenes {
namespace {

constexpr double title_cell = 20;
constexpr int cliff_cells = 13;
constexpr int bed_cells = 3;
constexpr double upright_water_height = 330;
constexpr double upright_footer_height = 60;

view::ReefPlan title_plan(const view::MazeLayout& layout, int cliff, int bed) {
    constexpr std::string_view ledges = "111111100000000111000011";  // from the bottom up
    view::ReefPlan plan = view::seabed_plan(layout, bed);
    for (const Cell cell : plan.cells()) {
        if (cliff > 0 && cell.x < cliff + (ledges[(plan.height() - 1 - cell.y) % ledges.size()] - '0'))
            plan[cell] = '#';
    }
    const int ground = plan.height() - bed - 1;
    // From the right, until they meet the cliff.
    const std::array heads{view::plan_of({"    X", "    X", "   XX", " XXXX", "XXXXX"}),
                           view::plan_of({" XX", "XXXX", "XXXX"}),
                           view::plan_of({"X  X", "XXXX"}),
                           view::plan_of({"  XXX", "XXXXX"}),
                           view::plan_of({" XX X", "XXXXX", "XXXX"}),
                           view::plan_of({"XXX", "XXX"})};
    for (int head = 0, left = plan.width() + 1; left > cliff + 4; ++head) {
        const view::ReefPlan& shape = heads[head % heads.size()];
        left -= shape.width() + 1;
        if (cliff > 0 && left <= cliff + 1) break;
        for (const Cell cell : shape.cells()) {
            const Cell place{left + cell.x, ground + 1 - shape.height() + cell.y};
            if (shape[cell] != ' ' && plan.contains(place)) plan[place] = static_cast<char>('A' + (head % 26));
        }
    }
    return plan;
}

// Beneath and beside its letters, the default logo has a small sub of its own, which Pip stands in for here.
void draw_logo(view::Canvas& canvas, view::Box room) {
    const view::Sprite logo = view::sprites::logo[0];
    if (!canvas.theme().folder.empty()) return canvas.sprite(logo, room.inset(8, 0));
    const double width = std::min(room.width - 8, 528.0) * 1.04;
    const double height = width * logo.rows / logo.columns;
    const view::Box whole = room.centred(width, height).moved(width * 0.04, height * 0.14);
    const view::Canvas::Clip letters(canvas, {whole.x, whole.y, width * 0.91, height * 0.695});
    canvas.sprite(logo, whole);
}

// Each figure moves on its own frames, so that little of the window changes at once.
void draw_pip_at_large(view::Canvas& canvas, view::Box water, Ticks now) {
    constexpr int beads = 7;
    constexpr int bubbles = 5;
    const double side = water.height < 125 ? 96 : water.width > 460 ? 144 : 120;
    const double gap = std::min(water.width / 18, 30.0);
    const view::Spot middle{water.centre().x + (gap * 2.6), water.centre().y};
    const auto swell = [&](double behind, Ticks time) {
        return (4 + (behind * 1.6)) * std::sin((time * 0.03) - (behind * 0.7));
    };
    const view::Box hull = view::Box::around(middle, side, side).moved(0, swell(0, now / 6 * 6));

    canvas.beam({hull.right() - (side * 0.12), middle.y - (side * 0.32), side * 1.4, side * 0.8}, Direction::right,
                view::lamplight.faded(0.7));
    const auto bead_at = [&](int bead) {
        return view::Spot{hull.x + 8 - (bead * gap), middle.y + (side * 0.08) + swell(bead, now)};
    };
    for (int bead = 1; bead <= beads; ++bead) canvas.line(bead_at(bead - 1), bead_at(bead), view::beadlight, 1.5);
    for (int bead = 1; bead <= beads; ++bead) {
        canvas.glow(bead_at(bead), 15, view::beadlight.faded(0.55));
        canvas.sprite(view::sprites::bead[0], view::Box::around(bead_at(bead), 36, 36));
    }
    for (int bubble = 0; bubble < bubbles; ++bubble) {
        const double age = ((now + (bubble * 37)) % 180) / 180.0;
        const view::Spot spot{hull.x + 6 - (age * (50 + (bubble * 14))), middle.y - (age * age * 64)};
        const double size = bubble % 2 == 0 ? 28 : 18;
        canvas.sprite(view::sprites::bubble[0], view::Box::around(spot, size, size),
                      platform::white.faded(std::min(0.8, 2 * (1 - age))));
    }
    view::draw_sub(canvas, hull, {.propeller = view::sprites::propeller_at(now / 6)});
}

void draw_named_hunters(view::Canvas& canvas, view::Box water, Ticks now, bool marked) {
    constexpr double side = 56;
    const double width = water.width / named_species_count;
    for (int number = 0; number < named_species_count; ++number) {
        const auto kind = named_species(number);
        view::Box place = water.cut_left(width).moved(0, number % 2 == 0 ? -8 : 6);
        const int beat = (now + (number * 3)) / 12;
        ui::draw_shadowed(canvas, ui::capitals(info(kind).title), place.cut_bottom(18),
                          ui::heading_text(12, view::hunter_colour(canvas.theme(), kind), view::Align::centre));
        view::draw_hunter(canvas, place.centred(side, side).moved(0, 2 * std::sin((beat * 0.5) + (number * 2))), kind,
                          Direction::right, beat, marked);
    }
}

}  // namespace

view::Box TitlePicture::draw(view::Canvas& canvas, Ticks now, bool hunter_marks) {
    view::Box water = canvas.bounds();
    const view::MazeLayout layout = view::layout_covering(canvas, water, title_cell);
    const bool is_narrow = canvas.is_narrow();
    const int cliff_width = is_narrow ? 0 : cliff_cells;
    const int bed_depth = is_narrow ? static_cast<int>((water.height - upright_water_height) / layout.cell) : bed_cells;
    reef_.draw_behind_text(canvas, water, layout, title_plan(layout, cliff_width, bed_depth));
    reef_.stir(canvas, water, layout, Zone::shallows, now);

    view::Box bed = water.cut_bottom(bed_depth * layout.cell);
    bed.cut_bottom(upright_footer_height);
    const view::Box cliff = is_narrow ? bed : water.cut_left(cliff_cells * title_cell);
    water.cut_bottom(3.5 * title_cell);
    if (!is_narrow) water.cut_left(12);
    const double share = water.height / 340;
    draw_logo(canvas, water.cut_top(104 * share).moved(0, 8));
    const view::Box hunters = water.cut_bottom(92 * share);
    draw_pip_at_large(canvas, water, now);
    draw_named_hunters(canvas, hunters.centred(std::min(hunters.width - 56, 440.0), 80).moved(-22, -6), now,
                       hunter_marks);
    return cliff;
}

}  // namespace pearlwake::scenes
