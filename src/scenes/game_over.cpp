// The end of a game, lost or won: the reef as it was left, the score, a name for it, the top ten, and what next.
#include <fmt/format.h>
#include <algorithm>

#include "pearlwake/online/score_sender.hpp"
#include "pearlwake/scenes/playing/depth.hpp"
#include "pearlwake/scenes/playing/standing.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/ui/widgets/text_entry.hpp"
#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/maze_view.hpp"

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
        view::Box room = canvas.bounds();
        draw_backdrop(stage_, reef().rules().zone);
        canvas.fill(room, canvas.colours().background.faded(0.5));
        const view::Box hints = room.cut_bottom(hints_height + 4);
        room = room.centred(std::min(room.width - 32, 820.0), std::min(room.height, 480.0));
        draw_result(canvas, room.cut_top(80));
        room.cut_bottom(4);
        if (entry_) {
            entry_->draw_hints(hints, "Skip");
            return draw_name_entry(canvas, room);
        }
        draw_hints(stage_, hints, {{Action::confirm, "Choose"}, {Action::back, "Leave"}});
        draw_table_and_menu(canvas, room.cut_right(std::clamp(room.width * 0.36, 250.0, 290.0)));
        room.cut_right(16);
        draw_story(canvas, room);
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

    [[nodiscard]] const Arena& reef() const { return outcome_.game.arena->now(outcome_.world); }
    [[nodiscard]] bool is_dive() const { return reef().dive() != nullptr; }

    [[nodiscard]] std::string whereabouts() const {
        if (is_dive()) {
            return fmt::format("{} · Seed {}", depth_text(outcome_.world, reef()), outcome_.game.setup.seed);
        }
        return fmt::format("{} · Level {} · {}", outcome_.summary.maze_name, outcome_.world.level,
                           outcome_.summary.rules_name);
    }

    [[nodiscard]] std::string verdict() const {
        const std::string label = store::label_of(outcome_.summary);
        if (!is_ranked()) return "Unranked · " + label;
        const std::string text = is_record() ? "A new best!" : "Best: " + score_text(outcome_.score_to_beat);
        return label.empty() ? text : text + " · " + label;
    }

    void draw_result(view::Canvas& canvas, view::Box box) const {
        const view::Palette& colours = canvas.colours();
        box.cut_top(16);
        view::Box line = box.cut_top(32);
        view::Box below = box.cut_top(18);
        canvas.text(capitals(heading()), line, heading_text(24, outcome_.world.won ? colours.good : colours.accent));
        line.cut_right(
            canvas.text(score_text(outcome_.world.score), line, heading_text(24, colours.text, view::Align::right)));
        if (is_record()) canvas.sprite(view::sprites::trophy[0], line.cut_right(48).centred(32, 32));
        const view::Rgba ink = is_record() ? colours.warning : colours.dim_text;
        below.cut_right(canvas.text(verdict(), below, heading_text(8, ink, view::Align::right)) + 16);
        canvas.text(whereabouts(), below, heading_text(8, colours.dim_text));
    }

    // The reef as the player left it, with the sub where it ended.
    void draw_reef(view::Canvas& canvas, view::Box box) {
        const view::MazeLayout layout = reef_view_.draw(canvas, box, outcome_.world, reef());
        const view::Canvas::Clip clip(canvas, box);
        for (const ActorId sub : outcome_.world.subs()) {
            const view::Spot spot = layout.spot_of(outcome_.world.motion[sub].at);
            view::draw_sub(canvas, view::Box::around(spot, 1.5 * layout.cell, 1.5 * layout.cell));
        }
        canvas.outline(box, canvas.colours().border.faded(0.7), 1);
    }

    void draw_story(view::Canvas& canvas, view::Box box) {
        const World& world = outcome_.world;
        const double carried = is_dive() ? fittings_height(canvas, box.width, world, reef()) : 0;
        const double gauge = is_dive() ? depth_gauge_height + 8 : 0;
        const double picture = (box.width * reef().height() / reef().width()) + 24;
        box = box.centred(box.width, std::min(box.height, picture + 10 + figures_height + gauge + carried));
        if (is_dive()) {
            draw_fittings(canvas, box.cut_bottom(carried), world, reef());
            draw_depth_gauge(canvas, box.cut_bottom(gauge).moved(0, 2), reef(), world.level);
        }
        draw_figures(canvas, box.cut_bottom(figures_height), world, reef().rules());
        box.cut_bottom(10);
        draw_reef(canvas, box);
    }

    void draw_name_entry(view::Canvas& canvas, view::Box room) {
        const view::Palette& colours = canvas.colours();
        draw_reef(canvas, room);
        const view::Box panel = room.centred(440, TextEntry::height + 64);
        canvas.fill(panel, colours.panel, 10);
        canvas.outline(panel, colours.border, 2, 10);
        view::Box inside = panel.inset(16, 12);
        const std::string prompt = place() > 0 ? fmt::format("NUMBER {}! YOUR NAME?", place()) : "YOUR NAME?";
        canvas.text(prompt, inside.cut_top(32), heading_text(16, colours.info, view::Align::centre));
        entry_->draw(canvas, inside.moved(0, 8));
    }

    // The table is only as long as it has games, and the menu follows it.
    void draw_table_and_menu(view::Canvas& canvas, view::Box box) {
        constexpr double title_height = 30;
        constexpr double gap = 12;
        const auto rows = static_cast<double>(best_.size());
        const double row_height = std::min((box.height - menu_.height() - title_height - (2 * gap)) / top_ten, 26.0);
        const double table_height = best_.empty() ? 0 : title_height + (rows * row_height) + (2 * gap);
        box = box.centred(box.width, table_height + menu_.height());
        menu_.draw(canvas, box.cut_bottom(menu_.height()));
        if (best_.empty()) return;
        box.cut_bottom(gap);
        draw_panel(canvas, box);
        box = box.inset(8, 4);
        canvas.text(is_dive() ? "BEST DIVES" : "BEST GAMES", box.cut_top(title_height),
                    heading_text(12, canvas.colours().info, view::Align::centre));
        for (int rank = 1; rank <= std::ssize(best_); ++rank) draw_row(canvas, box.cut_top(row_height), rank);
    }

    void draw_row(view::Canvas& canvas, view::Box row, int rank) const {
        const view::Palette& colours = canvas.colours();
        const store::GameSummary& game = best_[rank - 1];
        const view::Rgba ink = rank == place() ? colours.accent : colours.text;
        if (rank == place()) canvas.fill(row, colours.selection, 5);
        canvas.text(std::to_string(rank), row.cut_left(22), heading_text(8, colours.dim_text, view::Align::right));
        row = row.inset(8, 0);
        row.cut_right(canvas.text(score_text(game.score), row, heading_text(8, ink, view::Align::right)) + 8);
        if (game.speed_percent < 100) {
            const std::string speed = fmt::format("{}%", game.speed_percent);
            row.cut_right(canvas.text(speed, row, heading_text(8, colours.warning, view::Align::right)) + 8);
        }
        canvas.text(game.name.empty() ? "---" : game.name, row, heading_text(8, ink));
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
    view::MazeView reef_view_;
};

}  // namespace

std::unique_ptr<Scene> ToGameOver::open(Services& services) const {
    return std::make_unique<GameOverScene>(services.stage, services.preferences, services.games, services.sender,
                                           *this);
}

}  // namespace pearlwake::scenes
