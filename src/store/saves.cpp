#include "pearlwake/store/saves.hpp"

#include "pearlwake/store/progress.hpp"

namespace pearlwake::store {

Saves::Saves(const Folders& folders, Executor executor)
    : folders_(folders),
      executor_(executor),
      games_(folders, executor),
      drafts_(folders, executor),
      settings_(folders, "Options", executor) {
    for (const Path& folder :
         {folders.user, folders.own(drafts_folder_name), folders.own_mazes(), folders.own_replays()}) {
        clear_temporary_files(folder);
    }
}

std::shared_ptr<PlayerDatabase> Saves::progress() {
    if (!progress_) progress_ = open_progress_database(folders_.own("adventure.sqlite"), folders_.spare, executor_);
    return progress_;
}

void Saves::change_settings(const Settings& before, const Settings& after) {
    if (before == after) return;
    settings_.add([before, after, own = folders_.own(settings_file_name)](const Path& folder) {
        const Path file = folder / settings_file_name;
        // The spare copy starts from the player's file.
        if (!is_there(file) && is_there(own)) write_atomically(file, read_bytes(own, max_text_file_bytes));
        SettingsFile(file).save(before, after);
    });
}

void Saves::poll(std::chrono::steady_clock::time_point now) {
    games_.database().poll(now);
    if (progress_) progress_->poll(now);
    drafts_.writer().poll(now);
    settings_.poll(now);
}

const std::string& Saves::trouble() {
    if (!drafts_.writer().trouble().empty()) return drafts_.writer().trouble();
    if (!games_.database().trouble().empty()) return games_.database().trouble();
    return progress_ && !progress_->trouble().empty() ? progress_->trouble() : settings_.trouble();
}

std::vector<std::string> Saves::take_notices() {
    std::vector<std::string> notices = games_.database().take_notices();
    if (progress_) {
        for (std::string& notice : progress_->take_notices()) notices.push_back(std::move(notice));
    }
    return notices;
}

bool Saves::flush() {
    const bool are_games_safe = games_.database().flush();
    const bool are_stars_safe = !progress_ || progress_->flush();
    const bool are_drafts_safe = drafts_.writer().flush();
    return are_games_safe && are_stars_safe && are_drafts_safe;
}

}  // namespace pearlwake::store
