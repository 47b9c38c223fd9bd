// What opens a level: one line and a moving picture of what is new, and the goals for its stars.
#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "adventure.hpp"

namespace pearlwake::scenes::adventure {
namespace {

constexpr double picture_speed = 0.6;
constexpr Ticks picture_rest = 24;

class Intro final : public Scene {
public:
    Intro(Stage& stage, const store::Folders& folders, Stop stop)
        : stage_(stage), stop_(std::move(stop)), arena_(play::next_game(stop_, folders).arena) {
        if (!stop_.chapter().has_picture()) return;
        picture_.emplace(store::picture_arena(stop_.chapter(), *arena_));
        world_ = opening();
    }

    [[nodiscard]] std::string name() const override { return "Level intro"; }
    [[nodiscard]] Manner manner() const override {
        return {.animated = picture_.has_value() || ration_.is_waiting(), .speed = picture_speed};
    }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back) return go_back(stage_);
        return input.action == Action::confirm || input.clicked() ? replace(play_level(stop_)) : stay();
    }

    Transition update(int ticks) override {
        const std::vector<Input>& script = stop_.chapter().script;
        for (; picture_ && ticks > 0; --ticks) {
            if (world_.now < std::ssize(script) && world_.phase != Phase::finished) {
                const Events events = step(world_, *picture_, script[world_.now]);
                picture_view_.observe(world_, *picture_, events);
            } else if (++ticks_at_end_ > picture_rest) {
                ticks_at_end_ = 0;
                world_ = opening();
            }
        }
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        ration_.begin_frame();
        const view::Palette& colours = canvas.colours();
        const Zone zone = arena_->rules().zone;
        view::Box room =
            draw_page(stage_, arena_->level().name, {{Action::confirm, "Start"}, {Action::back, "Back"}}, zone);
        if (!lacks_height(canvas)) {
            room = room.centred(std::min(room.width, 680.0), std::min(room.height, canvas.is_narrow() ? 660.0 : 460.0))
                       .moved(0, -8);
        }
        draw_shadowed(canvas, fmt::format("LEVEL {} · {}", stop_.level + 1, zone_title(zone)), room.cut_top(14),
                      small_text(colours.info, view::Align::centre));
        room.cut_top(8);
        draw_lesson(canvas, room);

        const bool is_column = canvas.is_narrow() || room.width < 500;
        const double goals_width = picture_ ? room.width / 2 : 276;
        const view::Box goals = is_column ? take_bottom(room, goals_height + 60)
                                          : room.cut_right(goals_width + panel_gap).cut_right(goals_width);
        maze_.draw(canvas, room.inset(2), arena_->level(), zone, ration_);
        draw_frame(canvas, room.inset(2));
        draw_panel(canvas, goals);
        view::Box inside = goals.centred(goals.width - 20, goals_height + 48);
        canvas.text("STARS TO WIN", inside.cut_top(22), heading_text(12, colours.accent, view::Align::centre));
        const store::Best best = stop_.record().best;
        canvas.text(best.score > 0 ? "Best " + score_text(best) : "No score yet", inside.cut_bottom(22),
                    small_text(colours.warning, view::Align::centre));
        draw_goals(canvas, inside, stop_.chapter(), *arena_, stop_.record().stars);
    }

private:
    // Takes its place from the room's top, or from the left of a low one. A pack's level may have no picture, or no
    // words.
    void draw_lesson(view::Canvas& canvas, view::Box& room) {
        const std::string intro = stage_.controls.with_keys(stop_.chapter().intro);
        if (!picture_ && intro.empty()) return;
        const view::TextStyle style =
            heading_text(intro.size() > 130 ? 8 : 12, canvas.colours().text, view::Align::centre);
        const double width = room.width * (lacks_height(canvas) ? 0.56 : 1);
        const double words =
            std::min(canvas.paragraph_height(intro, width - 24, style), canvas.is_narrow() ? 90.0 : 72.0) + 16;
        view::Box panel = lacks_height(canvas) ? take_left(room, width) : take_top(room, (picture_ ? 140 : 0) + words);
        draw_panel(canvas, panel);
        if (picture_) {
            view::GameLook look = stage_.look();
            look.scoreboard = false;
            if (ticks_at_end_ > 0) look.blend = 1;
            picture_view_.draw(canvas, panel.cut_top(panel.height - words).inset(4, 2).moved(0, 2), world_, *picture_,
                               look);
        }
        draw_note(canvas, intro, panel.inset(12, 7), style);
    }

    // One tick in, so that READY! never shows.
    [[nodiscard]] World opening() const {
        World world = new_game(*picture_, 0);
        step(world, *picture_, Input{});
        return world;
    }

    Stage& stage_;
    Stop stop_;
    std::shared_ptr<const Arena> arena_;
    view::MazeView maze_;
    view::Ration ration_;
    std::optional<Arena> picture_;
    World world_;
    view::GameView picture_view_;
    Ticks ticks_at_end_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_intro(Stage& stage, const store::Folders& folders, Stop stop) {
    return std::make_unique<Intro>(stage, folders, std::move(stop));
}

}  // namespace pearlwake::scenes::adventure
