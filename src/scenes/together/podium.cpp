// The end of Rivals or Hunt: who won, and how each player did.
#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "pearlwake/game/company.hpp"
#include "pearlwake/scenes/helms.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/players.hpp"

namespace pearlwake::scenes::together {
namespace {

class PodiumScene final : public Scene {
public:
    PodiumScene(Stage& stage, store::Games& games, ToPodium request)
        : stage_(stage),
          games_(games),
          outcome_(std::move(request.outcome)),
          again_(std::move(request.again)),
          winner_(leading_player(outcome_.world)),
          computers_(computer_seats(outcome_.game.setup)),
          menu_(stage) {
        std::vector<MenuItem> items{button("Play again", [this] { return replace(again_); })};
        const std::vector<store::GameSummary> best = games.top(outcome_.summary.table);
        if (const auto own = std::ranges::find(best, outcome_.summary.id, &store::GameSummary::id); own != best.end()) {
            items.push_back(button(fmt::format("Sign number {}", own - best.begin() + 1), [this] { return sign(); }));
        }
        items.push_back(
            button("Watch replay", [this] { return push(ToReplay{outcome_.replay, outcome_.summary.name}); }));
        items.push_back(button(again_.leave_label, back));
        menu_.set_items(std::move(items));
    }

    [[nodiscard]] std::string name() const override {
        return winner_ ? fmt::format("Player {} wins!", *winner_ + 1) : "A draw";
    }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::restart) return replace(again_);
        return input.action == Action::back ? go_back(stage_) : menu_.handle(input);
    }

    void draw(view::Canvas& canvas) override {
        view::Box room = draw_page(stage_, name(), {{Action::confirm, "Choose"}, {Action::back, "Leave"}});
        room = room.centred(room.width, std::min(room.height, canvas.is_narrow() ? 560.0 : 400.0));
        canvas.text(fmt::format("{}  ·  {}", outcome_.summary.maze_name, store::label_of(outcome_.summary)),
                    room.cut_top(18), body_text(14, canvas.colours().text, view::Align::centre));
        const double menu_height = (menu_.count() * (canvas.is_narrow() ? 40 : lacks_height(canvas) ? 44 : 26)) + 12;
        const view::Box choices =
            lacks_height(canvas) ? room.cut_right(270).cut_right(270 - panel_gap).cut_bottom(menu_height)
                                 : take_bottom(room, menu_height).centred(std::min(room.width, 340.0), menu_height);
        draw_panel(canvas, choices);
        menu_.draw_filling(canvas, choices.inset(6));
        const int players = outcome_.world.seats.players;
        const double width = std::min(room.width / players, 170.0);
        room = room.centred(width * players, room.height);
        for (int player = 0; player < players; ++player) draw_player(canvas, room.cut_left(width).inset(2, 0), player);
    }

private:
    Transition sign() {
        const auto take = [this](const std::string& name) {
            outcome_.summary.name = name;
            games_.set_name(outcome_.summary.id, name);
            return stay();
        };
        return push(text_dialog(stage_, "Your name", outcome_.summary.name, store::max_name_characters, take));
    }

    [[nodiscard]] int players_ahead_of(int player) const {
        const World& world = outcome_.world;
        const auto merit = [&](int one) {
            return std::tuple(one == winner_, world.rounds_won[one], world.scores[one]);
        };
        int ahead = 0;
        for (int other = 0; other < world.seats.players; ++other) ahead += merit(other) > merit(player) ? 1 : 0;
        return ahead;
    }

    // The sub rests on a step, which is the higher the better its player did.
    void draw_player(view::Canvas& canvas, view::Box column, int player) const {
        constexpr double lowest_step = 88;
        constexpr double badge_height = 48;
        constexpr double trophy_height = 44;
        const World& world = outcome_.world;
        const view::Palette& colours = canvas.colours();
        const view::Rgba colour = view::player_colour(player);
        const double rise = (column.height - badge_height - trophy_height - lowest_step) / (world.seats.players - 1);
        view::Box box = column.cut_bottom(lowest_step + (rise * (world.seats.players - 1 - players_ahead_of(player))));
        view::draw_player_badge(canvas, column.cut_bottom(badge_height), player);
        if (player == winner_) canvas.sprite(view::sprites::trophy[0], column.cut_bottom(trophy_height));
        draw_panel(canvas, box);
        canvas.fill(box, colour.faded(0.14), 8);
        canvas.fill(box.cut_top(6), colour, 3);
        box = box.inset(3, 2).cut_top(lowest_step - 10);
        const auto say = [&](const std::string& text, double size, view::Rgba ink) {
            canvas.text(text, box.cut_top(24),
                        fitted(canvas, text, box.width, heading_text(size, ink, view::Align::centre)));
        };
        say(fmt::format("Player {}", player + 1), 12, colour);
        say(score_text(world.scores[player]), 16, colours.text);
        const int rounds = world.rounds_won[player];
        std::string note =
            world.seats.rules().is_race ? fmt::format("{} round{}", rounds, rounds == 1 ? "" : "s") : "as the sub";
        if (computers_[player]) note += ", computer";
        draw_note(canvas, note, box, body_text(12, colours.dim_text, view::Align::centre));
    }

    Stage& stage_;
    store::Games& games_;
    Outcome outcome_;
    ToPlay again_;
    std::optional<int> winner_;
    std::vector<bool> computers_;
    Menu menu_;
};

}  // namespace
}  // namespace pearlwake::scenes::together

namespace pearlwake::scenes {

std::unique_ptr<Scene> ToPodium::open(Services& services) const {
    return std::make_unique<together::PodiumScene>(services.stage, services.games, *this);
}

}  // namespace pearlwake::scenes
