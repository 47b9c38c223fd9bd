#include "pearlwake/store/player_database.hpp"

namespace pearlwake::store {
namespace {

// Enough for another window's save. Inline, any wait would hold up a frame.
std::chrono::milliseconds patience_under(Executor executor) {
    return std::chrono::milliseconds(executor.is_inline() ? 0 : 400);
}

}  // namespace

PlayerDatabase::PlayerDatabase(Path file, Path spare_folder, Schema schema, Executor executor)
    : file_(std::move(file), std::move(spare_folder), std::move(schema), patience_under(executor)),
      backlog_(executor, [this](Changes changes) { return attempt(changes); }) {
    backlog_.try_now();
}

void PlayerDatabase::write(Change change, std::optional<std::int64_t> key) {
    view_.reset();
    backlog_.add(std::move(change), key);
}

void PlayerDatabase::poll(std::chrono::steady_clock::time_point now) {
    view_.reset();
    backlog_.poll(now);
}

bool PlayerDatabase::flush() {
    backlog_.flush();
    return backlog_.jobs().empty();
}

// After a failure the file is read again, row by row, and checked in the background.
void PlayerDatabase::look(const std::function<void(Database&)>& query) {
    bool has_failed = false;
    for (int tries = 0; tries < 2; ++tries) {
        try {
            if (!view_) view_.emplace(file_.view(backlog_.jobs(), has_failed || suspects_damage_));
            query(*view_);
            break;
        } catch (const std::runtime_error&) {
            view_.reset();
            has_failed = true;
        }
    }
    if (!has_failed) return;
    view_.reset();
    suspects_damage_ = true;
    backlog_.hurry();
}

Attempt PlayerDatabase::attempt(Changes changes) {
    const bool was_suspect = suspects_damage_;
    DatabaseFile::Result result = file_.write(changes, was_suspect);
    // Not sooner, or a view that is being made might miss both a waiting file and what replaces it.
    const auto afterwards = [this, result, was_suspect] {
        view_.reset();
        if (was_suspect && result.trouble.empty()) suspects_damage_ = false;
        if (!result.notice.empty()) notices_.push_back(result.notice);
        for (const Path& file : result.spent) {
            std::error_code ignored;
            std::filesystem::remove(file, ignored);
        }
    };
    return {result.are_changes_kept ? changes.size() : 0, std::move(result.trouble), afterwards};
}

}  // namespace pearlwake::store
