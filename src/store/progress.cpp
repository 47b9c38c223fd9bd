#include "pearlwake/store/progress.hpp"

#include <algorithm>

namespace pearlwake::store {
namespace {

constexpr std::string_view create_progress =
    "CREATE TABLE progress (level TEXT PRIMARY KEY, stars INTEGER NOT NULL, best_score INTEGER NOT NULL, "
    "best_speed_percent INTEGER NOT NULL)";

}  // namespace

Progress::Progress(Campaign campaign, const Path& database_file)
    : campaign_(std::move(campaign)),
      records_(campaign_.size()),
      database_(database_file, "Adventure progress", {{create_progress}}) {
    database_.read([&](Database& database) {
        for (Rows rows = database.query("SELECT level, stars, best_score, best_speed_percent FROM progress");
             rows.next();) {
            const auto chapter = std::ranges::find(campaign_, rows.text(0), &Chapter::id);
            if (chapter == campaign_.end()) continue;
            records_[chapter - campaign_.begin()] = {Stars(rows.integer(1)),
                                                     {rows.integer(2), static_cast<int>(rows.integer(3))}};
        }
    });
}

bool Progress::is_open(int level) const {
    return level == 0 || record(level).cleared() || record(level - 1).cleared();
}

int Progress::next_level() const {
    const auto uncleared = std::ranges::find_if_not(records_, &LevelRecord::cleared);
    return std::min(static_cast<int>(uncleared - records_.begin()), level_count() - 1);
}

int Progress::star_count() const {
    std::size_t count = 0;
    for (const LevelRecord& level : records_) count += level.stars.count();
    return static_cast<int>(count);
}

void Progress::add_game(int level, const World& world, int speed_percent) {
    LevelRecord& kept = records_.at(level);
    kept.stars |= stars_earned(chapter(level), world);
    if (!world.cheated && world.score > kept.best.score) kept.best = {world.score, speed_percent};
    // Merged again in SQL, since a second window may have saved meanwhile.
    database_.write([id = chapter(level).id, kept](Database& database) {
        database.run(
            "INSERT INTO progress VALUES (?, ?, ?, ?) ON CONFLICT (level) DO UPDATE SET "
            "stars = stars | excluded.stars, best_score = max(best_score, excluded.best_score), "
            "best_speed_percent = iif(excluded.best_score > best_score, excluded.best_speed_percent, "
            "best_speed_percent)",
            id, static_cast<std::int64_t>(kept.stars.to_ulong()), kept.best.score, kept.best.speed_percent);
    });
}

}  // namespace pearlwake::store
