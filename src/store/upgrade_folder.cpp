// Moving the old data folder. Each step is one rename or one transaction, and what is still in the old folder is
// what is still to be done, so a run that is killed loses nothing.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/rules/rule_file.hpp"
#include "pearlwake/store/database_file.hpp"
#include "pearlwake/store/upgrade.hpp"

namespace pearlwake::store {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view server_database = "server.sqlite";
constexpr std::array<std::string_view, 3> database_names{"games.sqlite", "adventure.sqlite", server_database};
constexpr std::array database_parts{"", "-wal", "-shm", "-journal"};
// A locked database stays for the next run, and must not hold up this one.
constexpr std::chrono::milliseconds brief_patience{200};

// How the rows of the attached database `old` join those of a new one. Doing it twice adds nothing.
constexpr std::string_view merge_server_rows = R"sql(
INSERT OR IGNORE INTO main.scores (day, fingerprint, name, score, level, computer, received_at)
    SELECT day, fingerprint, name, score, level, computer, received_at FROM old.scores ORDER BY id;
INSERT OR IGNORE INTO main.replays SELECT now.id, json
    FROM old.replays JOIN old.scores AS was USING (id) JOIN main.scores AS now USING (day, fingerprint);
INSERT OR IGNORE INTO main.removed SELECT * FROM old.removed)sql";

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

    void run() {
        attempt([&] { follow_shipped_mazes(); });
        for (const Path& file : entries_of(old_ / "rules")) {
            if (!attempt([&] { keep_base(file); })) held_back_.insert(file);
        }
        // The player keeps the folder elsewhere, and it stays there.
        if (fs::is_symlink(old_) && !is_taken(folders_.user)) {
            if (held_back_.empty()) attempt([&] { fs::rename(old_, folders_.user); });
            return;
        }
        attempt([&] { fs::create_directories(folders_.user); });
        for (const std::string_view name : database_names) attempt([&] { move_database(name); });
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
    static bool attempt(const Step& step) {
        try {
            step();
        } catch (const std::runtime_error&) {
            return false;
        }
        return true;
    }

    static std::vector<Path> contents(const Path& folder) {
        std::vector<Path> entries;
        attempt([&] { entries.assign(fs::directory_iterator(folder), {}); });
        return entries;
    }

    // An installation under ~/.local kept its own files here too.
    static bool stays(const Path& entry) {
        const std::string name = to_text(entry.filename());
        const auto is_part = [&](std::string_view database) {
            return std::ranges::any_of(database_parts,
                                       [&](const char* part) { return name == std::string(database) + part; });
        };
        return name == "data" || name == "assets" || name == "drafts" || std::ranges::any_of(database_names, is_part);
    }

    void move(const Path& from, const Path& to) const {
        if (held_back_.contains(from)) return;
        if (to_text(from.filename()).starts_with(".pacman-") && from.extension() == ".tmp") {
            fs::remove(from);
        } else if (fs::is_directory(fs::symlink_status(from)) && (fs::is_directory(to) || !is_taken(to))) {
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

    // A rule set that shows no sign of its age would come to differ from another base. One that cannot be read
    // moves as it is.
    static void keep_base(const Path& file) {
        std::string text;
        bool needs_base = false;
        attempt([&] {
            if (file.extension() != ".toml") return;
            text = read_text(file);
            const RuleSet set = read_rule_set({text, to_text(file)});
            needs_base = set.base == default_rule_set && set.base_place.line == 0;
        });
        if (needs_base) write_atomically(file, fmt::format("base = \"{}\"\n{}", classic_rule_set, text));
    }

    // Only a single file can be moved in one step. The last connection to close folds the log into it, so a log that
    // stays means that the old program is still running, or that the disk is full.
    static bool fold_log_into(const Path& database) {
        if (has_log(database)) attempt([&] { Database(database, brief_patience).run("SELECT * FROM sqlite_master"); });
        return !has_log(database);
    }

    void move_database(std::string_view name) const {
        const Path from = old_ / name;
        const Path to = folders_.own(name);
        if (!is_taken(from) || !fold_log_into(from)) return;
        if (std::ranges::none_of(database_parts, [&](const char* part) { return is_taken(Path(to) += part); })) {
            move_whole(from, to);
        } else if (name != server_database) {
            move_whole(from, waiting_name_for(to));
        } else if (merge_servers(from, to)) {
            fs::remove(from);
        } else {
            move_whole(from, free_name_beside(to));
        }
    }

    // False if either is damaged.
    static bool merge_servers(const Path& from, const Path& to) {
        try {
            Database database(to, brief_patience);
            database.run("ATTACH ? AS old", to_text(from));
            database.transaction([&] { database.run_script(merge_server_rows); });
        } catch (const DatabaseError& error) {
            if (error.is_damage()) return false;
            throw;
        }
        return true;
    }

    const Folders& folders_;
    Path old_;
    std::set<Path> held_back_;
};

}  // namespace

void take_over_old_folder(Folders& folders) {
    Removal removal(folders);
    std::error_code ignored;
    // A player may have linked one name to the other.
    if (!is_there(removal.old_folder()) || fs::equivalent(removal.old_folder(), folders.user, ignored)) return;
    removal.run();
    if (!is_there(folders.user)) folders.user = removal.old_folder();
}

}  // namespace pearlwake::store
