// The Mazes screen: a card for each shipped maze and each of the player's, for a random one and for a new one.
#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/base/text.hpp"
#include "pearlwake/editor/maze_file.hpp"
#include "pearlwake/level/file_watch.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/scenes/files.hpp"
#include "pearlwake/scenes/services.hpp"
#include "pearlwake/ui/widgets/faults_panel.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/maze_view.hpp"

namespace pearlwake::scenes {
namespace {

struct MazeCard {
    enum class Kind : std::uint8_t { file, random, blank };

    // Found when the card first shows, so that a full folder opens as quickly as an empty one.
    struct Facts {
        LevelReading reading;
        Diagnostics errors;  // its rules' too
        store::Best best;
        bool has_unsaved_work = false;
        FileWatch watch;
        view::MazeView view;
    };

    Kind kind = Kind::file;
    store::Listed file;
    std::unique_ptr<Facts> facts;
};

class MazesScene : public Scene {
public:
    MazesScene(Stage& stage, const Preferences& preferences, const store::Folders& folders, store::Saves& saves)
        : stage_(stage), preferences_(preferences), folders_(folders), saves_(saves), list_(stage) {
        make_random_maze();
        list_cards();
    }

    [[nodiscard]] std::string name() const override { return "Mazes"; }

    Transition handle(const UserInput& input) override {
        const MazeCard& card = cards_[list_.selected()];
        if (input.action == Action::back) return go_back(stage_);
        if (input.action == Action::secondary) return edit(card);
        if (input.action == Action::tertiary && card.kind == MazeCard::Kind::random) {
            make_random_maze();
            cards_[list_.selected()].facts.reset();
        } else if (input.action == Action::tertiary) {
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

    void uncovered() override { list_cards(); }

    void draw(view::Canvas& canvas) override {
        MazeCard& chosen = cards_[list_.selected()];
        const bool is_random = chosen.kind == MazeCard::Kind::random;
        const bool is_blank = chosen.kind == MazeCard::Kind::blank;
        const bool is_broken = !facts_of(chosen).errors.empty();
        view::Box room = draw_page(stage_, name(),
                                   {{Action::confirm, is_blank    ? "Draw"
                                                      : is_broken ? "Faults"
                                                                  : "Play"},
                                    {Action::secondary, is_random ? "Keep and edit" : "Edit"},
                                    {Action::tertiary, is_random ? "Another" : "Open my folder"},
                                    {Action::back, "Back"}});
        draw_summary(canvas, room.cut_bottom(38).moved(0, 4), chosen);
        const int columns = std::max(4, static_cast<int>(room.width / 150));
        const int rows = std::max(2, static_cast<int>(room.height / 190));
        list_.draw(
            canvas, room, room.height / rows,
            [&](int index, view::Box box, bool selected) { draw_card(canvas, box.inset(6), cards_[index], selected); },
            columns);
    }

private:
    void make_random_maze() { random_maze_ = generate_maze(play::fresh_seed() % 1'000'000); }

    // The default level, the player's and then the shipped ones. The title's maze is among them, wherever its file is.
    [[nodiscard]] std::vector<store::Listed> list_files() const {
        std::vector<store::Listed> files = store::list_mazes(folders_);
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

    // The two cards that are not files come after the first.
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
        }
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

    MazeCard::Facts& facts_of(MazeCard& card) {
        if (card.facts) return *card.facts;
        card.facts = std::make_unique<MazeCard::Facts>(MazeCard::Facts{.watch = FileWatch(card.file.path)});
        MazeCard::Facts& facts = *card.facts;
        facts.has_unsaved_work = card.kind != MazeCard::Kind::random && !saves_.drafts().of(card.file.path).empty();
        if (card.kind == MazeCard::Kind::blank) {
            facts.reading = edit::Document(edit::blank_sketch()).reading();
            return facts;
        }
        facts.reading = card.kind == MazeCard::Kind::random
                            ? load_level_text(random_maze_)
                            : read_level(card.file.path, level_format_named(options_for(card).format));
        facts.errors = faults_of([&] {
            if (!facts.reading.playable()) throw InputError(facts.reading.diagnostics());
            const play::Game game =
                play::prepare_game(play::maze_of(facts.reading, card.file.path), options_for(card), folders_);
            facts.best =
                saves_.games().best(store::table_of(game.arena->level(), game.arena->rules(), game.setup.start_level));
        });
        std::erase_if(facts.errors, [](const Diagnostic& fault) { return fault.severity != Severity::error; });
        return facts;
    }

    Transition play(MazeCard& card) {
        if (card.kind == MazeCard::Kind::blank) return edit(card);
        play::SingleMaze mode{options_for(card)};
        if (card.kind == MazeCard::Kind::random) mode.maze = play::maze_of(facts_of(card).reading, {});
        return push(ToPlay{.mode = std::move(mode), .leave_label = "Back to the mazes"});
    }

    Transition edit(const MazeCard& card) {
        if (card.kind != MazeCard::Kind::random) return push(ToEditor{card.file.path});
        const Path file = editor::add_own_maze(folders_, load_level_text(random_maze_).level.name, random_maze_);
        stage_.toast("Saved as " + to_text(file), Tone::good);
        make_random_maze();
        return push(ToEditor{file});
    }

    void draw_card(view::Canvas& canvas, view::Box box, MazeCard& card, bool selected) {
        const view::Palette& colours = canvas.colours();
        MazeCard::Facts& facts = facts_of(card);
        const Level& level = facts.reading.level;
        const auto [note, note_colour] = [&]() -> std::pair<std::string, view::Rgba> {
            if (!facts.errors.empty()) return {facts.errors.front().message, colours.danger};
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
        const std::array<std::string_view, 3> titles{level.name, "Random maze", "New maze"};
        canvas.text(capitals(titles[index_of(card.kind)]), box.cut_bottom(18),
                    heading_text(8, selected ? colours.accent : colours.text, view::Align::centre));

        canvas.fill(box, colours.background, 4);
        if (level.tiles.width() > 0) {
            const view::Canvas::Clip clip(canvas, box);
            facts.view.draw(canvas, box.inset(2), level);
        }
        if (facts.errors.empty()) return;
        canvas.fill(box, colours.background.faded(0.6), 4);
        canvas.outline(box, colours.danger.faded(0.6), 1, 4);
        canvas.sprite(view::sprites::exclamation[0], box.centred(48, 48));
    }

    void draw_summary(view::Canvas& canvas, view::Box box, MazeCard& card) {
        const view::Palette& colours = canvas.colours();
        const MazeCard::Facts& facts = facts_of(card);
        const LevelSettings& settings = facts.reading.settings;
        std::string about = describe(facts.reading.figures);
        std::string origin = subfolder_of(card) + printable(to_text(card.file.path.filename()));
        if (card.kind == MazeCard::Kind::random) origin = "Made just now, from a random seed";
        if (card.kind == MazeCard::Kind::blank) {
            about = "Draw the walls, fill the corridors with pearls, and play.";
            origin = "It is saved among your own mazes";
        }
        if (!settings.author.empty()) origin += ", by " + settings.author;
        if (!settings.rules.empty()) origin += fmt::format(", under the {} rules", settings.rules);
        if (!facts.errors.empty()) {
            about = facts.errors.front().message;
            if (const int line = facts.errors.front().line; line > 0) origin += fmt::format(", line {}", line);
        }
        canvas.text(about, box.cut_top(19),
                    body_text(13, facts.errors.empty() ? colours.text : colours.danger, view::Align::centre));
        canvas.text(origin, box, body_text(12, colours.dim_text, view::Align::centre));
    }

    Stage& stage_;
    const Preferences& preferences_;
    const store::Folders& folders_;
    store::Saves& saves_;
    std::vector<MazeCard> cards_;
    List list_;
    std::vector<FileWatch> folder_watches_;
    std::string random_maze_;
};

}  // namespace

std::unique_ptr<Scene> ToMazes::open(Services& services) const {
    return std::make_unique<MazesScene>(services.stage, services.preferences, services.folders, services.saves);
}

}  // namespace pearlwake::scenes
