// Making a pack: its name, its mazes in order, and the zip to hand on.
#include <SDL_misc.h>
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "pearlwake/base/text.hpp"
#include "pearlwake/play/pack_draft.hpp"
#include "pearlwake/scenes/browser_files.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"
#include "pearlwake/ui/widgets/faults_panel.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/maze_view.hpp"

namespace pearlwake::scenes {
namespace {

// The selected maze beside a menu. It is read again only when the selection changes.
class MazePreview {
public:
    void forget() { index_ = -1; }

    void draw(view::Canvas& canvas, view::Box box, int index, const std::function<LevelReading()>& read) {
        if (std::exchange(index_, index) != index) {
            reading_ = read();
            view_ = std::make_unique<view::MazeView>();
        }
        const view::Palette& colours = canvas.colours();
        box = box.inset(8);
        const view::Box caption = box.cut_bottom(40);
        canvas.text(
            capitals(reading_.level.name), box.cut_bottom(28).moved(0, 4),
            fitted(canvas, reading_.level.name, box.width, heading_text(12, colours.info, view::Align::centre)));
        if (reading_.playable()) {
            view_->draw(canvas, box, reading_.level);
            draw_frame(canvas, box);
        }
        draw_note(canvas,
                  reading_.playable() ? with_dots(describe(reading_.figures)) : reading_.diagnostics().front().message,
                  caption, body_text(12, reading_.playable() ? colours.dim_text : colours.danger, view::Align::centre));
    }

private:
    int index_ = -1;
    LevelReading reading_;
    std::unique_ptr<view::MazeView> view_;
};

// Two panels: one with the menu over a note, and one for the preview, whose box it returns.
view::Box draw_menu_and_preview_panel(view::Canvas& canvas, view::Box room, Menu& menu, std::string_view note,
                                      view::Rgba ink) {
    view::Box panel = canvas.is_narrow() ? take_bottom(room, room.height * 0.6) : take_left(room, room.width * 0.5);
    draw_panel(canvas, panel);
    panel = panel.inset(6);
    draw_note(canvas, note, panel.cut_bottom(30), body_text(12, ink, view::Align::centre));
    menu.draw_filling(canvas, panel);
    draw_panel(canvas, room);
    return room;
}

// It stays open, so that several mazes can be added one after another.
class MazePicker final : public Scene {
public:
    MazePicker(Stage& stage, const store::Folders& folders, play::PackDraft& draft)
        : stage_(stage), draft_(draft), mazes_(store::list_mazes(folders)), menu_(stage) {
        std::erase_if(mazes_, [&](const store::Listed& maze) { return store::is_in_listed_pack(folders, maze); });
        std::ranges::stable_partition(mazes_, &store::Listed::is_own);
        std::vector<MenuItem> items;
        items.reserve(mazes_.size());
        for (const store::Listed& maze : mazes_) {
            items.push_back(button(printable(maze.name), [&draft, file = maze.path] {
                draft.add_maze(file);
                return stay();
            }));
        }
        menu_.set_items(std::move(items));
    }

    [[nodiscard]] std::string name() const override { return "Add mazes"; }

    Transition handle(const UserInput& input) override {
        return input.action == Action::back ? go_back(stage_) : menu_.handle(input);
    }

    void draw(view::Canvas& canvas) override {
        const view::Box room = draw_page(stage_, name(), {{Action::confirm, "Add"}, {Action::back, "Done"}});
        const std::vector<store::Chapter>& levels = draft_.pack().levels;
        const std::string note = levels.empty()
                                     ? "Choose the first level"
                                     : fmt::format("Level {} is {}", levels.size(), printable(levels.back().id));
        preview_.draw(canvas, draw_menu_and_preview_panel(canvas, room, menu_, note, canvas.colours().good),
                      menu_.selected(), [this] { return read_level(mazes_.at(menu_.selected()).path); });
    }

private:
    Stage& stage_;
    const play::PackDraft& draft_;
    std::vector<store::Listed> mazes_;
    Menu menu_;
    MazePreview preview_;
};

class PackEditor final : public Scene {
public:
    PackEditor(Stage& stage, const store::Folders& folders, const Path& folder)
        : stage_(stage), folders_(folders), draft_(folders, folder), menu_(stage) {
        fill_menu();
    }

    [[nodiscard]] std::string name() const override { return "Pack editor"; }

    Transition handle(const UserInput& input) override {
        if (input.action == Action::back) return go_back(stage_);
        const int level = selected_level();
        if (level >= 0 && input.action == Action::left) return move_level(level, -1);
        if (level >= 0 && input.action == Action::right) return move_level(level, 1);
        return menu_.handle(input);
    }

    void uncovered() override { is_stale_ = true; }

    Transition update(int /*ticks*/) override {
        if (!std::exchange(is_stale_, false)) return stay();
        // If its folder has gone, there is nothing to come back to.
        if (Diagnostics faults = faults_of([this] { draft_.read_again(); }); !faults.empty()) {
            return replace(ToFaults{"Cannot open this pack", std::move(faults)});
        }
        fill_menu();
        return stay();
    }

    void draw(view::Canvas& canvas) override {
        const int level = selected_level();
        std::vector<Hint> hints{{Action::confirm, "Choose"}, {Action::back, "Back"}};
        if (level >= 0) hints.insert(hints.begin() + 1, {Action::left, "Earlier, later"});
        const view::Box room = draw_page(stage_, draft_.pack().name, hints);
        const view::Box preview =
            draw_menu_and_preview_panel(canvas, room, menu_, menu_.help(), canvas.colours().dim_text);
        const std::vector<store::Chapter>& levels = draft_.pack().levels;
        if (const int shown = std::max(level, 0); shown < std::ssize(levels)) {
            preview_.draw(canvas, preview, shown, [&] { return store::read_pack_level(draft_.pack(), levels[shown]); });
        } else {
            view::Box middle = preview.centred(preview.width - 16, 140);
            canvas.sprite(view::sprites::sub(Direction::right), middle.cut_top(96));
            draw_note(canvas, "Add a maze to begin", middle,
                      heading_text(12, canvas.colours().info, view::Align::centre));
        }
    }

private:
    // Negative on the rows above the levels.
    [[nodiscard]] int selected_level() const { return menu_.selected() - first_level_row_; }

    MenuItem text_item(const std::string& label, const std::string& key, const std::string& text) {
        const auto save = [this, key](const std::string& typed) {
            draft_.set_text(key, typed);
            return stay();
        };
        return button(label, [=, this] { return push(text_dialog(stage_, label, text, play::max_pack_name, save)); })
            .with_value([text] { return text; });
    }

    void fill_menu() {
        const store::Pack& pack = draft_.pack();
        const auto add = [this] { return push(Route(std::make_unique<MazePicker>(stage_, folders_, draft_))); };
        std::vector<MenuItem> items{
            button("Add mazes", add).with_help("Each is copied into the pack, with its rule set"),
            text_item("Name", "name", pack.name).with_help("Players' stars are kept under the name and the author"),
            text_item("Author", "author", pack.author).with_help("Shown on the pack's card, and at its end"),
            button("Play", [this] { return push(ToPack{draft_.pack().files->location()}); })
                .with_help("As your friend will"),
            button("Export zip", [this] {
                return export_zip();
            }).with_help("Checks the pack, and makes one file to send")};
        first_level_row_ = static_cast<int>(items.size());
        for (int level = 0; level < std::ssize(pack.levels); ++level) {
            const store::Chapter& chapter = pack.levels[level];
            const std::string label = fmt::format("{}. {}", level + 1, printable(to_text(chapter.file.stem())));
            items.push_back(button(label, [this, level, label] {
                                return offer_changes(level, label);
                            }).with_help(printable(chapter.id)));
            items.back().begins_group = level == 0;
        }
        const int row = menu_.selected();
        menu_.set_items(std::move(items));
        menu_.select(row);
        preview_.forget();
    }

    Transition offer_changes(int level, const std::string& label) {
        const auto take_out = [this, level] {
            draft_.take_out(level);
            fill_menu();
            return stay();
        };
        return push(dialog(
            stage_, label, "",
            {button("Edit the maze", [file = draft_.pack().levels.at(level).file] { return push(ToEditor{file}); }),
             button("Play it earlier", [this, level] { return move_level(level, -1); }),
             button("Play it later", [this, level] { return move_level(level, 1); }),
             button("Take it out", take_out)}));
    }

    Transition move_level(int level, int places) {
        const int other = level + places;
        if (other < 0 || other >= std::ssize(draft_.pack().levels)) return stay();
        draft_.swap_levels(level, other);
        fill_menu();
        menu_.select(first_level_row_ + other);
        stage_.sound.play(view::Sound::menu_move);
        return stay();
    }

    Transition export_zip() {
        const Path zip = draft_.export_zip();
        if (stage_.browser != nullptr) {
            download(stage_, zip);
            return stay();
        }
        const auto show = [zip] {
            SDL_OpenURL(file_url(zip.parent_path()).c_str());
            return stay();
        };
        return push(dialog(stage_, "Exported",
                           "Send this file. A friend drops it on the game.\n" + printable(to_text(zip)),
                           {button("Done", stay), button("Open its folder", show)}));
    }

    Stage& stage_;
    const store::Folders& folders_;
    play::PackDraft draft_;
    Menu menu_;
    MazePreview preview_;
    int first_level_row_ = 0;
    bool is_stale_ = false;
};

}  // namespace

std::unique_ptr<Scene> ToPackEditor::open(Services& services) const {
    return std::make_unique<PackEditor>(services.stage, services.folders, folder);
}

}  // namespace pearlwake::scenes
