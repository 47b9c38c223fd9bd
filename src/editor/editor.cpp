// The editor's screen: it lays out the parts, and runs the commands that reach beyond the drawing.
#include "pearlwake/editor/editor.hpp"

#include <fmt/format.h>

#include <utility>

#include "pearlwake/editor/clipboard.hpp"
#include "pearlwake/editor/command_list.hpp"
#include "pearlwake/editor/dialogs.hpp"
#include "pearlwake/editor/overrides_dialog.hpp"
#include "pearlwake/editor/rating.hpp"
#include "pearlwake/editor/status.hpp"
#include "pearlwake/editor/surveyor.hpp"
#include "pearlwake/editor/toolbar.hpp"
#include "pearlwake/level/edit/marks.hpp"
#include "pearlwake/level/reading/reach.hpp"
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
constexpr const char* hunters_kept = "The four hunters stay, with marks that you can erase.";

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
    // It sleeps between events, unless the frame rate is being watched or a rating needs the frames.
    [[nodiscard]] Manner manner() const override {
        return {.animated = stage_.settings().show_fps || (rating_ && rating_->needs_frames()),
                .typing = true,
                .notice_room = desk_.board.room(),
                .touch = Touch::draws};
    }

    Transition handle(const UserInput& input) override {
        pointer_ = stage_.controls.is_pointing() ? input.pointer : view::Spot{-1, -1};
        const std::optional<Command> command = command_of(input);
        const bool moves_on = input.is_any_press() || input.as<platform::MouseEvent>() != nullptr;
        if (moves_on && command != Command::next_fault && !status_box_.contains(pointer_)) chosen_fault_.reset();
        if (command) return choose(*command);
        if (input.interrupts()) keep_work();  // a hidden page may never be given another frame
        if (awaiting_cell_ && (input.is_any_press() || input.interrupts()))
            return answer_with_cell(*awaiting_cell_, input);
        if (input.action == Action::tertiary) return run(Command::help);
        if (input.action == Action::back) return go_back_a_step();
        handle_at_desk(input);
        return stay();
    }

    Transition update(int /*ticks*/) override {
        if (desk_.is_in_stroke()) {
            surveyor_.follow_stroke(document_);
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
        if (desk_.is_in_stroke()) surveyor_.follow_stroke(document_);
        follow_rules();
        view::Box room = canvas.bounds();
        toolbar_.draw(canvas, room.cut_top(Toolbar::height), desk_, document_, file_.is_modified(), pointer_);
        draw_key_hints(room.cut_bottom(hints_height + 2));
        status_box_ = room.cut_bottom(46);
        canvas.fill(status_box_, canvas.colours().panel);
        draw_palette(canvas, room);
        canvas.fill({status_box_.x, status_box_.y, status_box_.width, 1}, canvas.colours().border.faded(0.6));

        desk_.board.draw(canvas, room, document_, desk_.pen.mirror);
        if (!rating_) {
            desk_.board.draw_coral(canvas, document_,
                                   desk_.shows_cursor() ? std::optional(desk_.cursor()) : std::nullopt);
        }
        desk_.board.draw_faults(canvas, file_.faults());
        if (rating_) {
            if (const stats::Tally* games = rating_->tally()) desk_.board.draw_heat(canvas, games->deaths_at);
            rating_->draw(canvas, status_box_.inset(8, 2));
        } else {
            draw_status(canvas, status_box_.inset(8, 2), file_, desk_, chosen_fault_,
                        awaiting_cell_ ? describe(*awaiting_cell_).asks_for_cell : "");
        }
        if (const auto area = desk_.selection.area()) desk_.board.draw_selection(canvas, *area);
        if (desk_.shows_cursor()) draw_cursor(canvas);
        if (!desk_.is_in_stroke()) draw_tooltips(canvas);
    }

private:
    std::optional<Command> command_of(const UserInput& input) {
        if (const auto command = shortcuts_.read(input)) return command;
        if (input.pressed(platform::PadButton::start)) return Command::play;
        if (!input.clicked()) return {};
        if (const Toolbar::Button* button = toolbar_.button_at(input.pointer)) return button->command;
        return status_box_.contains(input.pointer) ? std::optional(Command::next_fault) : std::nullopt;
    }

    // The mouse cannot be on a button and on a cell at once, so a command that needs both waits for a second click.
    Transition choose(Command command) {
        awaiting_cell_.reset();
        if (!stage_.controls.is_pointing() || describe(command).asks_for_cell.empty()) return run(command);
        desk_.lift_pen();
        rating_.reset();
        awaiting_cell_ = command;
        return stay();
    }

    Transition answer_with_cell(Command command, const UserInput& input) {
        awaiting_cell_.reset();
        const view::MazeLayout& layout = desk_.board.layout();
        if (!input.clicked() || !desk_.board.room().contains(input.pointer) || !layout.box.contains(input.pointer)) {
            return stay();
        }
        desk_.move_cursor_to(layout.cell_at(input.pointer));
        return run(command);
    }

    Transition run(Command command) {
        desk_.run(command);
        switch (command) {
            case Command::details: return push(details_dialog(stage_, folders_, document_));
            case Command::resize: return push(resize_dialog(stage_, document_));
            case Command::overrides: return push(overrides_dialog(stage_, document_, file_.base_rules()));
            case Command::help: return push(command_list(stage_, [this](Command chosen) { return choose(chosen); }));
            case Command::play: return test_play({});
            case Command::play_here: return test_play(desk_.cursor());
            case Command::save: return save(stay);
            case Command::save_as: return save_as();
            case Command::copy: copy_selection(stage_, desk_.selection, file_, folders_); break;
            case Command::cut: cut(); break;
            case Command::paste: paste(); break;
            case Command::copy_maze: copy_whole_maze(stage_, file_, folders_); break;
            case Command::paste_maze: paste_whole_maze(stage_, document_, folders_); break;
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

    void handle_at_desk(const UserInput& input) {
        const auto has_marks = [&] { return edit::has_hunter_marks(document_.sketch().cells); };
        const bool had_marks = has_marks();
        desk_.handle(input);
        if (!had_marks && has_marks() && document_.reading().settings.implied_hunters) stage_.toast(hunters_kept);
    }

    void cut() {
        if (!desk_.selection.area()) return;
        copy_selection(stage_, desk_.selection, file_, folders_);
        desk_.selection.erase();
    }

    void paste() {
        std::optional<edit::Patch> patch = patch_in_text(stage_.window.clipboard());
        if (!patch) return paste_whole_maze(stage_, document_, folders_);
        if (desk_.paste(std::move(*patch))) stage_.toast(hunters_kept);
    }

    // For the palette's help, and to hide coral that cannot bloom. A faulty rule set is reported with the faults.
    void follow_rules() {
        const std::string& settings = document_.sketch().notes.settings;
        if (settings == settings_of_rules_) return;
        settings_of_rules_ = settings;
        const bool bloomed = rules_.blooms;
        try {
            rules_ = with_changes(file_.base_rules(), document_.reading().settings.overrides);
        } catch (const InputError&) {
            rules_ = reef_rules();
        }
        if (rules_.blooms != bloomed) desk_.board.shows_coral = rules_.blooms;
    }

    Transition go_back_a_step() {
        if (desk_.let_go()) return stay();
        if (!rating_) return leave();
        rating_.reset();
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
            // A browser's folders are none that the player could find.
            const bool names_folder = file_.path() != before && stage_.browser == nullptr;
            const Path shown = names_folder ? file_.path() : file_.path().filename();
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

    Transition save_as() {
        return push(
            text_dialog(stage_, "Save as", file_.name(), max_maze_name_characters, [this](const std::string& name) {
                change_setting(document_, "name", name.empty() ? "" : toml_string(name));
                file_.save_as_new_file();
                stage_.toast(fmt::format("Saved as {}", to_text(file_.path())), Tone::good);
                return stay();
            }));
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

    std::nullopt_t refuse(std::string why) {
        stage_.toast(std::move(why), Tone::warning);
        stage_.sound.play(view::Sound::menu_back);
        return std::nullopt;
    }

    // Under the maze's own rules. Nothing, and a word to the player, if it has errors or `start` is no place for Pip.
    std::optional<play::Game> prepare_game(std::optional<Cell> start = {}) {
        const LevelReading& reading = document_.reading();
        if (!reading.playable()) return refuse("Mend the error first: it is named below the maze.");
        if (start && !(is_plain_floor(reading.level.tiles[*start]) && reading::Reach(reading.level).has(*start))) {
            return refuse("Pip cannot start there. Choose open water that he can reach.");
        }
        play::Maze maze = play::maze_of(reading, file_.path_or_home());
        maze.warnings.clear();  // the editor shows them itself
        maze.level.name = file_.name();
        if (start) maze.level.sub_start = centre_of(*start);
        return play::prepare_game(std::move(maze), {}, folders_);
    }

    Transition test_play(std::optional<Cell> start) {
        const std::optional<play::Game> game = prepare_game(start);
        if (!game) return stay();
        return push(to_test_play_(*game, describe(Command::play).key));
    }

    void rate() {
        if (rating_) return rating_.reset();
        if (const std::optional<play::Game> game = prepare_game()) rating_.emplace(game->arena, executor_);
        rated_revision_ = document_.revision();
    }

    void draw_palette(view::Canvas& canvas, view::Box& room) {
        const view::Box below = desk_.palette.draw(canvas, room, desk_.pen.ink, pointer_);
        if (desk_.tool() == Command::select) return toolbar_.draw_selection_buttons(canvas, below, desk_, pointer_);
        const TilePalette::Swatch* pointed = desk_.palette.swatch_at(pointer_);
        explain_ink(canvas, below, pointed != nullptr ? pointed->ink : desk_.pen.ink, rules_);
    }

    void draw_cursor(view::Canvas& canvas) const {
        if (awaiting_cell_ || desk_.tool() == Command::select)
            return desk_.board.draw_bare_cursor(canvas, desk_.cursor());
        desk_.board.draw_cursor(canvas, desk_.cursor(), desk_.pen, document_.sketch().cells);
    }

    void draw_key_hints(view::Box box) {
        const bool has_mouse = stage_.controls.device() == Device::mouse;
        if (awaiting_cell_) return draw_hints(stage_, box, {{Action::back, "Cancel"}});
        if (desk_.selection.area()) {
            return draw_hints(stage_, box,
                              {{.text = "Move", .key = has_mouse ? "Drag" : "↑↓←→", .button = "↑↓←→"},
                               {.text = "Copy", .key = describe(Command::copy).keys},
                               {.text = "Turn", .key = describe(Command::turn_clockwise).keys},
                               {.action = Action::tertiary, .text = "Commands", .key = "F1", .button = "Y"},
                               {Action::back, "Put it down"}});
        }
        const bool selects = desk_.tool() == Command::select;
        draw_hints(stage_, box,
                   {{.text = selects ? "Select" : "Draw", .key = has_mouse ? "Drag" : "Space", .button = "A"},
                    {.text = "Erase", .key = has_mouse && !selects ? "Right drag" : "Del", .button = "LT"},
                    {.text = "Tile", .button = "LB RB"},
                    {.text = "Tool", .button = "X"},
                    {.text = "Test play", .key = describe(Command::play).keys, .button = "Start"},
                    {.action = Action::tertiary, .text = "Commands", .key = "F1", .button = "Y"},
                    {Action::back, "Leave"}});
    }

    void draw_tooltips(view::Canvas& canvas) const {
        if (const Toolbar::Button* button = toolbar_.button_at(pointer_)) {
            const CommandInfo& command = describe(button->command);
            const bool is_mirror = button->command == Command::mirror;
            draw_tooltip(canvas, button->box, is_mirror ? mirror_names[index_of(desk_.pen.mirror)] : command.name,
                         command.keys);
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
    Surveyor surveyor_{executor_};
    std::optional<Command> awaiting_cell_;
    Rules rules_ = reef_rules();
    std::optional<std::string> settings_of_rules_;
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
