// The best games of each maze and rule set, and then every game. Any of them can be watched or exported.
#include <fmt/format.h>

#include <optional>

#include "parts.hpp"
#include "pearlwake/scenes/replays/history.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/faults_panel.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

// Takes its place from the right of the box.
void draw_badge(view::Canvas& canvas, view::Box& box, std::string_view text, view::Rgba colour) {
    if (text.empty()) return;
    const view::TextStyle style = small_text(colour, view::Align::centre);
    const double width = canvas.text_width(text, style) + 14;
    const view::Box badge = box.cut_right(width + 6).centred(width, 18);
    canvas.outline(badge, colour.faded(0.6), 1, 9);
    canvas.text(text, badge, style);
}

class ScoresScene final : public Scene {
public:
    ScoresScene(Stage& stage, const store::Folders& folders, store::Games& games)
        : stage_(stage),
          folders_(folders),
          games_(games),
          tables_(games.tables()),
          pager_(stage, static_cast<int>(tables_.size()) + 1, 0),
          list_(stage) {
        list_.choose_by_second_tap();
        load_page();
    }

    [[nodiscard]] std::string name() const override { return "Scores"; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back) return go_back(stage_);
        if (listed_.empty()) return stay();
        if (pager_.handle(input)) {
            load_page();
            return stay();
        }
        const List::Result result = list_.handle(input);
        if (result == List::Result::moved && shows_all()) load_picture();
        const store::GameSummary& game = listed_[list_.selected()];
        if (result == List::Result::chosen) return push(ToReplay{games_.load(game.id).replay, game.name});
        if (input.action == Action::secondary) export_with_toast(stage_, folders_, games_.load(game.id).replay);
        if (input.action == Action::tertiary) return push(ToStatistics{game.table.maze});
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        if (listed_.empty()) {
            draw_nothing_yet(canvas, draw_page(stage_, "SCORES", {{Action::back, "Back"}}),
                             "Every game that you play is kept here, to watch again or to share.");
            return;
        }
        view::Box room = draw_page(stage_, "SCORES",
                                   {{Action::confirm, "Watch"},
                                    {Action::secondary, "Export"},
                                    {Action::tertiary, "Statistics"},
                                    {Action::back, "Back"}});
        draw_pager(canvas, room.cut_top(Pager::height));
        // The selected game's reef takes the room that a short list leaves.
        const double row_height = canvas.is_narrow() ? 44 : 29;
        const double spare = room.height - 38 - (row_height * list_.count());
        const double picture = std::min(spare, room.width * 0.8);
        room.cut_bottom(spare - picture);
        if (picture > 80) draw_reef(canvas, room.cut_bottom(picture).inset(2, 6).moved(0, 4));
        draw_panel(canvas, room);
        room = room.inset(8);
        draw_column_heads(canvas, room.cut_top(22));
        list_.draw(canvas, room, row_height, [&](int index, view::Box box, bool is_selected) {
            draw_row(canvas, index, {room.x, box.y, room.width, box.height}, is_selected);
        });
    }

private:
    static constexpr int table_length = 100;
    static constexpr int longest_pictured_list = 20;

    // In a narrow window the badges, the level and the date are on a second line.
    struct Columns {
        Columns(const view::Canvas& canvas, view::Box row) {
            if (canvas.is_narrow()) {
                row = row.inset(0, 4);
                row.cut_right(14);
                rank = row.cut_left(30);
                row.cut_left(12);
                badges = row.cut_bottom(row.height / 2);
                date = badges.cut_right(92);
                level = badges.cut_right(44);
                score = row.cut_right(112);
                name = row;
                return;
            }
            row = row.inset(14, 0);
            row.cut_right(8);  // for the scroll bar
            rank = row.cut_left(44);
            row.cut_left(16);
            date = row.cut_right(104);
            level = row.cut_right(60);
            score = row.cut_right(124);
            name = row;
        }
        view::Box rank, name, score, level, date, badges;
    };

    [[nodiscard]] bool shows_all() const { return pager_.page() == std::ssize(tables_); }

    void load_page() {
        listed_ = shows_all() ? games_.all() : games_.top(tables_[pager_.page()].table, table_length);
        list_.set_count(static_cast<int>(listed_.size()));
        list_.select(0);
        load_picture();
    }

    // A game that cannot be read has no picture, and tells its faults when it is chosen.
    void load_picture() {
        pictured_.reset();
        if (listed_.empty() || std::ssize(listed_) > longest_pictured_list) return;
        faults_of([&] { pictured_ = games_.load(listed_[list_.selected()].id).replay; });
    }

    void draw_pager(view::Canvas& canvas, view::Box box) const {
        if (shows_all()) {
            pager_.draw(canvas, box, "All games", "Newest first, unranked ones too");
            return;
        }
        const store::TableSummary& shown = tables_[pager_.page()];
        std::string detail = "Rules: " + shown.rules_name;
        if (shown.table.seats.players > 1) detail = store::label_of(shown.table.seats) + "  ·  " + detail;
        if (shown.table.start_level > 1) detail += fmt::format(", from level {}", shown.table.start_level);
        pager_.draw(canvas, box, shown.maze_name, detail + (shown.is_superseded ? " · before an edit" : ""));
    }

    void draw_reef(view::Canvas& canvas, view::Box box) {
        if (!pictured_) return;
        reef_.draw(canvas, box, pictured_->level, pictured_->rules.zone);
        draw_frame(canvas, box);
    }

    void draw_column_heads(view::Canvas& canvas, view::Box row) const {
        const Columns columns(canvas, row);
        const view::Rgba dim = canvas.colours().dim_text;
        canvas.text(shows_all() ? "MAZE AND RULES" : "NAME", columns.name, heading_text(8, dim));
        canvas.text("SCORE", columns.score, heading_text(8, dim, view::Align::right));
        if (canvas.is_narrow()) return;
        canvas.text("LEVEL", columns.level, heading_text(8, dim, view::Align::right));
        canvas.text("DATE", columns.date, heading_text(8, dim, view::Align::right));
    }

    void draw_row(view::Canvas& canvas, int index, view::Box row, bool is_selected) const {
        const view::Palette& colours = canvas.colours();
        const store::GameSummary& game = listed_[index];
        const view::Rgba ink = is_selected ? colours.accent : colours.text;
        Columns columns(canvas, row);

        if (shows_all()) {
            canvas.text(std::to_string(listed_.size() - index), columns.rank,
                        small_text(colours.dim_text, view::Align::right));
        } else if (index == 0) {
            canvas.sprite(view::sprites::trophy[0], columns.rank.cut_right(24).moved(6, 0));
        } else {
            canvas.text(std::to_string(index + 1), columns.rank,
                        heading_text(12, colours.dim_text, view::Align::right));
        }
        view::Box& badges = canvas.is_narrow() ? columns.badges : columns.name;
        draw_badge(canvas, badges, store::label_of(game), colours.warning);
        draw_badge(canvas, badges, game.can_continue ? "unfinished" : "", colours.dim_text);
        if (shows_all()) {
            columns.name.cut_left(canvas.text(game.maze_name, columns.name, small_text(ink)) + 10);
            if (badges.width > 40) canvas.text(game.rules_name, badges, body_text(12, colours.dim_text));
        } else {
            canvas.text(game.name.empty() ? "---" : game.name, columns.name,
                        fitted(canvas, game.name, columns.name.width, heading_text(12, ink)));
        }
        canvas.text(score_text(game.score), columns.score, heading_text(12, ink, view::Align::right));
        // An Adventure level is one maze, which the game counts as its first.
        const std::string level = game.origin.mode == store::ModeKind::pack ? "-" : std::to_string(game.level);
        canvas.text(canvas.is_narrow() ? "Lv " + level : level, columns.level,
                    small_text(colours.text, view::Align::right));
        canvas.text(date_text(game.played_at), columns.date, small_text(colours.dim_text, view::Align::right));
    }

    Stage& stage_;
    const store::Folders& folders_;
    store::Games& games_;
    std::vector<store::TableSummary> tables_;
    Pager pager_;
    List list_;
    std::vector<store::GameSummary> listed_;
    std::optional<replay::Replay> pictured_;
    view::MazeView reef_;
};

}  // namespace

std::unique_ptr<Scene> ToScores::open(Services& services) const {
    return std::make_unique<ScoresScene>(services.stage, services.folders, services.games);
}

}  // namespace pearlwake::scenes
