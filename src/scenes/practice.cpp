// Setting up a practice game: the maze, the rules, the level and the aids.
#include <algorithm>
#include <charconv>

#include "pearlwake/base/text.hpp"
#include "pearlwake/scenes/game_choices.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"
#include "pearlwake/ui/widgets/faults_panel.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes {
namespace {

class PracticeScene final : public Scene {
public:
    PracticeScene(Stage& stage, Preferences& preferences, const store::Folders& folders)
        : stage_(stage),
          preferences_(preferences),
          folders_(folders),
          options_(preferences.game_options()),
          mazes_(store::list_mazes(folders)),
          menu_(stage) {
        options_.practice = true;
        const Path usual = preferences.maze_file();
        chosen_ = static_cast<int>(std::ranges::find(mazes_, usual, &store::Listed::path) - mazes_.begin());
        if (chosen_ == std::ssize(mazes_)) mazes_.push_back({to_text(usual.stem()), usual});
        choose_maze(chosen_);
    }

    [[nodiscard]] std::string name() const override { return "Practice"; }
    [[nodiscard]] Manner manner() const override { return {.animated = ration_.is_waiting()}; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back) return go_back(stage_);
        return input.pressed(SDL_SCANCODE_SPACE) ? start() : menu_.handle(input);
    }

    void draw(view::Canvas& canvas) override {
        ration_.begin_frame();
        view::Box room =
            draw_page(stage_, name(), {{Action::left, "Change"}, {Action::confirm, "Choose"}, {Action::back, "Back"}});
        if (!lacks_height(canvas)) room = room.centred(std::min(room.width, 600.0), room.height);
        view::Box panel = lacks_height(canvas) ? take_left(room, 440)
                                               : take_bottom(room, canvas.is_narrow() ? room.height * 0.56 : 212);
        draw_panel(canvas, panel);
        panel = panel.inset(6);
        const std::string_view help = menu_.help();
        draw_note(canvas, help.empty() ? rules_description_ : help, panel.cut_bottom(canvas.is_narrow() ? 38 : 25),
                  small_text(canvas.colours().text, view::Align::centre));
        menu_.draw_filling(canvas, panel.centred(std::min(panel.width, 440.0), panel.height));
        if (maze_) {
            maze_view_.draw(canvas, room.inset(2), maze_->level, Zone::shallows, ration_);
            draw_frame(canvas, room.inset(2));
        } else {
            canvas.text("This maze has faults", room, small_text(canvas.colours().danger, view::Align::centre));
        }
    }

private:
    std::vector<MenuItem> menu_items() {
        std::vector<std::string> names(mazes_.size());
        std::ranges::transform(mazes_, names.begin(), &store::Listed::name);
        if (maze_) names[chosen_] = printable(maze_->level.name);
        std::vector<MenuItem> items{
            button("Start", [this] { return start(); })
                .with_help("Practice games go unranked, and you can rewind them"),
            choice(
                "Maze", names, [this] { return chosen_; }, [this](int index) { choose_maze(index); })
                .with_help("Any shipped maze, or one of your own"),
            rule_set_item(preferences_, folders_, maze_,
                          [this] { rules_description_ = rule_set_description(preferences_, folders_, maze_); }),
            {.label = "Level",
             .activate = [this] { return ask_for_level(); },
             .value = [this] { return std::to_string(options_.start_level); },
             .adjust =
                 [this](int steps) {
                     options_.start_level = std::clamp(options_.start_level + steps, 1, max_start_level);
                 },
             .help = "The level to begin at. Choose this row to type a number"},
            toggle(
                "Invincible", [this] { return options_.invincible; }, [this](bool on) { options_.invincible = on; })
                .with_help("The hunters cannot catch you")};
        std::ranges::move(practice_aid_items(aids_), std::back_inserter(items));
        return items;
    }

    void choose_maze(int index) {
        chosen_ = index;
        options_.maze_file = to_text(mazes_[index].path);
        options_.format = preferences_.game_options().for_maze(mazes_[index].path).format;
        maze_.reset();
        faults_of([&] { maze_ = play::load_maze(options_, folders_); });
        rules_description_ = rule_set_description(preferences_, folders_, maze_);
        menu_.set_items(menu_items());
    }

    Transition ask_for_level() {
        const auto take = [this](const std::string& typed) {
            int level = 0;
            const char* end = typed.data() + typed.size();
            if (std::from_chars(typed.data(), end, level).ptr == end && level >= 1 && level <= max_start_level) {
                options_.start_level = level;
            } else {
                stage_.toast("A level is a number from 1 to " + score_text(max_start_level), Tone::warning);
            }
            return stay();
        };
        const std::size_t digits = std::to_string(max_start_level).size();
        return push(text_dialog(stage_, "Level number", std::to_string(options_.start_level), digits, take));
    }

    Transition start() {
        options_.rules = stage_.settings().rule_set;
        return push(ToPlay{.mode = play::Practice{options_}, .leave_label = "Leave practice", .aids = aids_});
    }

    Stage& stage_;
    Preferences& preferences_;
    const store::Folders& folders_;
    play::GameOptions options_;
    PracticeAids aids_;
    std::vector<store::Listed> mazes_;
    int chosen_ = 0;
    std::optional<play::Maze> maze_;
    std::string rules_description_;
    view::MazeView maze_view_;
    view::Ration ration_;
    Menu menu_;
};

}  // namespace

std::unique_ptr<Scene> ToPractice::open(Services& services) const {
    return std::make_unique<PracticeScene>(services.stage, services.preferences, services.folders);
}

}  // namespace pearlwake::scenes
