// The file behind the editor's document: saving it, following other programs' saves, and keeping unsaved work.
#pragma once

#include "pearlwake/level/edit/document.hpp"
#include "pearlwake/level/file_watch.hpp"
#include "pearlwake/store/drafts.hpp"

namespace pearlwake::editor {

// Under a file name that is made from `name` and not yet taken. Throws InputError.
Path add_own_maze(const store::Folders& folders, std::string_view name, std::string_view text);

class MazeFile {
public:
    // No path, or a file that is missing or empty, gives a blank maze. Throws InputError if a file holds no maze.
    // Restores unsaved work, and one undo then shows the file. A file newer than that work counts as changed on disk.
    MazeFile(store::Folders folders, store::Drafts& drafts, const Path& path, std::optional<LevelFormat> format = {});

    [[nodiscard]] edit::Document& document() { return document_; }
    [[nodiscard]] const edit::Document& document() const { return document_; }
    [[nodiscard]] const Path& path() const { return path_; }
    // For a maze without a file, where it would be saved: a rule set is also looked for there.
    [[nodiscard]] Path path_or_home() const { return path_.empty() ? folders_.own_mazes() / "new maze" : path_; }
    // The maze's own, or else its file's.
    [[nodiscard]] std::string name() const;
    [[nodiscard]] bool is_modified() const { return document_.committed() != saved_; }
    // The file's own for as long as it has errors and nothing has been drawn since; otherwise the document's.
    [[nodiscard]] const std::vector<LevelFault>& faults() const;
    [[nodiscard]] bool shows_faults_of_file() const { return faults_revision_ == document_.revision(); }

    // Adds to faults() a rule set that cannot be used, or a goal that cannot be met. Cheap while nothing changes.
    void check_rules(FileWatch::Clock::time_point now);
    // Its rule set, without its overrides. Throws InputError.
    [[nodiscard]] Rules base_rules() const;
    // Call it instead of check_rules() during a stroke, where that is too slow. It keeps the last result.
    void keep_rules_fault();

    // A file that is read-only or of another format is left alone: path() becomes a copy among the player's mazes.
    // Throws InputError.
    void save();
    // To a new file that is named after the maze, and leaves the old one as it is. The new one lies beside it, unless
    // that is shipped or save() would leave it alone. Throws InputError.
    void save_as_new_file();
    // Another program saved what the document does not have.
    [[nodiscard]] bool would_overwrite_changes() const;

    enum class News : std::uint8_t { none, reloaded, faulty };
    // A save with errors leaves the document as it is.
    News follow_disk(FileWatch::Clock::time_point now = FileWatch::Clock::now());
    // Even with errors. Throws InputError if the file holds no maze.
    void reload();

    // Stores the changes, if any, for the next time that this file is opened.
    void keep_unsaved_work();
    void discard_unsaved_work();
    // From another window. Only the newest comes back.
    [[nodiscard]] bool has_other_drafts() const { return drafts_->of(path_).size() > 1; }

private:
    [[nodiscard]] std::optional<std::string> bytes_on_disk() const;
    [[nodiscard]] bool needs_copy() const;
    void note_saved(Path target, std::string text);
    void take(const LevelReading& reading);
    void note_faults(const LevelReading& reading);
    void restore_unsaved_work();
    void remove_draft();

    store::Folders folders_;
    store::Drafts* drafts_;
    std::string draft_;  // the name of the one that holds kept_, if any does
    Path path_;
    std::optional<LevelFormat> forced_format_;
    LevelFormat format_ = LevelFormat::alphabet;
    FileWatch watch_;
    std::optional<std::string> known_bytes_;  // what saved_ was read from or written as
    edit::Sketch saved_ = edit::blank_sketch();
    edit::Document document_{saved_};
    edit::Sketch kept_;  // already in the file or a draft, or discarded
    std::vector<LevelFault> file_faults_;
    int faults_revision_ = -1;
    std::optional<LevelFault> rules_fault_;
    int rules_revision_ = -1;
    FileWatch::Clock::time_point next_rules_check_;
    std::vector<LevelFault> with_rules_fault_;  // the document's faults, and that one
    int with_rules_revision_ = -1;
};

}  // namespace pearlwake::editor
