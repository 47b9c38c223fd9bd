// The title: its two menus, and the maze that Play will use, which follows its file. Left alone, it shows a demo.
#include <fmt/format.h>

#include <chrono>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/file_watch.hpp"
#include "pearlwake/scenes/browser_files.hpp"
#include "pearlwake/scenes/continuing.hpp"
#include "pearlwake/scenes/demo.hpp"
#include "pearlwake/scenes/files.hpp"
#include "pearlwake/scenes/game_choices.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/scenes/title_picture.hpp"
#include "pearlwake/ui/widgets/faults_panel.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

constexpr std::chrono::seconds wait_for_demo{20};
constexpr const char* continue_label = "Continue";

MenuItem screen_button(std::string label, const Destination auto& screen, std::string help) {
    return button(std::move(label), [screen] { return push(screen); }).with_help(std::move(help));
}

// "data/level.txt" for the shipped file, and likewise the folder and name of any other.
std::string short_path(const Path& file) {
    return printable(to_text(file.parent_path().filename() / file.filename()));
}

class TitleScene final : public Scene {
public:
    TitleScene(Stage& stage, Preferences& preferences, const store::Folders& folders, store::Games& games)
        : stage_(stage),
          preferences_(preferences),
          folders_(folders),
          games_(games),
          first_menu_(stage),
          further_menu_(stage) {
        first_menu_.make_prominent();
        refresh();
        must_show_faults_ = !faults_.empty();
    }

    [[nodiscard]] std::string name() const override { return demo_ ? "Demo" : "Title"; }
    [[nodiscard]] Manner manner() const override {
        // The reef moves slowly enough for twenty frames a second, and for half that behind another window.
        return {.animated = demo_.has_value(), .rest = std::chrono::milliseconds(stage_.controls.is_away() ? 100 : 50)};
    }

    Transition handle(const UserInput& input) override {
        const bool stirs = input.is_any_press() || input.action != Action::none ||
                           input.as<platform::MouseEvent>() != nullptr || input.as<platform::WheelEvent>() != nullptr;
        if (stirs) idle_since_ = stage_.now;
        if (input.pressed(SDL_SCANCODE_SPACE) && !demo_ && menu().selected_label() == continue_label) {
            return menu().handle({.action = Action::confirm});
        }
        if (input.pressed(SDL_SCANCODE_SPACE) || (demo_ && input.pressed(platform::PadButton::start))) return play();
        if (demo_) {
            if (stirs || input.interrupts()) demo_.reset();
            return stay();
        }
        if (input.action == Action::restart) return reload();
        if (input.action == Action::secondary && !faults_.empty()) return show_faults();
        if (input.action == Action::secondary && !warnings().empty()) return push(ToFaults{"Warnings", warnings()});
        if (input.action == Action::back && is_further_in_) {
            stage_.sound.play(view::Sound::menu_back);
            is_further_in_ = false;
            return stay();
        }
        return menu().handle(input);
    }

    Transition update(int ticks) override {
        if (std::exchange(must_show_faults_, false)) return show_faults();
        if (watch_->changed(stage_.now)) return reload();
        // Whoever is in another window may be editing this maze, and wants to see it.
        if (stage_.controls.is_away() || !faults_.empty()) idle_since_ = stage_.now;
        if (demo_ && !demo_->advance(ticks)) stop_demo();
        if (!demo_ && stage_.now - idle_since_ > wait_for_demo) demo_.emplace(stage_, games_, *game_);
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        if (demo_) return demo_->draw(canvas);
        const auto now = static_cast<Ticks>((stage_.now - opened_) % std::chrono::hours(24) * ticks_per_second /
                                            std::chrono::seconds(1));
        canvas.suit_phones();
        view::Box cliff = picture_.draw(canvas, now, stage_.settings().hunter_marks).inset(12, 0);
        if (canvas.is_narrow()) {
            cliff.cut_top(20);
            draw_choices(canvas, cliff.centred(280, cliff.height), 230);
        } else {
            draw_choices(canvas, cliff.centred(cliff.width, std::min(cliff.height, 400.0)).moved(-2, 8),
                         cliff.height < 400 ? 200 : 220);
        }

        view::Box bed = canvas.bounds().inset(8, 0);
        draw_controls(bed.cut_bottom(hints_height - 2));
        const std::string_view help = menu().help().empty() ? rules_description_ : menu().help();
        const view::TextStyle style = small_text(canvas.colours().text, view::Align::centre);
        if (canvas.is_narrow()) {
            canvas.paragraph(help, bed.cut_bottom(26), style);
        } else {
            draw_shadowed(canvas, help, bed.cut_bottom(14), style);
        }
    }

    void covered() override { demo_.reset(); }
    void uncovered() override {
        // Whoever has just chosen a maze wants to play it.
        if (watch_->path() != preferences_.maze_file()) {
            is_further_in_ = false;
            first_menu_.select(0);
        }
        refresh();
    }

private:
    Menu& menu() { return is_further_in_ ? further_menu_ : first_menu_; }
    [[nodiscard]] const Diagnostics& warnings() const { return game_ ? game_->warnings : faults_; }

    void stop_demo() {
        demo_.reset();
        idle_since_ = stage_.now;
    }

    // While the file is at fault, the last good maze stays.
    void read_maze() {
        const play::GameOptions options = preferences_.game_options();
        const Path file = preferences_.maze_file();
        if (watch_ && watch_->path() != file) maze_.reset();
        watch_.emplace(file);
        faults_ = faults_of([&] { maze_ = play::load_maze(options, folders_); });
        game_.reset();
        high_score_ = {};
        const Diagnostics of_rules = faults_of([&] {
            if (maze_) game_ = play::prepare_game(*maze_, options, folders_);
        });
        faults_.insert(faults_.end(), of_rules.begin(), of_rules.end());
        if (game_) {
            const Arena& arena = *game_->arena;
            high_score_ = games_.best(store::table_of(arena.level(), arena.rules(), options.start_level));
        }
        rules_description_ = rule_set_description(preferences_, folders_, maze_);
    }

    void refresh() {
        stop_demo();
        read_maze();
        const std::vector<store::GameSummary> left = games_.games_to_continue();
        first_menu_.set_items(first_items(left));
        further_menu_.set_items(further_items());
        // Continue is chosen in place of Play, unless the player has moved off it for this very game.
        const std::optional<store::GameId> latest = left.empty() ? std::nullopt : std::optional(left.front().id);
        if (std::exchange(offered_game_, latest) != latest && latest && first_menu_.selected() == 0)
            first_menu_.select(1);
    }

    Transition reload() {
        refresh();
        return faults_.empty() ? stay() : show_faults();
    }

    Transition show_faults() {
        const auto retry = [this] {
            read_maze();
            if (!faults_.empty()) throw InputError(faults_);
            return back();
        };
        return push(ToFaults{"Cannot play this", faults_, retry});
    }

    Transition play() {
        if (std::exchange(is_further_in_, false)) first_menu_.select(0);
        ToPlay request{.mode = play::SingleMaze{preferences_.game_options()}};
        if (!faults_.empty()) request.prepared = game_;
        return push(std::move(request));
    }

    std::vector<MenuItem> first_items(const std::vector<store::GameSummary>& left) {
        std::vector<MenuItem> items{
            button("Play", [this] { return play(); }).with_help("Start a new game in this maze")};
        if (!left.empty()) items.push_back(continue_item(stage_, continue_label, left));
        const auto go_further_in = [this] {
            is_further_in_ = true;
            further_menu_.select(0);
            return stay();
        };
        items.insert(
            items.end(),
            {screen_button("Dive", ToDive{}, "Ten new reefs, down through three zones to the lair"),
             screen_button("Adventure", ToAdventure{}, "New hunters, keys, portals and stars to win"),
             screen_button("Together", ToTogether{}, "Play with friends, as a crew or as rivals"),
             screen_button("Daily", ToDaily{}, "One new reef a day, the same for everyone"),
             button("More", go_further_in).with_help("Practice, mazes, the editor, scores, options and help")});
        return items;
    }

    std::vector<MenuItem> further_items() {
        const auto edit = [this] { return push(ToEditor{maze_ ? watch_->path() : Path{}}); };
        std::vector<MenuItem> items{
            screen_button("Practice", ToPractice{}, "Any level, with rewind and slow motion"),
            screen_button("Mazes", ToMazes{}, "Choose another maze, or a random one"),
            button("Editor", edit).with_help("Redraw this maze"),
            rule_set_item(preferences_, folders_, maze_, [this] { read_maze(); }),
            screen_button("Scores", ToScores{}, "The best games, and their replays"),
            screen_button("Statistics", ToStatistics{}, "Where the hunters catch you, and how you improve"),
            screen_button("Options", ToOptions{}, "Sound, window, theme, accessibility and controls"),
            screen_button("Help", ToHelp{}, "How to play, the creatures, the items and the controls")};
        if (stage_.browser != nullptr) {
            items.push_back(open_file_item(stage_));
            return items;
        }
        if (is_shipped_maze_read_only(folders_)) {
            items.push_back(button("My mazes folder", [this] {
                                open_own_mazes(stage_, folders_);
                                refresh();
                                return stay();
                            }).with_help("Edit the level.txt there, and Play uses it"));
        }
        items.push_back(button("Quit", quit).with_help("The reef will wait"));
        return items;
    }

    // The rule set is named where it is not the usual one.
    [[nodiscard]] std::string maze_details() const {
        const std::string& rules = game_->setup.rules_name;
        std::string best = high_score_.score > 0 ? "Best " + score_text(high_score_) : "";
        if (rules == default_rule_set) return best;
        return best.empty() ? "Rules: " + rules : best + " · " + rules;
    }

    // The menu, over the maze's card if there is room for that.
    void draw_choices(view::Canvas& canvas, view::Box box, double menu_height) {
        // On a phone the long menu needs the maze's room too, for rows that a finger can hit.
        const bool needs_all = is_further_in_ && (canvas.is_narrow() || lacks_height(canvas));
        constexpr double least_card_height = 100;
        const bool has_card = !needs_all && box.height >= menu_height + least_card_height;
        const view::Box rows = has_card ? box.cut_top(menu_height) : box;
        const double row_height = std::clamp(rows.height / menu().count(), 20.0, canvas.is_narrow() ? 40.0 : 34.0);
        menu().draw(canvas, rows.centred(rows.width, std::min(rows.height, menu().count() * row_height)), row_height);
        box.cut_top(10);
        if (has_card) draw_maze_card(canvas, box.centred(224, box.height));
    }

    void draw_maze_card(view::Canvas& canvas, view::Box box) {
        const view::Palette& colours = canvas.colours();
        const double height = std::min(box.height - 46, 124.0);
        const view::Box frame = box.cut_top(height).centred(std::min(box.width, height * 1.9), height);
        if (maze_) maze_view_.draw(canvas, frame, maze_->level, game_ ? game_->arena->rules().zone : Zone::shallows);
        if (!maze_) canvas.sprite(view::sprites::question[0], frame.centred(64, 64));
        canvas.outline(frame.inset(-2), faults_.empty() ? colours.border : colours.danger, 2, 4);

        box = box.inset(-12, 0).moved(0, 6);
        const auto write = [&](std::string_view text, view::Rgba colour) {
            if (!text.empty()) draw_shadowed(canvas, text, box.cut_top(14), small_text(colour, view::Align::centre));
        };
        if (faults_.empty()) write(printable(maze_->level.name), colours.text);
        if (!faults_.empty() && game_) write("The last good maze", colours.danger);
        if (faults_.empty() && !warnings().empty()) {
            draw_hints(stage_, box.cut_top(20), {{Action::secondary, "See its warnings"}});
        } else {
            write(short_path(watch_->path()), colours.dim_text);
        }
        if (faults_.empty()) write(maze_details(), colours.warning);
        if (!faults_.empty()) draw_hints(stage_, box.cut_top(20), {{Action::secondary, "See the faults"}});
    }

    void draw_controls(view::Box box) {
        // There is no room for them all, and a finger needs the way back.
        if (stage_.canvas.is_narrow() && is_further_in_)
            return draw_hints(stage_, box, {{Action::confirm, "Choose"}, {Action::back, "Back"}});
        std::string steering;
        for (const auto control :
             {store::Control::up, store::Control::left, store::Control::down, store::Control::right}) {
            const std::vector<std::string> labels = stage_.controls.key_labels(control);
            if (!labels.empty()) steering += labels.back() + " ";
        }
        if (stage_.settings().keys == store::default_keys()) {
            std::erase(steering, ' ');
            steering.insert(0, "Arrows / ");
        }
        const std::string pause = stage_.controls.label(store::Control::pause);
        draw_hints(
            stage_, box,
            {{.text = menu().selected_label() == continue_label ? continue_label : "Play", .key = "Space"},
             {.text = "Move", .key = trim(steering), .button = "D-pad / stick"},
             {Action::confirm, "Choose"},
             is_further_in_ ? Hint{Action::back, "Back"} : Hint{.text = "Pause", .key = pause, .button = pause}});
    }

    Stage& stage_;
    Preferences& preferences_;
    const store::Folders& folders_;
    store::Games& games_;
    Menu first_menu_;
    Menu further_menu_;
    bool is_further_in_ = false;
    TitlePicture picture_;
    platform::Clock::time_point opened_ = stage_.now;
    std::optional<FileWatch> watch_;
    std::optional<play::Maze> maze_;
    std::optional<play::Game> game_;
    Diagnostics faults_;
    bool must_show_faults_ = false;
    store::Best high_score_;
    std::string rules_description_;
    view::MazeView maze_view_;
    platform::Clock::time_point idle_since_;
    std::optional<Demo> demo_;
    std::optional<store::GameId> offered_game_;
};

}  // namespace

std::unique_ptr<Scene> ToTitle::open(Services& services) const {
    return std::make_unique<TitleScene>(services.stage, services.preferences, services.folders, services.games);
}

}  // namespace pearlwake::scenes
