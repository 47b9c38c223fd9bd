// The title: logo, menu, and the maze that Play will use, which follows its file. Left alone, it shows a demo.
#include <fmt/format.h>

#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/file_watch.hpp"
#include "pearlwake/scenes/continuing.hpp"
#include "pearlwake/scenes/demo.hpp"
#include "pearlwake/scenes/files.hpp"
#include "pearlwake/scenes/game_choices.hpp"
#include "pearlwake/scenes/services.hpp"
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
        : stage_(stage), preferences_(preferences), folders_(folders), games_(games), menu_(stage) {
        refresh();
        must_show_faults_ = !faults_.empty();
    }

    [[nodiscard]] std::string name() const override { return demo_ ? "Demo" : "Title"; }
    [[nodiscard]] Manner manner() const override { return {.animated = demo_.has_value()}; }

    Transition handle(const UserInput& input) override {
        const bool stirs = input.is_any_press() || input.action != Action::none ||
                           input.as<platform::MouseEvent>() != nullptr || input.as<platform::WheelEvent>() != nullptr;
        if (stirs) idle_since_ = stage_.now;
        if (input.pressed(SDL_SCANCODE_SPACE) && !demo_ && menu_.selected_label() == continue_label) {
            return menu_.handle({.action = Action::confirm});
        }
        if (input.pressed(SDL_SCANCODE_SPACE) || (demo_ && input.pressed(platform::PadButton::start))) return play();
        if (demo_) {
            if (stirs || input.interrupts()) demo_.reset();
            return stay();
        }
        if (input.action == Action::restart) return reload();
        if (input.action == Action::secondary && !faults_.empty()) return show_faults();
        if (input.action == Action::secondary && !warnings().empty()) return push(ToFaults{"Warnings", warnings()});
        return menu_.handle(input);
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
        view::Box room = canvas.bounds();
        room = room.centred(std::min(room.width - 40, 900.0), std::min(room.height, 620.0));
        draw_controls(room.cut_bottom(hints_height + 2));
        const std::string_view help = menu_.help();
        canvas.text(help.empty() ? rules_description_ : help, room.cut_bottom(20),
                    body_text(14, canvas.colours().text, view::Align::centre));
        canvas.sprite(view::sprites::logo[0], room.cut_top(room.height * 0.24).inset(20, 8).moved(0, 4));
        room = room.inset(0, 4);

        const view::Box column = room.cut_left(276);
        const int rows = menu_.count();
        const double row_height = std::min(column.height / rows, 32.0);
        menu_.draw(canvas, column.centred(column.width, rows * row_height), row_height);
        room.cut_left(20);
        draw_maze_card(canvas, room);
    }

    void covered() override { demo_.reset(); }
    void uncovered() override { refresh(); }

private:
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
        menu_.set_items(menu_items(left));
        // Continue is chosen in place of Play, unless the player has moved off it for this very game.
        const std::optional<store::GameId> latest = left.empty() ? std::nullopt : std::optional(left.front().id);
        if (std::exchange(offered_game_, latest) != latest && latest && menu_.selected() == 0) menu_.select(1);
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
        ToPlay request{.mode = play::SingleMaze{preferences_.game_options()}};
        if (!faults_.empty()) request.prepared = game_;
        return push(std::move(request));
    }

    std::vector<MenuItem> menu_items(const std::vector<store::GameSummary>& left) {
        std::vector<MenuItem> items{
            button("Play", [this] { return play(); }).with_help("Start a new game in this maze")};
        if (!left.empty()) items.push_back(continue_item(stage_, continue_label, left));
        items.insert(items.end(),
                     {screen_button("Adventure", ToAdventure{}, "New hunters, keys, portals and stars to win"),
                      screen_button("Daily", ToDaily{}, "One new maze a day, the same for everyone"),
                      screen_button("Practice", ToPractice{}, "Any level, with rewind and slow motion"),
                      screen_button("Mazes", ToMazes{}, "Choose another maze, or a random one"),
                      rule_set_item(preferences_, folders_, maze_, [this] { read_maze(); }),
                      button("Editor", [this] {
                          return push(ToEditor{maze_ ? watch_->path() : Path{}});
                      }).with_help("Redraw this maze")});
        if (is_shipped_maze_read_only(folders_)) {
            items.push_back(button("Open my mazes folder", [this] {
                                open_own_mazes(stage_, folders_);
                                refresh();
                                return stay();
                            }).with_help("Edit the level.txt there, and Play uses it"));
        }
        items.insert(items.end(),
                     {screen_button("Scores", ToScores{}, "The best games, and their replays"),
                      screen_button("Statistics", ToStatistics{}, "Where the hunters catch you, and how you improve"),
                      screen_button("Options", ToOptions{}, "Sound, window, theme, accessibility and controls"),
                      screen_button("Help", ToHelp{}, "The controls, and the hunters' habits"),
                      button("Quit", quit).with_help("The reef will wait")});
        return items;
    }

    // The menu names the rule set, but not what the command line or an edit has made of it.
    [[nodiscard]] std::string maze_caption() const {
        const std::string& rules = game_->setup.rules_name;
        const bool are_changed = rules.find_first_of(",(") != std::string::npos;
        const std::string best = high_score_.score > 0 ? "  ·  Best " + score_text(high_score_) : "";
        return printable(maze_->level.name) + (are_changed ? "  ·  " + rules : "") + best;
    }

    void draw_maze_card(view::Canvas& canvas, view::Box box) {
        const view::Palette& colours = canvas.colours();
        if (maze_) {
            const double natural = box.width * maze_->level.tiles.height() / maze_->level.tiles.width();
            box = box.centred(box.width, std::min(box.height, natural + 44));
        }
        view::Box caption = box.cut_bottom(40);
        if (maze_) maze_view_.draw(canvas, box, maze_->level);
        if (!maze_) canvas.sprite(view::sprites::question[0], box.centred(64, 64));

        caption.cut_top(4);
        const view::Box last_line = caption.cut_bottom(18);
        if (faults_.empty()) {
            canvas.text(maze_caption(), caption, body_text(14, colours.text, view::Align::centre));
        } else {
            draw_hints(stage_, caption,
                       {{Action::secondary, game_ ? "Faults: this is the last good maze" : "See the faults"}});
        }
        if (faults_.empty() && !warnings().empty()) {
            draw_hints(stage_, last_line, {{Action::secondary, "See this maze's warnings"}});
        } else {
            canvas.text(short_path(watch_->path()), last_line, body_text(13, colours.dim_text, view::Align::centre));
        }
    }

    void draw_controls(view::Box box) const {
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
        draw_hints(stage_, box,
                   {{.text = menu_.selected_label() == continue_label ? continue_label : "Play", .key = "Space"},
                    {.text = "Move", .key = trim(steering), .button = "D-pad / stick"},
                    {Action::confirm, "Choose"},
                    {.text = "Pause", .key = pause, .button = pause}});
    }

    Stage& stage_;
    Preferences& preferences_;
    const store::Folders& folders_;
    store::Games& games_;
    Menu menu_;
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
