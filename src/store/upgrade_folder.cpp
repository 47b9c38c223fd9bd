// Moving the old data folder. Each step is one rename or one transaction, and what is still in the old folder is
// what is still to be done, so a run that is killed loses nothing.
#include <fmt/format.h>

#include <array>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/store/games.hpp"
#include "pearlwake/store/upgrade.hpp"

namespace pearlwake::store {
namespace {

namespace fs = std::filesystem;

// How the rows of the attached database `old` join those of a new one. Doing it twice adds nothing.
struct Merger {
    std::string_view file;
    std::string_view sql;
};

constexpr std::array mergers{
    Merger{"games.sqlite", R"sql(
INSERT OR IGNORE INTO main.games SELECT NULL, id, maze, rules, start_level, maze_name, rules_name, name, played_at,
    score, level, levels_cleared, ticks_played, ended_alive, speed_percent, standing, can_continue, origin, maze_file
    FROM old.games ORDER BY number;
INSERT OR IGNORE INTO main.replays SELECT now.number, json
    FROM old.replays JOIN old.games AS was ON game = was.number JOIN main.games AS now USING (id);
INSERT OR IGNORE INTO main.deaths SELECT was.maze, now.number, death, x, y, killer
    FROM old.deaths JOIN old.games AS was ON game = was.number JOIN main.games AS now USING (id))sql"},
    Merger{"adventure.sqlite", R"sql(
INSERT INTO main.progress SELECT * FROM old.progress WHERE true ON CONFLICT (level) DO UPDATE SET
    stars = stars | excluded.stars, best_score = max(best_score, excluded.best_score),
    best_speed_percent = iif(excluded.best_score > best_score, excluded.best_speed_percent, best_speed_percent))sql"},
    Merger{"server.sqlite", R"sql(
INSERT OR IGNORE INTO main.scores (day, fingerprint, name, score, level, computer, received_at)
    SELECT day, fingerprint, name, score, level, computer, received_at FROM old.scores ORDER BY id;
INSERT OR IGNORE INTO main.replays SELECT now.id, json
    FROM old.replays JOIN old.scores AS was USING (id) JOIN main.scores AS now USING (day, fingerprint);
INSERT OR IGNORE INTO main.removed SELECT * FROM old.removed)sql"},
};

// In the order in which they move: a database that arrived without its log would lack its newest rows.
constexpr std::array database_parts{"-wal", "-shm", "-journal", ""};

bool is_taken(const Path& path) {
    return fs::exists(fs::symlink_status(path));
}

// "maze.txt" becomes "maze-old.txt", then "maze-old-2.txt".
Path free_name_beside(const Path& taken) {
    Path path = taken;
    for (int number = 1; is_taken(path); ++number) {
        const std::string tag = number == 1 ? "-old" : fmt::format("-old-{}", number);
        path.replace_filename(to_path(to_text(taken.stem()) + tag + to_text(taken.extension())));
    }
    return path;
}

bool is_same_file(const Path& one, const Path& other) {
    if (!fs::is_regular_file(one) || !fs::is_regular_file(other) || fs::file_size(one) != fs::file_size(other)) {
        return false;
    }
    return read_bytes(one, fs::file_size(one)) == read_bytes(other, fs::file_size(one));
}

// Across disks it is copied first, and appears only when it is whole.
void move_whole(const Path& from, const Path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    if (error != std::errc::cross_device_link) {
        if (error) throw fs::filesystem_error("cannot move", from, to, error);
        return;
    }
    if (fs::is_symlink(from)) {
        fs::copy_symlink(from, to);
    } else {
        write_atomically(to, read_bytes(from, fs::file_size(from)));
    }
    fs::remove(from);
}

class Removal {
public:
    explicit Removal(const Folders& folders) : folders_(folders), old_(folders.user.parent_path() / old_folder_name) {}

    [[nodiscard]] const Path& old_folder() const { return old_; }

    void run() const {
        attempt([&] { fs::create_directories(folders_.user); });
        attempt([&] { follow_shipped_mazes(); });
        for (const Path& file : entries_of(old_ / "rules")) attempt([&] { keep_base(file); });
        for (const Merger& merger : mergers) attempt([&] { move_database(merger); });
        for (const Path& entry : contents(old_)) {
            if (!stays(entry)) attempt([&] { move(entry, folders_.user / entry.filename()); });
        }
        // Last, since they are renamed as their mazes move.
        attempt([&] { move(old_ / "drafts", folders_.own("drafts")); });
        if (contents(old_).empty()) attempt([&] { fs::remove(old_); });
    }

private:
    // What fails stays in the old folder, and is tried again at the next run.
    template <class Step>
    static void attempt(const Step& step) {
        try {
            step();
        } catch (const std::runtime_error&) {
            return;
        }
    }

    static std::vector<Path> contents(const Path& folder) {
        std::vector<Path> entries;
        attempt([&] { entries.assign(fs::directory_iterator(folder), {}); });
        return entries;
    }

    // An installation under ~/.local kept its own files here too.
    static bool stays(const Path& entry) {
        const std::string name = to_text(entry.filename());
        const auto is_part = [&](const Merger& merger) {
            return std::ranges::any_of(database_parts,
                                       [&](const char* part) { return name == std::string(merger.file) + part; });
        };
        return name == "data" || name == "assets" || name == "drafts" || std::ranges::any_of(mergers, is_part);
    }

    void move(const Path& from, const Path& to) const {
        if (fs::is_directory(fs::symlink_status(from)) && (fs::is_directory(to) || !is_taken(to))) {
            fs::create_directories(to);
            for (const Path& entry : contents(from)) attempt([&] { move(entry, to / entry.filename()); });
            fs::remove(from);
        } else if (is_taken(from)) {
            const bool is_there_already = is_same_file(from, to) && !fs::equivalent(from, to);
            const Path target = is_there_already ? to : free_name_beside(to);
            if (!fs::is_symlink(from)) follow_with_draft(from, old_ / "drafts" / draft_name(target));
            is_there_already ? static_cast<void>(fs::remove(from)) : move_whole(from, target);
        }
    }

    // A draft is filed under its maze's path.
    void follow_with_draft(const Path& maze, const Path& target) const {
        const Path draft = old_ / "drafts" / draft_name(maze);
        if (draft != target && is_taken(draft)) move_whole(draft, free_name_beside(target));
    }

    // A draft of a maze that is no longer shipped becomes one of the player's own.
    void follow_shipped_mazes() const {
        const Path installed = folders_.data.parent_path();
        const Path old_data =
            (installed.filename() == folder_name ? installed.parent_path() / old_folder_name : installed) / "data";
        for (const Listed& maze : list_mazes({.data = folders_.data})) {
            follow_with_draft(old_data / maze.path.lexically_relative(folders_.data),
                              old_ / "drafts" / draft_name(maze.path));
        }
        for (const char* gone : {"chomper.txt", "haunt.txt"}) {
            if (!is_taken(old_ / "drafts" / draft_name(old_data / "mazes" / gone))) continue;
            fs::create_directories(old_ / "mazes");
            follow_with_draft(old_data / "mazes" / gone, old_ / "mazes" / "draft.txt");
        }
    }

    // A rule set that shows no sign of its age would come to differ from another base.
    static void keep_base(const Path& file) {
        if (file.extension() != ".toml") return;
        const std::string text = read_text(file);
        const RuleSet set = read_rule_set({text, to_text(file)});
        if (set.base == default_rule_set && set.base_place.line == 0) {
            write_atomically(file, fmt::format("base = \"{}\"\n{}", classic_rule_set, text));
        }
    }

    void move_database(const Merger& merger) const {
        const Path from = old_ / merger.file;
        Path to = folders_.own(merger.file);
        if (!is_taken(from)) return;
        if (is_taken(to)) {
            try {
                merge(merger, from, to);
                for (const char* part : database_parts) fs::remove(Path(from) += part);
                return;
            } catch (const DatabaseError& error) {
                if (!error.is_damage()) throw;
                to = free_name_beside(to);
            }
        }
        for (const char* part : database_parts) {
            if (is_taken(Path(from) += part)) move_whole(Path(from) += part, Path(to) += part);
        }
    }

    static void merge(const Merger& merger, const Path& from, const Path& to) {
        const bool holds_games = to == Games::file_in({.user = to.parent_path()});
        if (holds_games) static_cast<void>(Database(from, Games::migrations()));
        Database database = holds_games ? Database(to, Games::migrations()) : Database(to);
        database.run("ATTACH ? AS old", to_text(from));
        database.transaction([&] { database.run_script(merger.sql); });
    }

    const Folders& folders_;
    Path old_;
};

}  // namespace

void take_over_old_folder(Folders& folders) {
    const Removal removal(folders);
    std::error_code ignored;
    // A player may have linked one name to the other.
    if (!is_there(removal.old_folder()) || fs::equivalent(removal.old_folder(), folders.user, ignored)) return;
    removal.run();
    if (!is_there(folders.user)) folders.user = removal.old_folder();
}

}  // namespace pearlwake::store
