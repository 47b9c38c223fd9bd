// The end of a game, lost or won: the score, a name for it, the top ten, and what next.
#include <fmt/format.h>
#include <algorithm>

#include "pearlwake/online/score_sender.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/ui/widgets/text_entry.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::scenes {
namespace {

constexpr int top_ten = 10;

class GameOverScene final : public Scene {
public:
    GameOverScene(Stage& stage, Preferences& preferences, store::Games& games, online::ScoreSender& sender,
                  ToGameOver request)
        : stage_(stage),
          preferences_(preferences),
          games_(games),
          sender_(sender),
          outcome_(std::move(request.outcome)),
          again_(std::move(request.again)),
          best_(games.top(outcome_.summary.table, top_ten)),
          menu_(stage,
                {button("Play again", [this] { return replace(again_); }),
                 button("Watch replay", [this] { return push(ToReplay{outcome_.replay, outcome_.summary.name}); }),
                 button(again_.leave_label, back)}) {
        if (is_ranked() && (place() > 0 || is_daily())) {
            entry_.emplace(stage, stage.settings().player_name, store::max_name_characters);
        } else {
            sign("");
        }
        if (is_record() && !outcome_.world.won) stage.sound.play(view::Sound::high_score);
    }
    ~GameOverScene() override {
        if (entry_) games_.set_name(outcome_.summary.id, entry_->text());
    }

    [[nodiscard]] std::string name() const override { return entry_ ? "Your name" : std::string(heading()); }
    [[nodiscard]] Manner manner() const override { return {.typing = entry_.has_value()}; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::restart) {
            if (entry_) sign(entry_->text());
            return replace(again_);
        }
        if (!entry_) return input.action == Action::back ? go_back(stage_) : menu_.handle(input);
        const TextEntry::Result result = entry_->handle(input);
        if (result != TextEntry::Result::editing) sign(result == TextEntry::Result::done ? entry_->text() : "");
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        const Hint choose{Action::confirm, "Choose"};
        const Hint leave{Action::back, "Leave"};
        view::Box room = entry_ ? draw_page(stage_, heading(), {}) : draw_page(stage_, heading(), {choose, leave});
        room = room.centred(std::min(room.width, 560.0), std::min(room.height, 580.0));
        const double roominess = std::clamp(room.height / 376, 1.0, 1.5);
        if (entry_) return draw_name_entry(canvas, room, roominess);

        draw_score(canvas, room.cut_top(roominess > 1.2 ? 104 : 62));
        menu_.draw(canvas, room.cut_bottom(3 * 26).centred(300, 3 * 26), 26);
        room.cut_bottom(10 * roominess);
        draw_top_ten(canvas, room);
    }

private:
    [[nodiscard]] std::string_view heading() const { return outcome_.world.won ? "You win!" : "Game over"; }
    [[nodiscard]] bool is_ranked() const { return outcome_.summary.standing == store::Standing::ranked; }
    [[nodiscard]] bool is_daily() const { return std::holds_alternative<play::DailyGame>(again_.mode); }
    [[nodiscard]] bool is_record() const { return is_ranked() && outcome_.world.score > outcome_.score_to_beat; }
    // From 1; 0 outside the top ten.
    [[nodiscard]] int place() const {
        const auto own = std::ranges::find(best_, outcome_.summary.id, &store::GameSummary::id);
        return own == best_.end() ? 0 : static_cast<int>(own - best_.begin()) + 1;
    }

    void sign(const std::string& name) {
        entry_.reset();
        if (!name.empty()) {
            outcome_.summary.name = name;
            games_.set_name(outcome_.summary.id, name);
            preferences_.change_setting(&store::Settings::player_name, name);
            if (place() > 0) best_[place() - 1].name = name;
        }
        if (is_daily()) sender_.send_best();
    }

    [[nodiscard]] std::string verdict() const {
        const World& world = outcome_.world;
        const int seconds = world.ticks_played / ticks_per_second;
        const std::string label = store::label_of(outcome_.summary);
        return fmt::format("{}Level {}  ·  {}:{:02} played  ·  {} {} caught{}{}", is_record() ? "A new best!  ·  " : "",
                           world.level, seconds / 60, seconds % 60, world.hunters_caught,
                           world.hunters_caught == 1 ? "hunter" : "hunters", label.empty() ? "" : "  ·  ", label);
    }

    void draw_score(view::Canvas& canvas, view::Box box) const {
        const view::Palette& colours = canvas.colours();
        const double size = box.height > 80 ? 32 : 24;
        box = box.centred(box.width, size + 32).moved(0, -4);
        const view::Box line = box.cut_top(size + 8);
        const double width =
            canvas.text(score_text(outcome_.world.score), line, heading_text(size, colours.text, view::Align::centre));
        draw_onlookers(canvas, line.centred(width + size, line.height));
        canvas.text(verdict(), box, body_text(14, is_record() ? colours.good : colours.dim_text, view::Align::centre));
    }

    // On both sides of the score: a cup for a win or a record, and the hunters, who gloat or hide.
    void draw_onlookers(view::Canvas& canvas, view::Box score) const {
        const double side = score.height;
        const bool has_cup = is_record() || outcome_.world.won;
        const auto beat = static_cast<int>(stage_.now.time_since_epoch() / std::chrono::milliseconds(200) % 4);
        for (const int way : {-1, 1}) {
            const auto seat = [&](int number) {
                const double distance = (score.width / 2) + (side * 1.2 * (number + 0.5));
                return view::Box::around({score.centre().x + (way * distance), score.centre().y}, side, side);
            };
            if (has_cup) canvas.sprite(view::sprites::trophy[0], seat(0));
            for (int hunter = 0; hunter < 2; ++hunter) {
                const view::Box box = seat(has_cup ? hunter + 1 : hunter);
                if (outcome_.world.won) {
                    canvas.sprite(view::sprites::hiding[beat + hunter], box);
                } else {
                    view::draw_hunter(canvas, box, static_cast<Species>(hunter + way + 1),
                                      way < 0 ? Direction::right : Direction::left, beat,
                                      stage_.settings().hunter_marks);
                }
            }
        }
    }

    void draw_name_entry(view::Canvas& canvas, view::Box room, double roominess) {
        room = room.centred(room.width, std::min(room.height, 440.0));
        draw_score(canvas, room.cut_top(90 * roominess));
        const view::Box panel = room.cut_top(TextEntry::height + 84).inset(20, 0);
        draw_panel(canvas, panel);
        view::Box inside = panel.inset(20, 16);
        const std::string prompt = place() > 0 ? fmt::format("NUMBER {}! YOUR NAME?", place()) : "YOUR NAME?";
        canvas.text(prompt, inside.cut_top(36), heading_text(16, canvas.colours().info, view::Align::centre));
        entry_->draw(canvas, inside.moved(0, 12));
        entry_->draw_hints(canvas.bounds().cut_bottom(hints_height + 4), "Skip");
    }

    void draw_top_ten(view::Canvas& canvas, view::Box box) const {
        const view::Palette& colours = canvas.colours();
        draw_panel(canvas, box);
        box = box.inset(10, 8);
        const double row_height = box.height / (top_ten + 1);
        canvas.text(fmt::format("Top ten on {}  ·  Rules: {}", outcome_.summary.maze_name, outcome_.summary.rules_name),
                    box.cut_top(row_height), body_text(13, colours.dim_text, view::Align::centre));
        for (int rank = 1; rank <= top_ten; ++rank) {
            view::Box row = box.cut_top(row_height);
            const bool is_filled = rank <= std::ssize(best_);
            const view::Rgba plain = is_filled ? colours.text : colours.dim_text.faded(0.5);
            const view::Rgba colour = rank == place() ? colours.accent : plain;
            if (rank == place()) canvas.fill(row, colours.selection, 5);
            canvas.text(std::to_string(rank), row.cut_left(36), heading_text(12, colour, view::Align::right));
            row = row.inset(14, 0);
            if (!is_filled) continue;
            const store::GameSummary& game = best_[rank - 1];
            canvas.text(score_text(game.score), row.cut_right(136), heading_text(12, colour, view::Align::right));
            canvas.text(game.name.empty() ? "---" : game.name, row.cut_left(200), heading_text(12, colour));
            const std::string label = store::label_of(game);
            canvas.text(fmt::format("level {}{}{}", game.level, label.empty() ? "" : ", ", label), row,
                        body_text(13, label.empty() ? colours.dim_text : colours.warning, view::Align::right));
        }
    }

    Stage& stage_;
    Preferences& preferences_;
    store::Games& games_;
    online::ScoreSender& sender_;
    Outcome outcome_;
    ToPlay again_;
    std::vector<store::GameSummary> best_;
    Menu menu_;
    std::optional<TextEntry> entry_;
};

}  // namespace

std::unique_ptr<Scene> ToGameOver::open(Services& services) const {
    return std::make_unique<GameOverScene>(services.stage, services.preferences, services.games, services.sender,
                                           *this);
}

}  // namespace pearlwake::scenes
