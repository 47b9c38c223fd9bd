// The end of Rivals or Hunt: who won, and how each player did.
#include <fmt/format.h>

#include <algorithm>
#include <string>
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
        room = room.centred(room.width, std::min(room.height, 400.0));
        canvas.text(fmt::format("{}  ·  {}", outcome_.summary.maze_name, store::label_of(outcome_.summary)),
                    room.cut_top(26), body_text(14, canvas.colours().dim_text, view::Align::centre));
        menu_.draw(canvas, room.cut_bottom(menu_.height()).centred(300, menu_.height()));
        room.cut_bottom(12);
        const int players = outcome_.world.seats.players;
        const double width = room.width / max_players;
        room = room.centred(width * players, room.height);
        for (int player = 0; player < players; ++player) draw_player(canvas, room.cut_left(width).inset(5, 0), player);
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

    void draw_player(view::Canvas& canvas, view::Box box, int player) const {
        const World& world = outcome_.world;
        const view::Palette& colours = canvas.colours();
        const view::Rgba colour = view::player_colour(player);
        const view::Box above = box.cut_top(52);
        if (player == winner_) canvas.sprite(view::sprites::trophy[0], above.centred(48, 48));
        draw_panel(canvas, box);
        if (player == winner_) canvas.outline(box, colour, 2, 8);
        box = box.centred(box.width - 12, 130);
        canvas.text(fmt::format("Player {}", player + 1), box.cut_top(20),
                    heading_text(12, colour, view::Align::centre));
        view::draw_player_badge(canvas, box.cut_top(56), player);
        canvas.text(score_text(world.scores[player]), box.cut_top(28),
                    heading_text(16, colours.text, view::Align::centre));
        const int rounds = world.rounds_won[player];
        std::string note =
            world.seats.rules().is_race ? fmt::format("{} round{}", rounds, rounds == 1 ? "" : "s") : "as the sub";
        if (computers_[player]) note += ", computer";
        canvas.text(note, box, body_text(13, colours.dim_text, view::Align::centre));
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
