// What opens a level: one line and a moving picture of what is new, and the goals for its stars.
#include <fmt/format.h>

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
    [[nodiscard]] Manner manner() const override { return {.animated = picture_.has_value(), .speed = picture_speed}; }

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
        const view::Palette& colours = canvas.colours();
        view::Box room = draw_page(stage_, fmt::format("LEVEL {}", stop_.level + 1),
                                   {{Action::confirm, "Start"}, {Action::back, "Back"}});
        room = room.centred(room.width, std::min(room.height, 660.0));
        const bool is_tall = room.height > 540;
        canvas.text(arena_->level().name, room.cut_top(is_tall ? 52 : 32),
                    heading_text(24, colours.text, view::Align::centre));

        view::GameLook look = stage_.look();
        look.scoreboard = false;
        if (ticks_at_end_ > 0) look.blend = 1;
        if (picture_)
            picture_view_.draw(canvas, room.cut_top(is_tall ? 170 : 140).inset(0, 4), world_, *picture_, look);
        if (const std::string& intro = stop_.chapter().intro; !intro.empty()) {
            canvas.paragraph(intro, room.cut_top(is_tall ? 70 : 54).inset(8, 3),
                             body_text(17, colours.text, view::Align::centre));
        }

        view::Box goals;
        if (is_tall || !picture_) {
            goals = room.cut_bottom(goals_height + 16);
        } else {
            room = room.centred(460, room.height);
            goals = room.cut_right(250);
        }
        maze_.draw(canvas, room, arena_->level());
        draw_goals(canvas, goals, stop_.chapter(), *arena_, stop_.record().stars);
    }

private:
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
