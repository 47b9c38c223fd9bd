// The editor's screen: it lays out the parts, and runs the commands that reach beyond the drawing.
#include "pearlwake/editor/editor.hpp"

#include <fmt/format.h>

#include <utility>

#include "pearlwake/editor/dialogs.hpp"
#include "pearlwake/editor/rating.hpp"
#include "pearlwake/editor/status.hpp"
#include "pearlwake/editor/toolbar.hpp"
#include "pearlwake/level/write_level.hpp"
#include "pearlwake/play/game_options.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::editor {

using namespace ui;

namespace {

using namespace std::chrono_literals;
using platform::Clock;

constexpr std::array<std::string_view, 3> mirror_names{"Mirror: off", "Mirror: left and right", "Mirror: four ways"};

class EditorScene : public Scene {
public:
    EditorScene(Stage& stage, const store::Folders& folders, Executor executor, MazeFile file,
                RouteToTestPlay to_test_play)
        : stage_(stage),
          folders_(folders),
          executor_(executor),
          to_test_play_(std::move(to_test_play)),
          file_(std::move(file)) {
        if (!document_.can_undo()) return;
        stage_.toast(file_.would_overwrite_changes()
                         ? "Your unsaved work is back, but the file is newer. Ctrl+Z shows the file."
                         : "Your unsaved work is back. Ctrl+Z shows the maze as it was saved.");
        if (file_.has_other_drafts()) {
            stage_.toast("There is another draft of it too. That comes back once this one is saved or discarded.",
                         Tone::warning);
        }
    }
    EditorScene(const EditorScene&) = delete;
    EditorScene& operator=(const EditorScene&) = delete;
    ~EditorScene() override { keep_work(); }

    [[nodiscard]] std::string name() const override { return "Editor"; }
    // It sleeps between events, unless the frame rate is being watched.
    [[nodiscard]] Manner manner() const override {
        return {.animated = stage_.settings().show_fps, .typing = true, .notice_room = desk_.board.room()};
    }

    Transition handle(const UserInput& input) override {
        pointer_ = stage_.controls.device() == Device::mouse ? input.pointer : view::Spot{-1, -1};
        const std::optional<Command> command = command_of(input);
        const bool moves_on = input.is_any_press() || input.as<platform::MouseEvent>() != nullptr;
        if (moves_on && command != Command::next_fault && !status_box_.contains(pointer_)) chosen_fault_.reset();
        if (command) return run(*command);
        if (input.action == Action::tertiary) return push(command_menu());
        if (input.action == Action::back) return go_back_a_step();
        desk_.handle(input);
        return stay();
    }

    Transition update(int /*ticks*/) override {
        if (desk_.pen.is_down()) {
            file_.keep_rules_fault();
            return stay();
        }
        const bool was_modified = file_.is_modified();
        const Clock::time_point now = stage_.now;
        if (now >= next_keeping_) keep_work();
        const MazeFile::News news = file_.follow_disk(now);
        if (news == MazeFile::News::faulty) {
            stage_.toast("The file was saved with errors, so the last good maze stays. Ctrl+R opens it anyway.",
                         Tone::warning);
        } else if (news == MazeFile::News::reloaded) {
            stage_.toast(was_modified ? "The file changed. Ctrl+Z brings back your own changes." : "The file changed.");
        }
        file_.check_rules(now);
        return stay();
    }

    void covered() override { keep_work(); }
    void uncovered() override { document_.cancel(); }

    void draw(view::Canvas& canvas) override {
        if (rating_ && rated_revision_ != document_.revision()) rating_.reset();
        view::Box room = canvas.bounds();
        toolbar_.draw(canvas, room.cut_top(Toolbar::height), desk_.pen, document_, file_.is_modified(), pointer_);
        draw_key_hints(room.cut_bottom(hints_height + 2));
        status_box_ = room.cut_bottom(46);
        canvas.fill(status_box_, canvas.colours().panel);
        desk_.palette.draw(canvas, room, desk_.pen.ink, pointer_);
        canvas.fill({status_box_.x, status_box_.y, status_box_.width, 1}, canvas.colours().border.faded(0.6));

        desk_.board.draw(canvas, room, document_, desk_.pen.mirror);
        desk_.board.draw_faults(canvas, file_.faults());
        if (rating_) {
            if (const stats::Tally* games = rating_->tally()) desk_.board.draw_heat(canvas, games->deaths_at);
            rating_->draw(canvas, status_box_.inset(8, 2));
        } else {
            draw_status(canvas, status_box_.inset(8, 2), file_, desk_, chosen_fault_);
        }
        if (desk_.shows_cursor()) desk_.board.draw_cursor(canvas, desk_.cursor(), desk_.pen, document_.sketch().cells);
        if (!desk_.pen.is_down()) draw_tooltips(canvas);
    }

private:
    std::optional<Command> command_of(const UserInput& input) {
        if (const auto command = shortcuts_.read(input)) return command;
        if (input.pressed(platform::PadButton::start)) return Command::play;
        if (!input.clicked()) return {};
        if (const Toolbar::Button* button = toolbar_.button_at(input.pointer)) return button->command;
        return status_box_.contains(input.pointer) ? std::optional(Command::next_fault) : std::nullopt;
    }

    Transition run(Command command) {
        desk_.run(command);
        switch (command) {
            case Command::details: return push(details_dialog(stage_, folders_, document_));
            case Command::resize: return push(resize_dialog(stage_, document_));
            case Command::help: return push(keys_overlay(stage_));
            case Command::play: return test_play();
            case Command::save: return save(stay);
            case Command::leave: return leave();
            case Command::rate: rate(); break;
            case Command::next_fault: show_next_fault(); break;
            case Command::reload:
                if (!file_.path().empty()) file_.reload();
                break;
            default: break;
        }
        return stay();
    }

    // For a pad, which has too few buttons.
    std::unique_ptr<Scene> command_menu() {
        std::vector<MenuItem> items;
        using enum Command;
        for (const Command command :
             {play, rate, save, undo, redo, pearls, mirror, details, resize, zoom_in, zoom_out, next_fault}) {
            items.push_back(button(std::string(describe(command).name), [this, command] { return run(command); }));
        }
        desk_.lift_pen();
        return dialog(stage_, "Commands", "", std::move(items));
    }

    Transition go_back_a_step() {
        if (desk_.pen.is_down()) {
            desk_.pen.cancel(document_);
        } else if (rating_) {
            rating_.reset();
        } else {
            return leave();
        }
        return stay();
    }

    Transition leave() {
        if (!file_.is_modified()) return go_back(stage_);
        const auto discard = [this] {
            file_.discard_unsaved_work();
            return back();
        };
        return push(dialog(stage_, "Unsaved changes",
                           "Changes that you keep for later come back when you next edit this maze.",
                           {button("Save", [this] { return save(back); }), button("Keep for later", back),
                            button("Discard", discard)}));
    }

    Transition save(Transition (*then)()) {
        const auto write = [this, then] {
            const Path before = file_.path();
            file_.save();
            const std::string_view what = file_.path() == before ? "Saved"
                                          : before.empty()       ? "Saved as"
                                                                 : "Saved a copy as";
            const Path shown = file_.path() == before ? before.filename() : file_.path();
            stage_.toast(fmt::format("{} {}", what, to_text(shown)), Tone::good);
            return then();
        };
        if (file_.path().empty() && document_.reading().settings.name.empty()) {
            return push(text_dialog(stage_, "Name your maze", "My maze", max_maze_name_characters,
                                    [this, write](const std::string& name) {
                                        change_setting(document_, "name", name.empty() ? "" : toml_string(name));
                                        return write();
                                    }));
        }
        if (!file_.would_overwrite_changes()) return write();
        return push(dialog(stage_, "The file has changed", "Another program has saved it since it was read.",
                           {button("Cancel", stay), button("Overwrite it", write)}));
    }

    void keep_work() {
        next_keeping_ = stage_.now + 500ms;
        file_.keep_unsaved_work();
    }

    void show_next_fault() {
        rating_.reset();
        if (file_.faults().empty()) return;
        chosen_fault_ = chosen_fault_ ? (*chosen_fault_ + 1) % file_.faults().size() : 0;
        if (const auto& cells = file_.faults()[*chosen_fault_].cells; !cells.empty())
            desk_.move_cursor_to(cells.front());
    }

    // Under the maze's own rules. Nothing, and a word to the player, if it has errors.
    std::optional<play::Game> prepare_game() {
        const LevelReading& reading = document_.reading();
        if (!reading.playable()) {
            stage_.toast("Mend the error first: it is named below the maze.", Tone::warning);
            stage_.sound.play(view::Sound::menu_back);
            return {};
        }
        play::Maze maze = play::maze_of(reading, file_.path_or_home());
        maze.warnings.clear();  // the editor shows them itself
        maze.level.name = file_.name();
        return play::prepare_game(std::move(maze), {}, folders_);
    }

    Transition test_play() {
        const std::optional<play::Game> game = prepare_game();
        if (!game) return stay();
        return push(to_test_play_(*game, describe(Command::play).key));
    }

    void rate() {
        if (rating_) return rating_.reset();
        if (const std::optional<play::Game> game = prepare_game()) rating_.emplace(game->arena, executor_);
        rated_revision_ = document_.revision();
    }

    void draw_key_hints(view::Box box) {
        const bool has_mouse = stage_.controls.device() == Device::mouse;
        draw_hints(stage_, box,
                   {{.text = "Draw", .key = has_mouse ? "Click" : "Space", .button = "A"},
                    {.text = "Erase", .key = has_mouse ? "Right click" : "Del", .button = "LT"},
                    {.text = "Tile", .button = "LB RB"},
                    {.text = "Tool", .button = "X"},
                    {.text = "Test play", .key = describe(Command::play).keys, .button = "Start"},
                    {.text = "Keys", .key = describe(Command::help).keys},
                    {.action = Action::tertiary, .text = "Menu", .button = "Y"},
                    {Action::back, "Leave"}});
    }

    void draw_tooltips(view::Canvas& canvas) const {
        if (const Toolbar::Button* button = toolbar_.button_at(pointer_)) {
            const CommandInfo& command = describe(button->command);
            const bool is_mirror = button->command == Command::mirror;
            draw_tooltip(canvas, button->box, is_mirror ? mirror_names[index_of(desk_.pen.mirror)] : command.name,
                         command.keys);
        } else if (const TilePalette::Swatch* swatch = desk_.palette.swatch_at(pointer_)) {
            draw_tooltip(canvas, swatch->box, name_of(swatch->ink), std::string(1, glyph_of(swatch->ink)));
        }
    }

    Stage& stage_;
    const store::Folders& folders_;
    Executor executor_;
    RouteToTestPlay to_test_play_;
    MazeFile file_;
    edit::Document& document_ = file_.document();
    Desk desk_{document_};
    Toolbar toolbar_;
    Shortcuts shortcuts_;
    std::optional<Rating> rating_;
    int rated_revision_ = 0;
    std::optional<std::size_t> chosen_fault_;
    view::Box status_box_;
    view::Spot pointer_{-1, -1};
    Clock::time_point next_keeping_;
};

}  // namespace

std::unique_ptr<Scene> make_editor(Stage& stage, const store::Folders& folders, Executor executor, MazeFile file,
                                   RouteToTestPlay to_test_play) {
    return std::make_unique<EditorScene>(stage, folders, executor, std::move(file), std::move(to_test_play));
}

}  // namespace pearlwake::editor
