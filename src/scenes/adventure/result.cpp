// After a level: the stars that this game earned, one by one, and where to go next.
#include <algorithm>

#include "adventure.hpp"
#include "pearlwake/scenes/services.hpp"

namespace pearlwake::scenes::adventure {
namespace {

constexpr Ticks star_interval = 24;

class Result final : public Scene {
public:
    Result(Stage& stage, const store::Folders& folders, Stop stop, const Outcome& outcome)
        : stage_(stage),
          folders_(folders),
          stop_(std::move(stop)),
          arena_(outcome.game.arena),
          world_(outcome.world),
          best_before_(outcome.score_to_beat),
          earned_(store::stars_earned(stop_.chapter(), outcome.world)),
          menu_(stage) {
        // Again, for a game that was continued after a crash in its last moments.
        stop_.progress->add_game(stop_.level, outcome.world, outcome.summary.speed_percent);
        std::vector<MenuItem> items;
        if (won()) items.push_back(button(stop_.is_last() ? "The end" : "Next level", [this] { return go_on(); }));
        items.push_back(button(won() ? "Play again" : "Try again", [this] { return replace(play_level(stop_)); }));
        items.push_back(button("Leave", [] { return back(); }));
        menu_.set_items(std::move(items));
    }

    [[nodiscard]] std::string name() const override { return won() ? "Level cleared" : "Level lost"; }
    [[nodiscard]] Manner manner() const override { return {.animated = shown_ != earned_}; }

    Transition handle(const UserInput& input) override {
        return input.action == Action::back ? go_back(stage_) : menu_.handle(input);
    }

    Transition update(int ticks) override {
        wait_ -= ticks;
        for (std::size_t star = 0; star < earned_.size() && wait_ <= 0; ++star) {
            if (shown_[star] == earned_[star]) continue;
            shown_.set(star);
            stage_.sound.play(view::Sound::star);
            wait_ = star_interval;
        }
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        view::Box room = draw_page(stage_, won() ? "CLEARED!" : "GAME OVER",
                                   {{Action::confirm, "Choose"}, {Action::back, "Leave"}}, arena_->rules().zone);
        view::Box picture;
        view::Box choices;
        if (canvas.is_narrow()) {
            choices = take_bottom(room, std::max(menu_.height(), 32.0 * menu_.count()) + 16);
            picture = take_top(room, std::min(room.width * 0.68, room.height - 250));
        } else {
            room = room.centred(room.width, std::min(room.height, 364.0));
            picture = take_left(room, room.width - 284);
            choices =
                take_bottom(picture, std::max((32.0 * menu_.count()) + 16, picture.height - (picture.width * 0.68)));
        }
        draw_panel(canvas, choices);
        menu_.draw_filling(canvas, choices.inset(8, 7));
        reef_.draw(canvas, picture.inset(2), world_, *arena_);
        draw_frame(canvas, picture.inset(2));
        draw_earnings(canvas, room);
    }

private:
    void draw_earnings(view::Canvas& canvas, view::Box room) const {
        const view::Palette& colours = canvas.colours();
        draw_panel(canvas, room);
        room = room.centred(room.width - 20, std::min(room.height - 12, 310.0));
        canvas.text(capitals(arena_->level().name), room.cut_top(28),
                    heading_text(12, colours.info, view::Align::centre));
        const double stars = std::min(room.height - 64 - goals_height, 96.0);
        draw_stars(canvas, room.cut_top(stars).inset(0, stars / 6), stop_.chapter(), shown_);
        canvas.text(score_text(world_.score), room.cut_top(40), heading_text(24, colours.text, view::Align::centre));
        const store::Best best = stop_.record().best;
        const bool is_record = world_.score == best.score && world_.score > best_before_ && (won() || best_before_ > 0);
        canvas.text((is_record ? "Your best yet: " : "Best ") + score_text(best), room.cut_top(24),
                    small_text(is_record ? colours.good : colours.dim_text, view::Align::centre));
        draw_goals(canvas, room, stop_.chapter(), *arena_, shown_);
    }

    [[nodiscard]] bool won() const { return earned_[0]; }

    Transition go_on() {
        if (stop_.is_last()) return replace(make_ending(stage_, stop_.progress));
        return replace(make_intro(stage_, folders_, {stop_.progress, stop_.level + 1}));
    }

    Stage& stage_;
    const store::Folders& folders_;
    Stop stop_;
    std::shared_ptr<const Arena> arena_;
    World world_;
    view::MazeView reef_;
    Score best_before_;
    store::Stars earned_;
    store::Stars shown_;
    Ticks wait_ = star_interval;
    Menu menu_;
};

}  // namespace
}  // namespace pearlwake::scenes::adventure

namespace pearlwake::scenes {

std::unique_ptr<Scene> ToLevelResult::open(Services& services) const {
    return std::make_unique<adventure::Result>(services.stage, services.folders, level, outcome);
}

}  // namespace pearlwake::scenes
