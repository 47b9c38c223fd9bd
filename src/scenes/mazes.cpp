// The Mazes screen: a card for each maze and pack, for a random maze, and for making a new maze or pack.
#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/text.hpp"
#include "pearlwake/editor/maze_file.hpp"
#include "pearlwake/level/file_watch.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/play/maze_message.hpp"
#include "pearlwake/play/pack_draft.hpp"
#include "pearlwake/scenes/browser_files.hpp"
#include "pearlwake/scenes/files.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/dialog.hpp"
#include "pearlwake/ui/widgets/faults_panel.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/maze_view.hpp"

namespace pearlwake::scenes {
namespace {

struct MazeCard {
    enum class Kind : std::uint8_t { file, random, blank, pasted, pack, new_pack };

    // Found when the card first shows, so that a full folder opens as quickly as an empty one.
    struct Facts {
        LevelReading reading;
        Diagnostics errors;  // its rules' too
        store::Best best;
        bool has_unsaved_work = false;
        FileWatch watch;
        view::MazeView view;
        std::shared_ptr<store::Progress> progress;  // a pack's; the reading is then of its first maze
    };

    Kind kind = Kind::file;
    store::Listed file;
    std::unique_ptr<Facts> facts;
};

class MazesScene : public Scene {
public:
    MazesScene(Stage& stage, const Preferences& preferences, const store::Folders& folders, store::Saves& saves)
        : stage_(stage), preferences_(preferences), folders_(folders), saves_(saves), list_(stage) {
        list_.choose_by_second_tap();
        make_random_maze();
        list_cards();
    }

    [[nodiscard]] std::string name() const override { return "Mazes"; }
    [[nodiscard]] Manner manner() const override { return {.animated = ration_.is_waiting()}; }

    Transition handle(const UserInput& input) override {
        const MazeCard& card = cards_[list_.selected()];
        if (input.action == Action::back) return go_back(stage_);
        if (input.action == Action::secondary) return edit(card);
        if (is_shortcut(input, 'v')) return paste();
        if (is_shortcut(input, 'c')) copy(cards_[list_.selected()]);
        if (input.action == Action::tertiary && card.kind == MazeCard::Kind::random) {
            make_random_maze();
            cards_[list_.selected()].facts.reset();
        } else if (input.action == Action::tertiary) {
            if (stage_.browser != nullptr) return push(file_dialog(stage_, folders_, card.file));
            open_own_mazes(stage_, folders_);
        }
        return list_.handle(input) == List::Result::chosen ? play(cards_[list_.selected()]) : stay();
    }

    Transition update(int /*ticks*/) override {
        if (std::ranges::any_of(folder_watches_, [this](FileWatch& watch) { return watch.changed(stage_.now); }))
            list_cards();
        for (MazeCard& card : cards_) {
            if (card.facts && card.facts->watch.changed()) card.facts.reset();
        }
        return stay();
    }

    void uncovered() override {
        list_cards();
        ration_ = {};
    }

    void draw(view::Canvas& canvas) override {
        ration_.begin_frame();
        MazeCard& chosen = cards_[list_.selected()];
        const bool is_random = chosen.kind == MazeCard::Kind::random;
        const bool is_blank = chosen.kind == MazeCard::Kind::blank || chosen.kind == MazeCard::Kind::new_pack;
        const bool is_unsaved = is_random || chosen.kind == MazeCard::Kind::pasted;
        const char* files = stage_.browser != nullptr ? "Files" : "Folder";
        const bool is_broken = !facts_of(chosen).errors.empty();
        view::Box room = draw_page(stage_, name(),
                                   {{Action::confirm, is_blank    ? "Make"
                                                      : is_broken ? "Faults"
                                                                  : "Play"},
                                    {Action::secondary, is_unsaved ? "Keep and edit" : "Edit"},
                                    {Action::tertiary, is_random ? "Another" : files},
                                    {Action::back, "Back"},
                                    {.text = "Copy", .key = "Ctrl+C"},
                                    {.text = "Paste", .key = "Ctrl+V"}});
        room.cut_bottom(2);
        draw_panel(canvas, room);
        room = room.inset(6);
        draw_summary(canvas, room.cut_bottom(canvas.is_narrow() ? 56 : 32), chosen);
        canvas.fill(room.cut_bottom(8).centred(room.width, 1), canvas.colours().border.faded(0.4));
        const int columns = std::max(canvas.is_narrow() ? 2 : 4, static_cast<int>(room.width / 150));
        const int rows = std::max(2, static_cast<int>(room.height / (canvas.is_narrow() ? 136 : 190)));
        list_.draw(
            canvas, room, room.height / rows,
            [&](int index, view::Box box, bool selected) { draw_card(canvas, box.inset(6), cards_[index], selected); },
            columns);
    }

private:
    static bool is_shortcut(const UserInput& input, char letter) {
        const auto* key = input.as<platform::KeyEvent>();
        return key != nullptr && input.is_any_press() && key->ctrl && !key->alt && key->letter == letter;
    }

    void copy(MazeCard& card) {
        if (card.kind == MazeCard::Kind::pack) return stage_.toast("A pack travels as a zip. Edit it, and export it");
        const MazeCard::Facts& facts = facts_of(card);
        if (card.kind == MazeCard::Kind::blank || card.kind == MazeCard::Kind::new_pack) return;
        if (!facts.errors.empty()) throw InputError(facts.errors);
        stage_.window.set_clipboard(play::maze_as_message(facts.reading, card.file.path, folders_));
        stage_.toast("Copied. Paste it into a chat", Tone::good);
    }

    Transition paste() {
        pasted_maze_ = play::maze_in_message(stage_.window.clipboard(), folders_);
        list_cards();
        const auto card = std::ranges::find(cards_, MazeCard::Kind::pasted, &MazeCard::kind);
        list_.select(static_cast<int>(card - cards_.begin()));
        return play(*card);
    }

    Transition ask_for_pack_name() {
        return push(text_dialog(
            stage_, "The pack's name", "My pack", play::max_pack_name,
            [this](const std::string& name) { return push(ToPackEditor{play::make_pack(folders_, name)}); }));
    }

    void make_random_maze() { random_maze_ = generate_maze(play::fresh_seed() % 1'000'000); }

    // The default level, the player's and then the shipped ones. The title's maze is among them, wherever its file is.
    [[nodiscard]] std::vector<store::Listed> list_files() const {
        std::vector<store::Listed> files = store::list_mazes(folders_);
        std::erase_if(files, [this](const store::Listed& file) { return store::is_in_listed_pack(folders_, file); });
        std::stable_partition(files.begin() + 1, files.end(), [](const store::Listed& file) { return file.is_own; });
        const Path current = preferences_.maze_file();
        const auto same = std::ranges::find_if(files, [&](const store::Listed& file) {
            return file.path.filename() == current.filename() && resolved_path(file.path) == resolved_path(current);
        });
        if (same != files.end()) {
            same->path = current;
        } else if (is_there(current)) {
            files.insert(files.begin() + 1, {to_text(current.stem()), current});
        }
        return files;
    }

    // The cards that are not files come after the first, and the packs before the shipped mazes.
    void list_cards() {
        const Path selected = cards_.empty() ? preferences_.maze_file() : cards_[list_.selected()].file.path;
        folder_watches_.clear();
        for (const Path& folder : store::own_maze_folders(folders_)) folder_watches_.emplace_back(folder);
        cards_.clear();
        for (store::Listed& file : list_files()) {
            cards_.push_back({.file = std::move(file)});
            if (cards_.size() > 1) continue;
            cards_.push_back({.kind = MazeCard::Kind::random});
            cards_.push_back({.kind = MazeCard::Kind::blank});
            if (!pasted_maze_.empty()) cards_.push_back({.kind = MazeCard::Kind::pasted});
        }
        auto place = std::ranges::find(cards_, folders_.data / "mazes",
                                       [](const MazeCard& card) { return card.file.path.parent_path(); });
        for (store::Listed& pack : store::list_packs(folders_)) {
            place = cards_.insert(place, {.kind = MazeCard::Kind::pack, .file = std::move(pack)}) + 1;
        }
        cards_.insert(place, {.kind = MazeCard::Kind::new_pack});
        list_.set_count(static_cast<int>(cards_.size()));
        const auto same = std::ranges::find(cards_, selected, [](const MazeCard& card) { return card.file.path; });
        if (!selected.empty() && same != cards_.end()) list_.select(static_cast<int>(same - cards_.begin()));
    }

    [[nodiscard]] play::GameOptions options_for(const MazeCard& card) const {
        return preferences_.game_options().for_maze(card.file.path);
    }

    // Within the player's mazes folder; empty for a maze that is not in a subfolder of it.
    [[nodiscard]] std::string subfolder_of(const MazeCard& card) const {
        const Path within = card.file.path.lexically_relative(folders_.own_mazes()).parent_path();
        if (!card.file.is_own || within.empty() || *within.begin() == "..") return {};
        return printable(to_text(within / ""));
    }

    // Of a maze that is in no file.
    [[nodiscard]] const std::string* text_of(const MazeCard& card) const {
        if (card.kind == MazeCard::Kind::pasted) return &pasted_maze_;
        return card.kind == MazeCard::Kind::random ? &random_maze_ : nullptr;
    }

    MazeCard::Facts& facts_of(MazeCard& card) {
        if (card.facts) return *card.facts;
        card.facts = std::make_unique<MazeCard::Facts>(MazeCard::Facts{.watch = FileWatch(card.file.path)});
        find_facts(card, *card.facts);
        ration_.spend_on(card.facts->reading.level);
        return *card.facts;
    }

    void find_facts(const MazeCard& card, MazeCard::Facts& facts) {
        if (card.kind == MazeCard::Kind::new_pack) return;
        if (card.kind == MazeCard::Kind::pack) {
            facts.errors = faults_of([&] { facts.progress = play::open_pack(card.file.path, folders_, saves_); });
            if (facts.progress)
                facts.reading = store::read_pack_level(facts.progress->pack(), facts.progress->chapter(0));
            return;
        }
        facts.has_unsaved_work = text_of(card) == nullptr && !saves_.drafts().of(card.file.path).empty();
        if (card.kind == MazeCard::Kind::blank) {
            facts.reading = edit::Document(edit::blank_sketch()).reading();
            return;
        }
        facts.reading = text_of(card) != nullptr
                            ? load_level_text(*text_of(card), "Pasted maze")
                            : read_level(card.file.path, level_format_named(options_for(card).format));
        facts.errors = faults_of([&] {
            if (!facts.reading.playable()) throw InputError(facts.reading.diagnostics());
            const play::Game game =
                play::prepare_game(play::maze_of(facts.reading, card.file.path), options_for(card), folders_);
            facts.best =
                saves_.games().best(store::table_of(game.arena->level(), game.arena->rules(), game.setup.start_level));
        });
        std::erase_if(facts.errors, [](const Diagnostic& fault) { return fault.severity != Severity::error; });
    }

    Transition play(MazeCard& card) {
        if (card.kind == MazeCard::Kind::blank || card.kind == MazeCard::Kind::new_pack) return edit(card);
        if (card.kind == MazeCard::Kind::pack) return push(ToPack{card.file.path});
        play::SingleMaze mode{options_for(card)};
        if (text_of(card) != nullptr) mode.maze = play::maze_of(facts_of(card).reading, {});
        return push(ToPlay{.mode = std::move(mode), .leave_label = "Back to the mazes"});
    }

    Transition edit(const MazeCard& card) {
        if (card.kind == MazeCard::Kind::new_pack) return ask_for_pack_name();
        if (card.kind == MazeCard::Kind::pack) return push(ToPackEditor{card.file.path});
        const std::string* text = text_of(card);
        if (text == nullptr) return push(ToEditor{card.file.path});
        const Path file = editor::add_own_maze(folders_, load_level_text(*text, "Pasted maze").level.name, *text);
        stage_.toast("Saved as " + to_text(file), Tone::good);
        card.kind == MazeCard::Kind::random ? make_random_maze() : pasted_maze_.clear();
        return push(ToEditor{file});
    }

    static std::string pack_note(const store::Progress& progress) {
        return fmt::format("Pack: {}/{} stars", progress.star_count(), progress.most_stars());
    }

    // The edges of cards beneath. Returns the room for the top one.
    static view::Box draw_pile(view::Canvas& canvas, view::Box box) {
        for (const double margin : {14.0, 7.0}) {
            canvas.fill(box.cut_top(5).inset(margin, 1), canvas.colours().border, 1);
        }
        return box;
    }

    void draw_card(view::Canvas& canvas, view::Box box, MazeCard& card, bool selected) {
        const view::Palette& colours = canvas.colours();
        if (!card.facts && !ration_.allows()) {
            box.cut_bottom(16 + 18);
            return canvas.fill(box, colours.background, 4);
        }
        MazeCard::Facts& facts = facts_of(card);
        const Level& level = facts.reading.level;
        const auto [note, note_colour] = [&]() -> std::pair<std::string, view::Rgba> {
            if (!facts.errors.empty()) return {facts.errors.front().message, colours.danger};
            if (facts.progress) return {pack_note(*facts.progress), colours.info};
            if (card.kind == MazeCard::Kind::new_pack) return {"Mazes in order", colours.dim_text};
            if (card.kind == MazeCard::Kind::pasted) return {"From the clipboard", colours.dim_text};
            if (facts.has_unsaved_work) return {"Unsaved work", colours.warning};
            if (facts.best.score > 0) {
                return {(facts.best.speed_percent < 100 ? "" : "Best ") + score_text(facts.best), colours.info};
            }
            if (const std::string folder = subfolder_of(card); !folder.empty())
                return {"In " + folder, colours.dim_text};
            if (card.kind == MazeCard::Kind::file)
                return {card.file.is_own ? "Yours" : "No score yet", colours.dim_text};
            return {card.kind == MazeCard::Kind::random ? level.name : "Draw your own", colours.dim_text};
        }();
        canvas.text(note, box.cut_bottom(16), body_text(12, note_colour, view::Align::centre));
        const std::string& pack_name = facts.progress ? facts.progress->pack().name : card.file.name;
        const std::array<std::string_view, 6> titles{level.name, "Random maze", "New maze",
                                                     level.name, pack_name,     "New pack"};
        canvas.text(capitals(titles[index_of(card.kind)]), box.cut_bottom(18),
                    heading_text(8, selected ? colours.accent : colours.text, view::Align::centre));

        if (card.kind == MazeCard::Kind::pack || card.kind == MazeCard::Kind::new_pack) box = draw_pile(canvas, box);
        canvas.fill(box, colours.background, 4);
        if (card.kind == MazeCard::Kind::new_pack)
            canvas.text("+", box, heading_text(24, colours.dim_text, view::Align::centre));
        if (level.tiles.width() > 0) facts.view.draw(canvas, box.inset(2), level, Zone::shallows, ration_);
        if (facts.errors.empty()) return;
        canvas.fill(box, colours.background.faded(0.6), 4);
        canvas.outline(box, colours.danger.faded(0.6), 1, 4);
        canvas.sprite(view::sprites::exclamation[0], box.centred(48, 48));
    }

    void draw_summary(view::Canvas& canvas, view::Box box, MazeCard& card) {
        const view::Palette& colours = canvas.colours();
        const MazeCard::Facts& facts = facts_of(card);
        const LevelSettings& settings = facts.reading.settings;
        std::string about = with_dots(describe(facts.reading.figures));
        std::string origin = subfolder_of(card) + printable(to_text(card.file.path.filename()));
        if (card.kind == MazeCard::Kind::random) origin = "Made just now, from a random seed";
        if (card.kind == MazeCard::Kind::blank) {
            about = "Draw the walls, fill the corridors with pearls, and play.";
            origin = "It is saved among your own mazes";
        }
        if (card.kind == MazeCard::Kind::pasted) origin = "Not saved until you keep it";
        if (card.kind == MazeCard::Kind::new_pack) {
            about = "Put mazes in order, and export them as one zip for a friend.";
            origin = "It is a folder among your own mazes";
        }
        if (facts.progress)
            about = fmt::format("A pack of {}: clearing each maze opens the next.", facts.progress->level_count());
        const std::string& author = facts.progress ? facts.progress->pack().author : settings.author;
        if (!author.empty()) origin += ", by " + author;
        if (!settings.rules.empty() && !facts.progress) origin += fmt::format(", under the {} rules", settings.rules);
        if (!facts.errors.empty()) {
            about = facts.errors.front().message;
            if (const int line = facts.errors.front().line; line > 0) origin += fmt::format(", line {}", line);
        }
        draw_note(canvas, about, box.cut_top(box.height / 2),
                  body_text(12, facts.errors.empty() ? colours.text : colours.danger, view::Align::centre));
        draw_note(canvas, origin, box, body_text(12, colours.dim_text, view::Align::centre));
    }

    Stage& stage_;
    const Preferences& preferences_;
    const store::Folders& folders_;
    store::Saves& saves_;
    std::vector<MazeCard> cards_;
    List list_;
    std::vector<FileWatch> folder_watches_;
    std::string random_maze_;
    std::string pasted_maze_;
    view::Ration ration_;
};

}  // namespace

std::unique_ptr<Scene> ToMazes::open(Services& services) const {
    return std::make_unique<MazesScene>(services.stage, services.preferences, services.folders, services.saves);
}

}  // namespace pearlwake::scenes
