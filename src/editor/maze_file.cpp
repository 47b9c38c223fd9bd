#include "pearlwake/editor/maze_file.hpp"

#include <fmt/format.h>

#include <cctype>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/level/write_level.hpp"
#include "pearlwake/play/game_options.hpp"

namespace pearlwake::editor {
namespace {

// Safe on every system.
std::string file_stem_for(std::string_view name) {
    constexpr std::size_t longest = 40;
    std::u32string stem;
    for (const char32_t letter : to_code_points(name).substr(0, longest)) {
        if (letter > 127 || std::isalnum(static_cast<int>(letter)) != 0) {
            stem += letter > 127 ? letter : static_cast<char32_t>(std::tolower(static_cast<int>(letter)));
        } else if (!stem.empty() && !stem.ends_with(U'-')) {
            stem += U'-';
        }
    }
    if (stem.ends_with(U'-')) stem.pop_back();
    return stem.empty() ? "maze" : to_utf8(stem);
}

std::string text_of(const edit::Sketch& sketch) {
    return write_level(edit::source_of(sketch));
}

Path add_maze_to(const Path& folder, std::string_view name, std::string_view text) {
    store::make_folder(folder);
    Path path = unused_path(folder / to_path(file_stem_for(name) + ".txt"));
    write_atomically(path, text);
    return path;
}

}  // namespace

Path add_own_maze(const store::Folders& folders, std::string_view name, std::string_view text) {
    return add_maze_to(folders.own_mazes(), name, text);
}

MazeFile::MazeFile(store::Folders folders, store::Drafts& drafts, const Path& path, std::optional<LevelFormat> format)
    : folders_(std::move(folders)),
      drafts_(&drafts),
      path_(absolute_path(path)),
      forced_format_(format),
      watch_(path_),
      known_bytes_(bytes_on_disk()) {
    if (is_there(path_) && !(known_bytes_ && trim(*known_bytes_).empty())) {
        reload();
        const bool is_faulty = shows_faults_of_file();
        document_ = edit::Document(saved_);
        faults_revision_ = is_faulty ? document_.revision() : -1;
    }
    restore_unsaved_work();
    kept_ = document_.committed();
}

void MazeFile::restore_unsaved_work() {
    for (const store::Draft& draft : drafts_->of(path_)) {
        const LevelReading work = read_level_text(draft.text, draft.name, LevelFormat::alphabet);
        if (work.figures.width == 0) continue;
        if (edit::sketch_of(work) == saved_) {
            drafts_->drop(draft.name);
            continue;
        }
        document_.replace(edit::sketch_of(work));
        draft_ = draft.name;
        std::error_code ignored;
        if (is_there(path_) && last_write_time(path_, ignored) > draft.written) known_bytes_.reset();
        return;
    }
}

std::optional<std::string> MazeFile::bytes_on_disk() const {
    try {
        return read_bytes(path_, max_text_file_bytes);
    } catch (const InputError&) {
        return {};
    }
}

std::string MazeFile::name() const {
    const std::string& own = document_.reading().settings.name;
    if (!own.empty()) return own;
    return path_.empty() ? "New maze" : printable(to_text(path_.stem()));
}

const std::vector<LevelFault>& MazeFile::faults() const {
    if (shows_faults_of_file()) return file_faults_;
    return rules_fault_ && with_rules_revision_ == document_.revision() ? with_rules_fault_
                                                                        : document_.reading().faults;
}

void MazeFile::check_rules(FileWatch::Clock::time_point now) {
    // A faulty rule file may be mended at any time.
    if (rules_revision_ == document_.revision() && (!rules_fault_ || now < next_rules_check_)) return;
    rules_revision_ = document_.revision();
    next_rules_check_ = now + std::chrono::seconds(1);
    LevelReading reading = document_.reading();
    const std::size_t known = reading.faults.size();
    play::check_rules(reading, path_or_home(), folders_);
    rules_fault_ = reading.faults.size() > known ? std::optional(reading.faults.back()) : std::nullopt;
    keep_rules_fault();
}

Rules MazeFile::base_rules() const {
    const std::string& own = document_.reading().settings.rules;
    return play::load_rule_set(own.empty() ? std::string(default_rule_set) : own, {.file = to_text(path_or_home())},
                               folders_)
        .rules;
}

void MazeFile::keep_rules_fault() {
    if (!rules_fault_) return;
    with_rules_fault_ = document_.reading().faults;
    with_rules_fault_.push_back(*rules_fault_);
    with_rules_revision_ = document_.revision();
}

bool MazeFile::needs_copy() const {
    if (path_.empty() || format_ != LevelFormat::alphabet) return true;
    // The system lets an administrator write to any file, but the owner's wish still counts.
    using std::filesystem::perms;
    return is_there(path_) &&
           (!store::is_writable(path_) || (status(path_).permissions() & perms::owner_write) == perms::none);
}

bool MazeFile::would_overwrite_changes() const {
    const std::optional<std::string> bytes = bytes_on_disk();
    return !needs_copy() && bytes && bytes != known_bytes_;
}

void MazeFile::save() {
    std::string text = text_of(document_.committed());
    Path target = path_;
    if (needs_copy()) {
        target = add_own_maze(folders_, path_.empty() ? name() : to_text(path_.stem()), text);
    } else {
        write_atomically(target, text);
    }
    note_saved(std::move(target), std::move(text));
}

void MazeFile::save_as_new_file() {
    std::string text = text_of(document_.committed());
    const Path shipped = absolute_path(folders_.data);
    const bool is_shipped = std::ranges::mismatch(shipped, path_).in1 == shipped.end();
    Path target = add_maze_to(needs_copy() || is_shipped ? folders_.own_mazes() : path_.parent_path(), name(), text);
    note_saved(std::move(target), std::move(text));
}

void MazeFile::note_saved(Path target, std::string text) {
    remove_draft();
    path_ = std::move(target);
    watch_ = FileWatch(path_);
    format_ = LevelFormat::alphabet;
    forced_format_.reset();
    known_bytes_ = std::move(text);
    kept_ = saved_ = document_.committed();
    faults_revision_ = -1;
}

void MazeFile::take(const LevelReading& reading) {
    if (reading.figures.width == 0) throw InputError(reading.diagnostics());
    known_bytes_ = bytes_on_disk();
    format_ = reading.format;
    // What was unsaved stays stored until something else is drawn.
    kept_ = saved_ = edit::sketch_of(reading);
    document_.replace(saved_);
    note_faults(reading);
}

void MazeFile::note_faults(const LevelReading& reading) {
    file_faults_ = reading.faults;
    faults_revision_ = reading.playable() ? -1 : document_.revision();
}

void MazeFile::reload() {
    take(read_level(path_, forced_format_));
}

MazeFile::News MazeFile::follow_disk(FileWatch::Clock::time_point now) {
    if (path_.empty() || !watch_.changed(now)) return News::none;
    if (bytes_on_disk() == known_bytes_) {
        faults_revision_ = -1;
        return News::none;
    }
    const LevelReading reading = read_level(path_, forced_format_);
    if (!reading.playable()) {
        note_faults(reading);
        return News::faulty;
    }
    take(reading);
    return News::reloaded;
}

void MazeFile::keep_unsaved_work() {
    // Another window that was opened on this draft may have replaced it with its own.
    const bool is_gone = !draft_.empty() && !drafts_->has(draft_);
    if (document_.committed() == kept_ && !is_gone) return;
    kept_ = document_.committed();
    if (!is_modified()) return remove_draft();
    draft_ = drafts_->keep(path_, text_of(kept_), draft_);
}

void MazeFile::discard_unsaved_work() {
    kept_ = document_.committed();
    remove_draft();
}

void MazeFile::remove_draft() {
    drafts_->drop(std::exchange(draft_, {}));
}

}  // namespace pearlwake::editor
