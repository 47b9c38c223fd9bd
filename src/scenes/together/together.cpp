// Together: the players join, and choose what to play.
#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/faults_panel.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/maze_view.hpp"
#include "seating.hpp"

namespace pearlwake::scenes::together {
namespace {

enum class Voyage : std::uint8_t { maze, adventure, dive };

// The title's maze comes first, and then a random one, which has no path.
std::vector<store::Listed> mazes_on_offer(const Preferences& preferences, const store::Folders& folders) {
    const Path current = preferences.maze_file();
    std::vector<store::Listed> mazes{{to_text(current.stem()), current}, {"Random"}};
    for (store::Listed& file : store::list_mazes(folders)) {
        if (resolved_path(file.path) != resolved_path(current)) mazes.push_back(std::move(file));
    }
    return mazes;
}

class TogetherScene final : public Scene {
public:
    TogetherScene(Stage& stage, const Preferences& preferences, const store::Folders& folders, ToTogether request)
        : stage_(stage),
          preferences_(preferences),
          folders_(folders),
          is_first_screen_(request.filled.has_value()),
          seating_(stage),
          mazes_(mazes_on_offer(preferences, folders)),
          menu_(stage) {
        if (request.filled) {
            seating_.fill(request.filled->players);
            contest_ = request.filled->contest;
        }
        read_maze();
        list_items();
    }

    [[nodiscard]] std::string name() const override { return "Together"; }
    [[nodiscard]] Manner manner() const override { return {.animated = ration_.is_waiting()}; }

    Transition handle(const UserInput& input) override {
        if (seating_.handle(input)) return stay();
        if (input.action == Action::back) return is_first_screen_ ? replace(ToTitle{}) : go_back(stage_);
        if (input.action == Action::secondary) seating_.add_computer();
        if (input.action == Action::tertiary) seating_.free_last();
        Transition answer = menu_.handle(input);
        list_items();
        return answer;
    }

    void uncovered() override { read_maze(); }

    void draw(view::Canvas& canvas) override {
        ration_.begin_frame();
        view::Box room = draw_page(stage_, "TOGETHER",
                                   {choose_hint(),
                                    {Action::secondary, "Add the computer"},
                                    {Action::tertiary, "Free a seat"},
                                    {Action::back, "Back"}});
        seating_.draw(canvas, room.cut_top(seating_.height()));
        const view::TextStyle help = body_text(14, canvas.colours().text, view::Align::centre);
        draw_note(canvas, obstacle().value_or(std::string(all_contests[index_of(contest_)].help)),
                  room.cut_top(lacks_height(canvas) ? 28 : 40), help);
        const bool shows_maze = voyage() == Voyage::maze && maze_ && (!canvas.is_narrow() || room.height > 260);
        view::Box panel = room.centred(std::min(room.width, 400.0), room.height).cut_top(std::min(room.height, 204.0));
        if (shows_maze) {
            panel = canvas.is_narrow() ? take_bottom(room, 172) : take_left(room, room.width * 0.54);
            picture_.draw(canvas, room.inset(2), maze_->level, Zone::shallows, ration_);
            draw_frame(canvas, room.inset(2));
        }
        draw_panel(canvas, panel);
        menu_.draw_filling(canvas, panel.inset(6));
    }

private:
    [[nodiscard]] Voyage voyage() const { return contest_ == Contest::crew ? crew_voyage_ : Voyage::maze; }
    [[nodiscard]] const store::Listed& chosen_maze() const { return mazes_[maze_number_]; }
    [[nodiscard]] play::GameOptions options() const { return preferences_.game_options().for_maze(chosen_maze().path); }

    // A faulty maze has no picture, and says what is wrong when it is played.
    void read_maze() {
        maze_.reset();
        if (chosen_maze().path.empty()) {
            maze_ = play::maze_of(load_level_text(generate_maze(play::fresh_seed() % 1'000'000)), {});
        } else {
            faults_of([this] { maze_ = play::load_maze(options(), folders_); });
        }
    }

    template <class Value>
    static MenuItem choice_of(std::string label, const std::vector<std::string>& names, Value& value) {
        return choice(
            std::move(label), names, [&value] { return static_cast<int>(value); },
            [&value](int index) { value = static_cast<Value>(index); });
    }

    MenuItem maze_item() {
        return {.label = "Maze",
                .value = [this] { return printable(maze_ ? maze_->level.name : chosen_maze().name); },
                .adjust =
                    [this](int steps) {
                        const int count = static_cast<int>(mazes_.size());
                        maze_number_ = (maze_number_ + steps + count) % count;
                        read_maze();
                    }};
    }

    void list_items() {
        std::vector<std::string> contests(all_contests.size());
        std::ranges::transform(all_contests, contests.begin(), &ContestInfo::title);
        std::vector<MenuItem> items{button("Start", [this] { return start(); }), choice_of("Game", contests, contest_)};
        if (contest_ == Contest::crew) {
            items.push_back(choice_of("Voyage", {"One maze", "Adventure", "Dive"}, crew_voyage_));
        }
        if (voyage() == Voyage::maze) items.push_back(maze_item());
        menu_.set_items(std::move(items));
    }

    // Enter would seat the arrows, which a player at the keyboard's left may not want.
    [[nodiscard]] Hint choose_hint() const {
        const bool has_left_keys = std::ranges::count(seating_.party(), Seat{Seat::Kind::left_keys}) > 0;
        if (has_left_keys && stage_.controls.device() == Device::keyboard) return {.text = "Choose", .key = "Space"};
        return {Action::confirm, "Choose"};
    }

    // Why the game cannot start yet.
    [[nodiscard]] std::optional<std::string> obstacle() const {
        const Party party = seating_.party();
        if (std::ranges::all_of(party, &Seat::is_computer)) {
            if (seating_.awaits_finger()) return "Tap a seat to join";
            return "Join with a pad, " + name_of({Seat::Kind::left_keys}) + " or the arrows";
        }
        if (party.size() == 1) return "It takes two: a friend, or the computer";
        return std::nullopt;
    }

    Transition start() {
        if (const auto why = obstacle()) {
            stage_.toast(*why);
            return stay();
        }
        stage_.party = seating_.party();
        const int players = static_cast<int>(stage_.party.size());
        if (voyage() == Voyage::adventure) return push(ToAdventure{.players = players});
        play::SingleMaze single{options(), chosen_maze().path.empty() ? maze_ : std::nullopt};
        single.options.seats = {players, contest_};
        ToPlay request{.mode = std::move(single), .leave_label = "Leave game"};
        if (voyage() == Voyage::dive) request.mode = play::DiveRun{.seed = options().seed, .players = players};
        return push(std::move(request));
    }

    Stage& stage_;
    const Preferences& preferences_;
    const store::Folders& folders_;
    bool is_first_screen_;
    Seating seating_;
    Contest contest_ = Contest::crew;
    Voyage crew_voyage_ = Voyage::maze;
    std::vector<store::Listed> mazes_;
    int maze_number_ = 0;
    std::optional<play::Maze> maze_;
    view::MazeView picture_;
    view::Ration ration_;
    Menu menu_;
};

}  // namespace
}  // namespace pearlwake::scenes::together

namespace pearlwake::scenes {

std::unique_ptr<Scene> ToTogether::open(Services& services) const {
    return std::make_unique<together::TogetherScene>(services.stage, services.preferences, services.folders, *this);
}

}  // namespace pearlwake::scenes
