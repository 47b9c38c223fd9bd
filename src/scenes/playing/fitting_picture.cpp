#include "pearlwake/scenes/playing/fitting_picture.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <string_view>

#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/sprites.hpp"

namespace pearlwake::scenes {
namespace {

constexpr view::Rgba lamp_light = view::Rgba::hex(0xFFF2B8);

// Places are from the middle of a picture that is at least 168 units wide.
class Sketch {
public:
    Sketch(view::Canvas& canvas, view::Box box, Ticks now) : canvas_(canvas), box_(box), now_(now) {}

    void sub(double x, double y = 0) const {
        view::draw_sub(canvas_, at(x, y + sway(x), 48), {.propeller = view::sprites::propeller_at(now_ / 4)});
    }
    void hunter(double x, int kind, double y = 0) const {
        view::draw_hunter(canvas_, at(x, y, 40), named_species(kind), x > 0 ? Direction::left : Direction::right,
                          now_ / 10);
    }
    void dazzled(double x, int kind, double y = 0) const {
        view::draw_hunter(canvas_, at(x, y, 40), named_species(kind), Direction::up);
        sprite(view::sprites::dizzy[now_ / 8], x, y - 18, 40);
    }
    // Leftwards from `x`.
    void wake(double x, int beads, double spacing, double y = 0) const {
        const auto spot = [&](int bead) {
            const double across = x - (bead * spacing);
            return at(across, y + 4 + sway(across), 0).centre();
        };
        for (int bead = 0; bead < beads; ++bead) canvas_.line(spot(bead - 1), spot(bead), lamp_light.faded(0.7), 1.5);
        for (int bead = 0; bead < beads; ++bead) {
            canvas_.glow(spot(bead), 14, lamp_light.faded(0.3));
            canvas_.sprite(view::sprites::bead[0], view::Box::around(spot(bead), 24, 24));
        }
    }
    void beam(double from, double to) const {
        const view::Box box = view::Box::around(at((from + to) / 2, 3, 0).centre(), std::abs(to - from), 56);
        canvas_.beam(box, to > from ? Direction::right : Direction::left, lamp_light);
    }
    void ripples(double x, double y, std::initializer_list<double> radii) const {
        for (const double radius : radii)
            canvas_.outline(at(x, y, 2 * radius), lamp_light.faded(16 / radius), 2, radius);
    }
    void pearls(std::initializer_list<double> places) const {
        for (const double x : places) sprite(view::sprites::tile(Tile::pearl), x, 4, 40);
    }
    void streaks(double x) const {
        for (const int row : {-1, 0, 1}) {
            const view::Spot middle = at(x - (row == 0 ? 6 : 0) - (now_ % 12), 4 + (row * 10), 0).centre();
            canvas_.fill(view::Box::around(middle, 22, 2), canvas_.colours().info.faded(0.7), 1);
        }
    }
    void sprite(view::Sprite which, double x, double y, double side) const { canvas_.sprite(which, at(x, y, side)); }
    void sparkle(double x, double y) const { sprite(view::sprites::sparkle[2 + (now_ / 20)], x, y, 32); }
    void words(std::string_view text, double x, double y) const {
        canvas_.text(text, at(x, y, 80), ui::heading_text(12, canvas_.colours().warning, view::Align::centre));
    }
    [[nodiscard]] Ticks now() const { return now_; }

private:
    [[nodiscard]] view::Box at(double x, double y, double side) const { return box_.centred(side, side).moved(x, y); }
    [[nodiscard]] double sway(double x) const { return 3 * std::sin((x / 14) + (now_ / 12.0)); }

    view::Canvas& canvas_;
    view::Box box_;
    Ticks now_;
};

struct Vignette {
    std::string_view rule;
    void (*draw)(const Sketch&);
    void (*plant)(view::ReefPlan&, int ground) = nullptr;
};

constexpr std::array<Vignette, 15> vignettes{{
    {"most_beads",
     [](const Sketch& pen) {
         pen.wake(30, 10, 12);
         pen.sub(58);
     }},
    {"flash_backwards",
     [](const Sketch& pen) {
         pen.beam(-14, -90);
         pen.beam(16, 90);
         pen.dazzled(-62, 0);
         pen.dazzled(62, 2);
         pen.sub(0);
     }},
    {"dazzle_time",
     [](const Sketch& pen) {
         pen.sparkle(-52, -18);
         pen.sparkle(-12, -28);
         pen.dazzled(48, 0, 14);
     },
     [](view::ReefPlan& plan, int ground) { view::add_to_plan(plan, {3, ground}, {"   A", "A AA", "AAAAA", " AAA"}); }},
    {"dazzle_reach",
     [](const Sketch& pen) {
         pen.ripples(0, 28, {44, 62, 80});
         pen.dazzled(-60, 1, -8);
         pen.dazzled(60, 2, -8);
     },
     [](view::ReefPlan& plan, int ground) { view::add_to_plan(plan, {6, ground}, {" AA", "AAA", "AAA"}); }},
    {"snaps_survived",
     [](const Sketch& pen) {
         pen.wake(24, 6, 18, 16);
         pen.sub(54, 16);
         pen.hunter(-22, 0, -8);
         pen.sprite(view::sprites::question[0], 8, -30, 32);
     }},
    {"lives",
     [](const Sketch& pen) {
         pen.sub(-46);
         pen.words("+", 0, 4);
         pen.sub(46);
         pen.sparkle(68, -22);
     }},
    {"pearls_per_bead",
     [](const Sketch& pen) {
         pen.wake(-36, 3, 17);
         pen.sub(-6);
         pen.pearls({32, 50, 68});
         pen.sparkle(-70, -14);
     }},
    {"flash_beads",
     [](const Sketch& pen) {
         pen.wake(-62, 1, 18);
         pen.beam(-16, 80);
         pen.sub(-30);
         pen.dazzled(54, 3);
         pen.words("-1", -62, -26);
     }},
    {"flash_range",
     [](const Sketch& pen) {
         pen.beam(-44, 130);
         pen.sub(-58);
         pen.dazzled(16, 1);
         pen.dazzled(62, 0);
     }},
    {"gulp_time",
     [](const Sketch& pen) {
         pen.wake(26, 2, 18);
         pen.sub(56);
         pen.hunter(-48, 1);
         pen.wake(-26, 1, 0, 4);
         pen.words("...", -48, -32);
     }},
    {"hiding_time",
     [](const Sketch& pen) {
         pen.sprite(view::sprites::tile(Tile::crystal), 0, 0, 64);
         pen.sprite(view::sprites::hiding[pen.now() / 12], -56, 12, 40);
         pen.sprite(view::sprites::hiding[2 + (pen.now() / 12)], 56, 12, 40);
     }},
    {"pearl_stall",
     [](const Sketch& pen) {
         pen.streaks(-50);
         pen.sub(-14);
         pen.pearls({22, 38, 54, 70});
     }},
    {"chain_time",
     [](const Sketch& pen) {
         pen.words("3s", 0, -26);
         pen.sparkle(-54, -6);
         pen.sparkle(54, -16);
     },
     [](view::ReefPlan& plan, int ground) {
         view::add_to_plan(plan, {3, ground}, {"A       C", "AA BBB CC", "AA BBB CC"});
     }},
    {"bloom_beads",
     [](const Sketch& pen) {
         pen.wake(22, 2, 20, -20);
         pen.sub(52, -20);
         pen.words("+2", 36, 22);
     },
     [](view::ReefPlan& plan, int ground) { view::add_to_plan(plan, {3, ground}, {"A", "A A", "AAAA", "AAAA"}); }},
    {"first_beads",
     [](const Sketch& pen) {
         pen.sprite(view::sprites::treasure(Treasure::chest), -62, 4, 40);
         pen.wake(28, 5, 15);
         pen.sub(58);
     }},
}};

}  // namespace

void FittingPicture::draw(view::Canvas& canvas, view::Box box, const Fitting& fitting, Ticks now) {
    constexpr double cell = 16;
    const auto found = std::ranges::find_if(vignettes, [&](const Vignette& one) {
        return std::ranges::count(fitting.changes, one.rule, &RuleChange::key) > 0;
    });
    const view::MazeLayout layout = view::layout_covering(canvas, box.centred(240, height), cell);
    view::ReefPlan plan = view::seabed_plan(layout, 1);
    if (found != vignettes.end() && found->plant != nullptr) found->plant(plan, plan.height() - 2);
    scenery_.draw(canvas, box, layout, plan);

    const view::Canvas::Clip clip(canvas, box);
    const Sketch sketch(canvas, box.moved(0, -6), now);
    found != vignettes.end() ? found->draw(sketch) : sketch.sub(0);
}

}  // namespace pearlwake::scenes
