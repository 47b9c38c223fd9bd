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
constexpr double story_margin = 8;
constexpr double table_title_height = 30;
constexpr double table_gap = 12;
constexpr double prompt_height = 36;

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
        canvas.suit_phones();
        view::Box room = canvas.bounds();
        draw_backdrop(stage_, reef().rules().zone);
        canvas.fill(room, canvas.colours().background.faded(0.5));
        const view::Box hints = room.cut_bottom(hints_height + 4);
        if (entry_) {
            entry_->draw_hints(hints, "Skip");
        } else {
            draw_hints(stage_, hints, {{Action::confirm, "Choose"}, {Action::back, "Leave"}});
        }
        canvas.is_narrow() ? draw_in_a_column(canvas, room.inset(10, 0)) : draw_side_by_side(canvas, room);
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

    void draw_side_by_side(view::Canvas& canvas, view::Box room) {
        room = room.centred(std::min(room.width - 32, 820.0), room.height);
        const double column = std::clamp(room.width * 0.36, 276.0, 290.0);
        const double story = story_height(canvas, room.width - column - 12);
        const double body = story >= 280 ? story : name_entry_height(column);
        room = room.centred(room.width, std::min(room.height, body + 70));
        room.cut_top(4);
        draw_result(canvas, room.cut_top(58));
        room.cut_bottom(8);
        draw_what_next(canvas, room.cut_right(column));
        room.cut_right(12);
        draw_story(canvas, room);
    }

    void draw_in_a_column(view::Canvas& canvas, view::Box room) {
        constexpr double result_height = 104;
        const double story = story_height(canvas, room.width);
        const double next = entry_ ? name_entry_height(room.width) : table_height(22) + menu_.height();
        room = room.centred(room.width, std::min(room.height - 16, result_height + story + table_gap + next));
        draw_result(canvas, room.cut_top(result_height));
        draw_what_next(canvas, room.cut_bottom(std::min(next, room.height * 0.6)));
        room.cut_bottom(table_gap);
        draw_story(canvas, room);
    }

    void draw_result(view::Canvas& canvas, view::Box box) const {
        const view::Palette& colours = canvas.colours();
        const view::Align first = canvas.is_narrow() ? view::Align::centre : view::Align::left;
        const view::Align second = canvas.is_narrow() ? view::Align::centre : view::Align::right;
        const view::Box line = box.cut_top(32);
        view::Box below = box.cut_top(18);
        const view::Box score_line = canvas.is_narrow() ? box.cut_top(32) : line;
        canvas.text(capitals(heading()), line,
                    heading_text(24, outcome_.world.won ? colours.good : colours.accent, first));
        const double width =
            canvas.text(score_text(outcome_.world.score), score_line, heading_text(24, colours.text, second));
        if (is_record()) {
            const double left = canvas.is_narrow() ? score_line.centre().x - (width / 2) : score_line.right() - width;
            canvas.sprite(view::sprites::trophy[0], {left - 40, score_line.y, 32, 32});
        }
        const view::TextStyle style = small_text(is_record() ? colours.warning : colours.dim_text, second);
        if (canvas.is_narrow()) {
            canvas.text(verdict(), box.cut_top(14), style);
        } else {
            below.cut_right(canvas.text(verdict(), below, style) + 16);
        }
        canvas.text(whereabouts(), below, small_text(colours.dim_text, first));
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

    // What lies beneath the reef.
    [[nodiscard]] double facts_height(view::Canvas& canvas, double width) const {
        const double of_dive =
            is_dive() ? depth_gauge_height + 8 + fittings_height(canvas, width, outcome_.world, reef()) : 0;
        return story_margin + figures_height + of_dive;
    }

    [[nodiscard]] double story_height(view::Canvas& canvas, double width) const {
        width -= 2 * story_margin;
        return (width * reef().height() / reef().width()) + facts_height(canvas, width) + (2 * story_margin);
    }

    // Where there is no room for both, the reef comes before the facts.
    void draw_story(view::Canvas& canvas, view::Box box) {
        constexpr double least_picture = 72;
        const World& world = outcome_.world;
        box = box.centred(box.width, std::min(box.height, story_height(canvas, box.width)));
        draw_panel(canvas, box);
        box = box.inset(story_margin);
        const double facts_need = facts_height(canvas, box.width);
        if (box.height < facts_need + least_picture) return draw_reef(canvas, box);
        view::Box facts = box.cut_bottom(facts_need);
        draw_reef(canvas, box);
        facts.cut_top(story_margin);
        draw_figures(canvas, facts.cut_top(figures_height), world, reef().rules());
        if (!is_dive()) return;
        draw_depth_gauge(canvas, facts.cut_top(depth_gauge_height + 8).moved(0, 2), reef(), world.level);
        draw_fittings(canvas, facts, world, reef());
    }

    void draw_what_next(view::Canvas& canvas, view::Box box) {
        entry_ ? draw_name_entry(canvas, box) : draw_table_and_menu(canvas, box);
    }

    static double name_entry_height(double width) {
        return prompt_height + TextEntry::height_in(width - (2 * story_margin)) + story_margin;
    }

    void draw_name_entry(view::Canvas& canvas, view::Box box) {
        const view::Palette& colours = canvas.colours();
        box = box.centred(box.width, std::min(box.height, name_entry_height(box.width)));
        canvas.fill(box, colours.panel, 10);
        canvas.outline(box, colours.border, 2, 10);
        const std::string prompt = place() > 0 ? fmt::format("NUMBER {}! YOUR NAME?", place()) : "YOUR NAME?";
        canvas.text(prompt, box.cut_top(prompt_height), heading_text(12, colours.info, view::Align::centre));
        box.cut_bottom(story_margin);
        entry_->draw(canvas, box.inset(story_margin, 0));
    }

    // With the gap beneath it.
    [[nodiscard]] double table_height(double row_height) const {
        return best_.empty() ? 0
                             : table_title_height + (static_cast<double>(best_.size()) * row_height) + (2 * table_gap);
    }

    // The table is only as long as it has games, and the menu follows it.
    void draw_table_and_menu(view::Canvas& canvas, view::Box box) {
        const double rows = std::max(static_cast<double>(best_.size()), 1.0);
        const double row_height = std::min((box.height - menu_.height() - table_height(0)) / rows, 26.0);
        box = box.centred(box.width, table_height(row_height) + menu_.height());
        menu_.draw(canvas, box.cut_bottom(menu_.height()));
        if (best_.empty()) return;
        box.cut_bottom(table_gap);
        draw_panel(canvas, box);
        box = box.inset(8, 4);
        canvas.text(is_dive() ? "BEST DIVES" : "BEST GAMES", box.cut_top(table_title_height),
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
