#include "pearlwake/store/progress.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "pearlwake/store/upgrade.hpp"

namespace pearlwake::store {
namespace {

constexpr std::string_view create_progress =
    "CREATE TABLE progress (level TEXT PRIMARY KEY, stars INTEGER NOT NULL, best_score INTEGER NOT NULL, "
    "best_speed_percent INTEGER NOT NULL)";

using Records = std::map<std::string, LevelRecord>;

Records read_records(Database& database) {
    Records records;
    for (Rows rows = database.query("SELECT level, stars, best_score, best_speed_percent FROM progress");
         rows.next();) {
        records[rows.text(0)] = {Stars(rows.integer(1)), {rows.integer(2), static_cast<int>(rows.integer(3))}};
    }
    return records;
}

// It only ever adds, since a second window may have saved meanwhile.
void add_record(Database& database, const std::string& level, const LevelRecord& record) {
    database.run(
        "INSERT INTO progress VALUES (?, ?, ?, ?) ON CONFLICT (level) DO UPDATE SET "
        "stars = stars | excluded.stars, best_score = max(best_score, excluded.best_score), "
        "best_speed_percent = iif(excluded.best_score > best_score, excluded.best_speed_percent, best_speed_percent)",
        level, static_cast<std::int64_t>(record.stars.to_ulong()), record.best.score, record.best.speed_percent);
}

void merge_progress(Database& into, Database& from) {
    for (const auto& [level, record] : read_records(from)) add_record(into, level, record);
}

}  // namespace

std::shared_ptr<PlayerDatabase> open_progress_database(const Path& file, const Path& spare_folder, Executor executor) {
    return std::make_shared<PlayerDatabase>(
        file, spare_folder, Schema{"Stars", {{create_progress}, {"", upgrade_progress}}, merge_progress}, executor);
}

Progress::Progress(Pack pack, std::shared_ptr<PlayerDatabase> database, std::string prefix)
    : pack_(std::move(pack)), prefix_(std::move(prefix)), database_(std::move(database)) {
    read_again();
}

void Progress::set_players(int players) {
    if (std::exchange(players_, players) != players) read_again();
}

std::string Progress::key_of(const Chapter& level) const {
    return prefix_ + level.id + (players_ > 1 ? "/crew of " + std::to_string(players_) : "");
}

void Progress::read_again() {
    Records stored = database_->read(read_records);
    records_.clear();
    for (const Chapter& chapter : pack_.levels) records_.push_back(stored[key_of(chapter)]);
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

int Progress::most_stars() const {
    std::size_t count = 0;
    for (const Chapter& level : pack_.levels) count += level.star_count();
    return static_cast<int>(count);
}

void Progress::add_game(int level, const World& world, int speed_percent) {
    LevelRecord& kept = records_.at(level);
    kept.stars |= stars_earned(chapter(level), world);
    if (!world.cheated && world.score > kept.best.score) kept.best = {world.score, speed_percent};
    database_->write([id = key_of(chapter(level)), kept](Database& database) { add_record(database, id, kept); });
}

}  // namespace pearlwake::store
