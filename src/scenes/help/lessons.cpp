#include "lessons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::scenes::help {
namespace {

namespace sprites = view::sprites;

// One lesson's picture. Places are in cells, and a narrow card shows only the middle ten columns.
struct Illustration {
    view::Canvas& canvas;
    view::Diorama& reef;
    view::Box box;
    bool hunter_marks;
    view::MazeLayout layout;

    void scenery(view::PlanRows rows) {
        const view::ReefPlan plan = view::plan_of(rows);
        const double cell = std::max(std::min(box.height / 5.2, box.width / 10.2), box.width / plan.width());
        const view::Box whole = box.centred(plan.width() * cell, plan.height() * cell);
        layout = view::MazeLayout::at(canvas, {whole.x, whole.y}, cell, plan.width(), plan.height());
        reef.draw(canvas, box, layout, plan);
    }
    [[nodiscard]] view::Box square(view::Spot place, double cells = 1.6) const {
        const view::Spot middle{layout.box.x + ((place.x + 0.5) * layout.cell),
                                layout.box.y + ((place.y + 0.5) * layout.cell)};
        return view::Box::around(middle, cells * layout.cell, cells * layout.cell);
    }
    void bead(view::Spot place, double strength = 1) const {
        canvas.glow(square(place).centre(), 0.6 * layout.cell, view::beadlight.faded(0.6 * strength));
        canvas.sprite(sprites::bead[0], square(place, 1.1), platform::white.faded(strength));
    }
    // Its place, and then those of its beads.
    void sub(std::initializer_list<view::Spot> trail, const view::SubPose& pose = {}) const {
        for (auto place = trail.begin(); place + 1 != trail.end(); ++place)
            canvas.line(square(place[0]).centre(), square(place[1]).centre(), view::beadlight);
        for (auto place = trail.begin() + 1; place != trail.end(); ++place) bead(*place);
        view::draw_sub(canvas, square(*trail.begin()), pose);
    }
    void lamp(view::Spot from, double length, double strength) const {
        const view::Spot bow = square(from).centre();
        canvas.beam({bow.x, bow.y - layout.cell, length * layout.cell, 2 * layout.cell}, Direction::right,
                    view::lamplight.faded(strength));
    }
    // Counted among the named hunters.
    void hunter(int number, view::Spot place, Direction way) const {
        view::draw_hunter(canvas, square(place), named_species(number), way, 0, hunter_marks);
    }
    void dazzle(view::Spot place) const {
        canvas.sprite(sprites::dizzy[0], square({place.x, place.y - 0.5}));
        for (const double side : {-0.9, 0.9})
            canvas.sprite(sprites::sparkle[1], square({place.x + side, place.y - 0.6}, 1));
    }
    void label(std::string_view text, view::Spot place) const {
        ui::draw_shadowed(canvas, text, square(place, 6), ui::small_text(platform::white, view::Align::centre));
    }
};

void show_wake(Illustration& picture) {
    picture.scenery({"##############",  //
                     "             ",   //
                     "### ##### ####",  //
                     "### ##### ####",  //
                     "         .....",  //
                     "##############"});
    picture.lamp({7.3, 4}, 3.5, 0.8);
    picture.sub({{7, 4}, {6, 4}, {5, 4}, {4, 4}, {3, 4}, {3, 3}, {3, 2}});
    picture.label("x7", {7, 2.6});
}

void show_snap(Illustration& picture) {
    picture.scenery({"##############",  //
                     "..........    ",  //
                     "###### #######",  //
                     "###### #######",  //
                     "            ..",  //
                     "##############"});
    picture.sub({{10.4, 4}, {9.2, 4}, {8.2, 4}, {7.2, 4}});
    picture.bead({4.7, 3.6}, 0.8);
    picture.bead({3.7, 4.3}, 0.6);
    picture.bead({2.7, 3.8}, 0.4);
    picture.canvas.sprite(sprites::impact[1], picture.square({6, 4}, 1.5));
    picture.hunter(2, {6, 3.4}, Direction::down);
}

void show_bloom(Illustration& picture) {
    picture.scenery({"##############",  //
                     "        ......",  //
                     "## AAAA .bb.##",  //
                     "## AAAA .bb.##",  //
                     "        ......",  //
                     "##############"});
    picture.sub({{6, 4}, {4.8, 4}, {3.8, 4}, {2.8, 4}, {2, 4}, {2, 3}, {2, 2}});
    picture.label("BLOOM", {4.5, 2.4});
}

void show_trap(Illustration& picture) {
    picture.scenery({"##############",  //
                     "              ",  //
                     "### AAAAAA ###",  //
                     "### AAAAAA ###",  //
                     "              ",  //
                     "##############"});
    picture.hunter(0, {3.2, 4}, Direction::right);
    picture.dazzle({3.2, 4});
    picture.hunter(3, {10, 1.6}, Direction::down);
    picture.dazzle({10, 1.6});
    picture.sub({{9, 4}, {7.8, 4}, {6.8, 4}, {5.8, 4}});
}

void show_flash(Illustration& picture) {
    picture.scenery({"##############",  //
                     "#### ####.####",  //
                     "#### ####.####",  //
                     "       .......",  //
                     "##############",  //
                     "##############"});
    picture.lamp({4.8, 3}, 8, 1);
    picture.lamp({4.8, 3}, 8, 1);
    picture.sub({{4.5, 3}, {3.3, 3}, {2.3, 3}});
    picture.hunter(1, {10, 3}, Direction::left);
    picture.dazzle({10, 3});
}

void show_crystal(Illustration& picture) {
    picture.scenery({"##############",  //
                     "...*..........",  //
                     "###.######.###",  //
                     "### ######.###",  //
                     "       .......",  //
                     "##############"});
    picture.canvas.glow(picture.square({3, 1}).centre(), picture.layout.cell * 1.2, view::crystal_light.faded(0.5));
    picture.canvas.glow(picture.square({5, 4}).centre(), picture.layout.cell * 1.6, view::crystal_light.faded(0.6));
    picture.sub({{5, 4}, {3.8, 4}, {3, 4}}, {.colour = view::crystal_light});
    picture.canvas.sprite(sprites::hiding[0], picture.square({8, 4}));
    picture.canvas.sprite(sprites::hiding[0], picture.square({10, 1.4}));
}

struct Lesson {
    std::string_view title;
    std::string_view text;  // {} is the key that fires
    void (*illustrate)(Illustration&);
};

constexpr std::array<Lesson, Lessons::count> all_lessons{{
    {"PEARLS", "Gather them all. They grow a wake, and it multiplies points.", show_wake},
    {"SNAP", "A hunter that meets your wake snaps it, but stops to gulp.", show_snap},
    {"BLOOM", "Take every pearl round a coral head, and it blooms.", show_bloom},
    {"TRAP", "Save its last pearl: a bloom dazzles the hunters beside it.", show_trap},
    {"FLASH", "{} spends two beads to dazzle the hunters ahead.", show_flash},
    {"CRYSTALS", "They send hunters into their shells. Catch them there!", show_crystal},
}};

}  // namespace

void Lessons::draw(ui::Stage& stage, view::Box room) {
    view::Canvas& canvas = stage.canvas;
    const int columns = canvas.is_narrow() ? 2 : 3;
    const int rows = count / columns;
    room = room.inset(-4);
    const view::Box first{room.x, room.y, room.width / columns, std::min(room.height / rows, 200.0)};
    for (int number = 0; number < count; ++number) {
        const Lesson& lesson = all_lessons[number];
        const int row = number / columns;
        view::Box card = first.moved(first.width * (number % columns), first.height * row).inset(4);
        ui::draw_panel(canvas, card);
        card = card.inset(4);
        const view::Box words = card.cut_bottom(ui::lacks_height(canvas) ? 27 : 40).inset(2, 0);
        canvas.text(lesson.title, card.cut_bottom(ui::lacks_height(canvas) ? 18 : 22).inset(2, 0).moved(0, 1),
                    ui::heading_text(12, canvas.colours().accent));
        canvas.paragraph(fmt::format(fmt::runtime(lesson.text), stage.controls.label(store::Control::fire)), words,
                         ui::body_text(12, canvas.colours().text));
        const view::Canvas::Clip clip(canvas, card);
        Illustration picture{canvas, reefs_[number], card, stage.settings().hunter_marks, {}};
        lesson.illustrate(picture);
    }
}

}  // namespace pearlwake::scenes::help
