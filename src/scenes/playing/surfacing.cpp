#include "pearlwake/scenes/playing/surfacing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <utility>

#include "pearlwake/scenes/playing/depth.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/diorama.hpp"
#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/sprites.hpp"

namespace pearlwake::scenes {
namespace {

constexpr view::Rgba trench_dark = view::Rgba::hex(0x02060F);
constexpr view::Rgba wake_light = view::Rgba::hex(0xFFF2B8);

std::optional<Species> boss_of(const Arena& arena) {
    for (ActorId hunter = 0; hunter < arena.hunter_count(); ++hunter) {
        if (info(arena.species(hunter)).is_boss) return arena.species(hunter);
    }
    return std::nullopt;
}

class Surfacing final : public Scene {
public:
    Surfacing(Stage& stage, ToGameOver next)
        : stage_(stage),
          next_(std::move(next)),
          lair_(next_.outcome.game.arena->now(next_.outcome.world)),
          boss_(boss_of(lair_)) {}

    [[nodiscard]] std::string name() const override { return "Surfacing"; }
    [[nodiscard]] Manner manner() const override { return {.animated = true}; }

    Transition handle(const UserInput& input) override {
        // The action button may still be in use.
        const bool goes_on = input.action == Action::confirm || input.action == Action::back || input.clicked();
        return goes_on && age_ >= ticks_per_second ? replace(next_) : stay();
    }

    Transition update(int ticks) override {
        constexpr Ticks fanfare_at = 3 * ticks_per_second;
        if (age_ < fanfare_at && age_ + ticks >= fanfare_at) stage_.sound.play(view::Sound::high_score);
        age_ += ticks;
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        canvas.suit_phones();
        const view::Box room = canvas.bounds();
        draw_garden(canvas, room);
        if (const double dark = 0.96 * (1 - faded_in(1, 3.5)); dark > 0) canvas.fill(room, trench_dark.faded(dark));
        draw_sinking_boss(canvas, room);
        draw_bubbles(canvas, room);
        draw_procession(canvas, room);
        draw_words(canvas, room);
    }

private:
    // From 0 to 1 between these seconds, gently at both ends.
    [[nodiscard]] double between(double from, double to) const {
        const double share =
            std::clamp(((static_cast<double>(age_) / ticks_per_second) - from) / (to - from), 0.0, 1.0);
        return share * share * (3 - (2 * share));
    }

    [[nodiscard]] double faded_in(double from, double to) const {
        return stage_.settings().no_flashing ? 1 : between(from, to);
    }

    void draw_sinking_boss(view::Canvas& canvas, view::Box room) const {
        const double sunk = between(0.2, 2.8);
        if (!boss_ || sunk >= 1) return;
        const view::Spot spot{room.centre().x + (canvas.is_narrow() ? 70 : 170) + (12 * std::sin(age_ / 14.0)),
                              room.centre().y + (sunk * ((room.height / 2) + 100))};
        view::draw_boss(canvas, view::Box::around(spot, 192, 192), *boss_,
                        {.faces_left = true, .wounds = lair_.rules().boss_hits, .shine = 1 - sunk});
        canvas.sprite(view::sprites::dizzy[age_ / 8], view::Box::around({spot.x, spot.y - 70}, 96, 96));
    }

    void draw_garden(view::Canvas& canvas, view::Box room) {
        const view::MazeLayout layout = view::layout_covering(canvas, room, 20);
        view::ReefPlan plan = view::seabed_plan(layout, 2);
        const int ground = plan.height() - 3;
        const int heads = canvas.is_narrow() ? 4 : 6;
        int planted = 0;
        const auto plant = [&](view::PlanRows head) {
            view::add_to_plan(plan, {planted++ * (plan.width() - 4) / (heads - 1), ground}, head);
        };
        plant({"A", "A A", "AAA", "AA A", "AAAA", "AAA", "AAA"});
        plant({" B", "BB B", "BBBB", " BB"});
        if (!canvas.is_narrow()) {
            plant({"C C", "CCCC", "CCCC"});
            plant({"  D", "D DD", "DDDD"});
        }
        plant({"E", "E E", "EEEE", " EEE", " EE"});
        plant({"   F", " F F", " FFF", "F FF", "FFFF", " FFF"});
        garden_.draw(canvas, room, layout, plan);
        garden_.stir(canvas, room, layout, Zone::shallows, age_);
    }

    void draw_bubbles(view::Canvas& canvas, view::Box room) const {
        constexpr int count = 22;
        for (int bubble = 0; bubble < count; ++bubble) {
            const double side = 16 * (1 + (bubble % 3));
            const double risen = std::fmod((bubble * 97) + (age_ * side / 40), room.height + 60);
            const double across = std::fmod(bubble * 0.618, 1) * room.width;
            const view::Spot spot{room.x + across + (5 * std::sin(risen / 30)), room.bottom() + 30 - risen};
            canvas.sprite(view::sprites::bubble[0], view::Box::around(spot, side, side), platform::white.faded(0.45));
        }
    }

    // The sub, with every treasure threaded on its wake.
    void draw_procession(view::Canvas& canvas, view::Box room) const {
        constexpr int links = (2 * static_cast<int>(treasure_names.size())) + 1;
        const double arrived = between(0, 4);
        // In a narrow window the wake hangs in a curve below the sub.
        const bool hangs = canvas.is_narrow();
        const view::Spot front =
            hangs ? view::Spot{room.centre().x + 20 + (60 * arrived),
                               std::max(room.centre().y - 110, 240.0) + (150 * (1 - arrived))}
                  : view::Spot{room.centre().x - 110 + (310 * arrived), room.centre().y + 50 - (24 * arrived)};
        const auto spot_of = [&](int link) {
            const double behind = link == 0 ? 0 : 36 + (link * 25);
            const double sway = (6 + link) * std::sin((behind / 60) - (age_ / 20.0));
            if (!hangs) return view::Spot{front.x - behind, front.y + (behind * 0.5 * (1 - arrived)) + sway};
            constexpr double radius = 135;
            return view::Spot{
                front.x - std::min(behind, 70.0) - (radius * std::sin(std::max(behind - 70, 0.0) / radius)),
                front.y + (radius * (1 - std::cos(std::max(behind - 70, 0.0) / radius))) + (sway / 2)};
        };
        for (int link = 0; link < links; ++link) canvas.line(spot_of(link), spot_of(link + 1), wake_light, 2);
        for (int link = links; link > 0; --link) {
            const auto treasure = static_cast<Treasure>((links - link) / 2);
            if (link % 2 == 1) canvas.glow(spot_of(link), 24, wake_light.faded(0.4));
            canvas.sprite(link % 2 == 1 ? view::sprites::bead[0] : view::sprites::treasure(treasure),
                          view::Box::around(spot_of(link), 32, 32));
        }
        const view::Spot sub = spot_of(0);
        canvas.beam({sub.x + 34, sub.y - 50, 170, 100}, Direction::right, wake_light.faded(0.7));
        view::draw_sub(canvas, view::Box::around({sub.x, sub.y - 8}, 96, 96),
                       {.propeller = view::sprites::propeller_at(age_ / 3)});
    }

    void draw_words(view::Canvas& canvas, view::Box room) {
        const view::Palette& colours = canvas.colours();
        const auto say = [&](const std::string& text, double height, double size, view::Rgba colour, double strength) {
            const view::Box line = room.cut_top(height);
            view::TextStyle style = fitted(canvas, text, line.width,
                                           heading_text(size, trench_dark.faded(0.7 * strength), view::Align::centre));
            canvas.text(text, line.moved(0, style.size / 8), style);
            style.colour = colour.faded(strength);
            canvas.text(text, line, style);
        };
        room.cut_top(lacks_height(canvas) ? 16 : 44);
        say(boss_ ? capitals(info(*boss_).title) + " IS BEATEN!" : "YOU WIN!", 48, 32, colours.warning,
            faded_in(0, 0.6));
        say(fmt::format("All {} reefs are in bloom", reef_count(lair_)), 28, 12, colours.text, faded_in(2.4, 3.2));
        const auto counted = static_cast<Score>(static_cast<double>(next_.outcome.world.score) * between(3, 5));
        say(score_text(counted), 52, 24, colours.text, faded_in(2.8, 3.2));
        if (between(4, 5) < 1) return;
        draw_hints(stage_, room.cut_bottom(hints_height + 4), {{Action::confirm, "Go on"}});
    }

    Stage& stage_;
    ToGameOver next_;
    const Arena& lair_;
    std::optional<Species> boss_;
    view::Diorama garden_;
    Ticks age_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_surfacing(Stage& stage, ToGameOver next) {
    return std::make_unique<Surfacing>(stage, std::move(next));
}

}  // namespace pearlwake::scenes
