// The Daily screen: the day's maze, a button to play it, and the scores of the player or of everyone.
#include <fmt/format.h>

#include <utility>

#include "pearlwake/online/own_day.hpp"
#include "pearlwake/online/score_sender.hpp"
#include "pearlwake/online/standings.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/maze_view.hpp"

namespace pearlwake::scenes {
namespace {

using online::Delivery;
using online::Standings;

std::string time_to_next_maze() {
    const std::chrono::hh_mm_ss left{
        std::chrono::ceil<std::chrono::minutes>(daily::today() + daily::one_day - std::chrono::system_clock::now())};
    return fmt::format("New reef in {} h {} min", left.hours().count(), left.minutes().count());
}

class DailyScene final : public Scene {
public:
    DailyScene(Stage& stage, store::Games& games, online::ScoreSender& sender)
        : stage_(stage), games_(games), sender_(sender), button_(stage, 1), list_(stage) {
        come_to_today();
    }

    [[nodiscard]] std::string name() const override { return "Daily"; }
    void uncovered() override { refresh(); }
    void covered() override { download_.reset(); }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back) return go_back(stage_);
        if (input.action == Action::left) turn_to(shown_.day - daily::one_day);
        if (input.action == Action::right && shown_.day < today_) turn_to(shown_.day + daily::one_day);
        if (input.action == Action::tertiary) refresh();
        if (input.action == Action::secondary) show_tab(!wants_everyone_);
        if (input.clicked() && tabs_.contains(input.pointer)) show_tab(input.pointer.x < tabs_.centre().x);
        if (move_focus(input)) return stay();
        if (focused_list().handle(input) == List::Result::chosen) return is_on_button_ ? press_button() : watch();
        return stay();
    }

    Transition update(int /*ticks*/) override {
        constexpr int lines_ahead = 15;
        if (daily::today() != today_) come_to_today();
        if (const std::optional<Delivery> mine = sender_.delivery(shown_.day);
            mine && mine->state == Delivery::State::accepted) {
            if (std::exchange(own_score_, mine->placing.id) != mine->placing.id) list_scores();
        }
        standings_.update();
        count_lines();
        if (list_.selected() + lines_ahead >= list_.count()) standings_.fetch_more();
        return take_download();
    }

    void draw(view::Canvas& canvas) override {
        std::vector<Hint> hints{
            {Action::confirm, is_on_button_ ? "Choose" : "Watch"}, {Action::back, "Back"}, {Action::left, "Day"}};
        if (has_server()) {
            hints.push_back({Action::secondary, wants_everyone_ ? "Yours" : "Everyone"});
            hints.push_back({Action::tertiary, "Refresh"});
        }
        view::Box room = draw_page(stage_, "DAILY", hints);
        if (canvas.is_narrow()) return draw_in_a_column(canvas, room);
        room = room.centred(room.width, std::min(room.height, 440.0));
        view::Box side = room.cut_left(room.width * 0.52);
        room.cut_left(12);
        draw_facts(canvas, side.cut_bottom(side.height < 340 ? least_facts_height : facts_height));
        side.cut_bottom(10);
        draw_maze(canvas, side.inset(2));
        draw_button(canvas, room.cut_top(button_height));
        room.cut_top(10);
        draw_streak(canvas, room.cut_bottom(64));
        room.cut_bottom(8);
        draw_board(canvas, room);
    }

private:
    static constexpr double facts_height = 116;
    static constexpr double least_facts_height = 96;
    static constexpr double button_height = 38;
    static constexpr double line_height = 26;

    void come_to_today() {
        today_ = daily::today();
        shown_.day = today_;
        refresh();
    }

    void turn_to(daily::Day day) {
        shown_ = online::own_day(games_, day, today_);
        show_tab(wants_everyone_);
    }

    void show_tab(bool everyone) {
        wants_everyone_ = everyone;
        download_.reset();
        list_.select(0);
        is_on_button_ = true;
        list_scores();
    }

    void refresh() {
        sender_.send_best();
        shown_ = online::own_day(games_, shown_.day, today_);
        streak_ = online::daily_streak(games_, today_);
        list_scores();
    }

    void list_scores() {
        if (has_server() && wants_everyone_) {
            standings_.show_everyone(*sender_.client(), shown_.day);
        } else {
            standings_.show_own(games_, shown_);
        }
        count_lines();
    }

    void count_lines() {
        list_.set_count(static_cast<int>(standings_.lines().size()));
        if (list_.count() == 0) is_on_button_ = true;
    }

    List& focused_list() { return is_on_button_ ? button_ : list_; }

    // The button lies above the first score. True if the input is used up.
    bool move_focus(const UserInput& input) {
        if (input.as<platform::MouseEvent>() != nullptr || input.as<platform::WheelEvent>() != nullptr) {
            if (list_.item_at(input.pointer)) is_on_button_ = false;
            if (button_.item_at(input.pointer)) is_on_button_ = true;
        }
        const bool leaves = is_on_button_ ? input.action == Action::down && list_.count() > 0
                                          : input.action == Action::up && list_.selected() == 0;
        if (!leaves) return false;
        is_on_button_ = !is_on_button_;
        list_.select(0);
        stage_.sound.play(view::Sound::menu_move);
        return true;
    }

    [[nodiscard]] bool has_server() const { return sender_.client() != nullptr; }

    Transition press_button() {
        if (shown_.day != today_) {
            turn_to(today_);
            return stay();
        }
        return push(ToPlay{.mode = play::DailyGame{}, .leave_label = "Back to Daily"});
    }

    Transition watch() {
        const daily::Placing& chosen = standings_.lines().at(list_.selected()).placing;
        if (standings_.is_own()) return push(ToReplay{games_.load(chosen.id).replay, chosen.name});
        download_.emplace(sender_.client()->replay(chosen.id));
        download_name_ = chosen.name;
        return stay();
    }

    Transition take_download() {
        if (!download_ || !download_->is_done()) return stay();
        Transition next = stay();
        try {
            next = push(ToReplay{download_->take(), download_name_});
        } catch (const online::ServerError& error) {
            stage_.toast(error.what(), Tone::warning);
        }
        download_.reset();
        return next;
    }

    void draw_in_a_column(view::Canvas& canvas, view::Box room) {
        draw_maze(canvas, room.cut_top(std::min(room.height * 0.26, room.width * 0.56)).inset(2));
        room.cut_top(8);
        draw_facts(canvas, room.cut_top(least_facts_height));
        room.cut_top(8);
        draw_button(canvas, room.cut_top(button_height + 8));
        room.cut_top(8);
        draw_streak(canvas, room.cut_bottom(60));
        room.cut_bottom(8);
        draw_board(canvas, room);
    }

    void draw_maze(view::Canvas& canvas, view::Box box) {
        if (shown_.challenge) {
            maze_.draw(canvas, box, shown_.challenge->level);
            draw_frame(canvas, box);
        } else {
            canvas.sprite(view::sprites::question[0], box.cut_top(box.height * 0.6).centred(96, 96));
            canvas.paragraph("You have no game of this day, so its maze is not known.", box.centred(box.width - 48, 56),
                             small_text(canvas.colours().dim_text, view::Align::centre));
        }
    }

    void draw_facts(view::Canvas& canvas, view::Box box) const {
        constexpr view::Align centre = view::Align::centre;
        const view::Palette& colours = canvas.colours();
        draw_panel(canvas, box);
        box = box.inset(12, 10);
        if (const std::optional<daily::Challenge>& challenge = shown_.challenge) {
            const view::TextStyle style = small_text(colours.text, centre);
            box = box.centred(box.width, 54 + canvas.paragraph_height(challenge->description, box.width, style));
            canvas.text(daily::long_date(shown_.day), box.cut_top(18), small_text(colours.info, centre));
            canvas.text(capitals(challenge->twist), box.cut_top(34), heading_text(16, colours.accent, centre));
            canvas.paragraph(challenge->description, box, style);
        } else {
            canvas.text(daily::long_date(shown_.day), box, small_text(colours.info, centre));
        }
    }

    // A bead for each day in a row, up to a week.
    void draw_streak(view::Canvas& canvas, view::Box box) const {
        constexpr int week = 7;
        const view::Palette& colours = canvas.colours();
        draw_panel(canvas, box);
        box = box.inset(12, 8);
        canvas.text(time_to_next_maze(), box.cut_bottom(18), small_text(colours.dim_text, view::Align::centre));
        box = box.centred(250, box.height);
        for (int day = 0; day < week; ++day) {
            const view::Box place = box.cut_left(18);
            if (day < streak_) {
                canvas.sprite(view::sprites::bead[0], place.centred(32, 32));
            } else {
                canvas.outline(place.centred(12, 12), colours.dim_text, 1, 6);
            }
        }
        canvas.text(streak_ > 0 ? fmt::format("{}-day streak", streak_) : "Start a streak", box,
                    small_text(colours.warning, view::Align::right));
    }

    void draw_button(view::Canvas& canvas, view::Box box) {
        const view::Palette& colours = canvas.colours();
        button_.set_focused(is_on_button_);
        button_.draw(canvas, box, box.height, [&](int /*index*/, view::Box face, bool selected) {
            canvas.outline(face, selected ? colours.accent : colours.border, 2, 6);
            canvas.text(shown_.day == today_ ? "PLAY" : "BACK TO TODAY", face,
                        heading_text(16, selected ? colours.accent : colours.text, view::Align::centre));
        });
    }

    void draw_board(view::Canvas& canvas, view::Box box) {
        draw_panel(canvas, box);
        box = box.inset(10, 8);
        draw_tabs(canvas, box.cut_top(30));
        box.cut_top(6);
        const auto [status, colour] = status_line(canvas.colours());
        const view::TextStyle style = small_text(colour, view::Align::centre);
        canvas.paragraph(status, box.cut_bottom(std::min(canvas.paragraph_height(status, box.width, style), 52.0)),
                         style);
        box.cut_bottom(4);
        list_.set_focused(!is_on_button_);
        list_.draw(canvas, box, line_height, [&](int index, view::Box row, bool /*selected*/) {
            draw_line(canvas, row.inset(8, 0), standings_.lines().at(index));
        });
        if (standings_.lines().empty()) {
            const bool has_room_for_picture = box.height >= 120;
            box = box.centred(box.width - 16, std::min(box.height, has_room_for_picture ? 140.0 : 36.0));
            if (has_room_for_picture) {
                const view::Box trophy = box.cut_top(88).centred(64, 64);
                canvas.glow(trophy.centre(), 56, canvas.colours().warning.faded(0.3));
                canvas.sprite(standings_.fault().empty() ? view::sprites::trophy[0] : view::sprites::exclamation[0],
                              trophy);
            }
            canvas.paragraph(instead_of_scores(), box, small_text(canvas.colours().dim_text, view::Align::centre));
        }
    }

    void draw_tabs(view::Canvas& canvas, view::Box box) {
        const auto draw_tab = [&canvas](view::Box tab, std::string_view label, bool is_open) {
            const view::Palette& colours = canvas.colours();
            canvas.fill(tab.cut_bottom(2), is_open ? colours.info : colours.selection);
            canvas.text(label, tab, heading_text(12, is_open ? colours.info : colours.dim_text, view::Align::centre));
        };
        tabs_ = box;
        if (has_server()) draw_tab(box.cut_left(box.width / 2), "EVERYONE", !standings_.is_own());
        draw_tab(box, has_server() ? "YOURS" : "YOUR SCORES", standings_.is_own());
    }

    void draw_line(view::Canvas& canvas, view::Box row, const Standings::Line& line) const {
        const view::Palette& colours = canvas.colours();
        const bool is_mine = !standings_.is_own() && line.placing.id == own_score_;
        const view::Rgba colour = is_mine ? colours.good : colours.text;
        canvas.text(std::to_string(line.placing.rank), row.cut_left(30), small_text(colours.dim_text));
        const view::TextStyle score_style = heading_text(12, colour, view::Align::right);
        row.cut_right(canvas.text(score_text(line.placing.score), row, score_style) + 10);
        const view::TextStyle label_style = body_text(12, colours.dim_text, view::Align::right);
        const std::string_view label = is_mine ? "you" : std::string_view(line.label);
        const double label_width = std::min(canvas.text_width(label, label_style) + 2, row.width * 0.6);
        draw_note(canvas, label, row.cut_right(label_width).inset(0, -1), label_style);
        row.cut_right(4);
        canvas.text(line.placing.name, row, fitted(canvas, line.placing.name, row.width, heading_text(12, colour)));
    }

    [[nodiscard]] std::string instead_of_scores() const {
        if (standings_.is_loading()) return "Asking the server...";
        if (!standings_.fault().empty()) return "The board is out of reach.\n" + standings_.fault();
        return shown_.day == today_ ? "No scores yet. Set the first!" : "No scores on this day.";
    }

    [[nodiscard]] std::pair<std::string, view::Rgba> status_line(const view::Palette& colours) const {
        if (!has_server()) return {"To compare with others, set a server in Options.", colours.dim_text};
        if (download_) return {"Fetching the game...", colours.info};
        const std::optional<Delivery> mine = sender_.delivery(shown_.day);
        if (mine && mine->state == Delivery::State::delayed)
            return {"Your score is kept, and will be sent later.", colours.warning};
        if (mine && mine->state == Delivery::State::refused) return {mine->fault, colours.danger};
        if (!standings_.fault().empty() && !standings_.lines().empty()) return {standings_.fault(), colours.warning};
        if (!mine) return {"Your best finished game goes on the board.", colours.dim_text};
        if (mine->state == Delivery::State::sending) return {"Sending your score...", colours.info};
        if (mine->placing.is_outdone)
            return {fmt::format("Your name has a better score, at rank {}.", mine->placing.rank), colours.info};
        return {
            fmt::format("Your {} went on the board at rank {}.", score_text(mine->placing.score), mine->placing.rank),
            colours.good};
    }

    Stage& stage_;
    store::Games& games_;
    online::ScoreSender& sender_;
    daily::Day today_;
    online::OwnDay shown_;
    int streak_ = 0;
    bool wants_everyone_ = true;
    daily::ScoreId own_score_ = 0;
    Standings standings_;
    std::optional<online::Asked<replay::Replay>> download_;
    std::string download_name_;
    List button_;
    List list_;
    bool is_on_button_ = true;
    view::Box tabs_;
    view::MazeView maze_;
};

}  // namespace

std::unique_ptr<Scene> ToDaily::open(Services& services) const {
    return std::make_unique<DailyScene>(services.stage, services.games, services.sender);
}

}  // namespace pearlwake::scenes
