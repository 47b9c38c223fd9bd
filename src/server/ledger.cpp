#include "pearlwake/server/ledger.hpp"

#include <algorithm>
#include <utility>

#include "pearlwake/server/upgrade.hpp"

namespace pearlwake::server {
namespace {

// From the columns id, name, score, level, computer.
daily::Placing placing_in(const store::Rows& row) {
    return {row.integer(0), 0, row.text(1), row.integer(2), row.small_integer(3), row.integer(4) != 0};
}

std::optional<StoredScore> score_in(store::Database& database, daily::ScoreId id) {
    store::Rows rows = database.query("SELECT id, name, score, level, computer, day FROM scores WHERE id = ?", id);
    const std::optional<daily::Day> day = rows.next() ? daily::parse_day(rows.text(5)) : std::nullopt;
    return day ? std::optional(StoredScore{*day, placing_in(rows)}) : std::nullopt;
}

store::Rows best_first(store::Database& database, const std::string& day) {
    return database.query("SELECT id, name, score, level, computer FROM scores WHERE day = ? ORDER BY score DESC, id",
                          day);
}

}  // namespace

Ledger::Ledger(const Path& file) : writer_(open_ledger(file)), reader_(open_ledger(file)) {}

Ledger::Receipt Ledger::add(const Entry& entry) {
    Receipt receipt = commit(entry);
    if (receipt.was_removed) return receipt;
    const std::scoped_lock lock(reader_mutex_);
    const std::optional<daily::Placing> best = ranking_of(entry.day).best_of(receipt.placing.name);
    if (!best) return {.was_removed = true};
    receipt.placing.rank = best->rank;
    receipt.placing.is_outdone = best->id != receipt.placing.id;
    return receipt;
}

// Whoever gets the writer commits for all who are waiting, so they share one wait for the disk.
Ledger::Receipt Ledger::commit(const Entry& entry) {
    Pending mine{&entry};
    {
        const std::scoped_lock lock(waiting_mutex_);
        waiting_.push_back(&mine);
    }
    const std::scoped_lock lock(writer_mutex_);
    if (!mine.is_settled) commit_waiting();
    if (mine.failure) std::rethrow_exception(mine.failure);
    return mine.receipt;
}

void Ledger::commit_waiting() {
    std::vector<Pending*> batch;
    {
        const std::scoped_lock lock(waiting_mutex_);
        batch.swap(waiting_);
    }
    for (Pending* pending : batch) pending->is_settled = true;
    try {
        writer_.transaction([&] {
            for (Pending* pending : batch) pending->receipt = insert(*pending->entry);
        });
    } catch (const std::exception&) {
        for (Pending* pending : batch) pending->failure = std::current_exception();
    }
}

std::optional<daily::ScoreId> Ledger::same_game(const Entry& entry) {
    const std::string day = daily::iso_date(entry.day);
    store::Rows same = writer_.query("SELECT id FROM scores WHERE day = ? AND fingerprint = ?", day, entry.fingerprint);
    if (same.next()) return same.integer(0);
    if (entry.marks.empty()) return {};  // it scored nothing, as every game did at its start
    store::Rows longer = writer_.query(
        "SELECT id, marks FROM trails WHERE day = ? AND marks > ? ORDER BY marks LIMIT 1", day, entry.marks);
    if (longer.next() && longer.text(1).starts_with(entry.marks)) return longer.integer(0);
    return {};
}

Ledger::Receipt Ledger::insert(const Entry& entry) {
    const std::string day = daily::iso_date(entry.day);
    if (writer_.integer("SELECT count(*) FROM removed WHERE day = ? AND fingerprint = ?", day, entry.fingerprint) > 0) {
        return {.was_removed = true};
    }
    if (const std::optional<daily::ScoreId> id = same_game(entry)) {
        const std::optional<StoredScore> first = score_in(writer_, *id);
        return first ? Receipt{first->game} : Receipt{.was_removed = true};
    }
    daily::Placing placing = entry.placing;
    writer_.run("INSERT INTO scores (day, fingerprint, name, score, level, computer) VALUES (?, ?, ?, ?, ?, ?)", day,
                entry.fingerprint, placing.name, placing.score, placing.level, placing.by_computer);
    placing.id = writer_.last_row_id();
    writer_.run("INSERT INTO replays VALUES (?, ?)", placing.id, entry.replay);
    writer_.run("INSERT INTO trails VALUES (?, ?, ?)", day, entry.marks, placing.id);
    return {placing, true};
}

// Brings the rankings up to what the file holds, whoever wrote it.
void Ledger::catch_up() {
    constexpr int most_taken_singly = 1000;
    store::Rows state = reader_.query("SELECT count, (SELECT max(id) FROM scores) FROM edits");
    state.next();
    const std::int64_t edits = state.integer(0);
    const daily::ScoreId last = state.integer(1);
    if (edits != edits_seen_ || last - last_ranked_ > most_taken_singly) {
        rankings_.clear();
    } else if (last > last_ranked_) {
        store::Rows rows =
            reader_.query("SELECT id, name, score, level, computer, day FROM scores WHERE id > ?", last_ranked_);
        while (rows.next()) {
            const auto ranking = rankings_.find(daily::parse_day(rows.text(5)).value_or(daily::Day{}));
            if (ranking != rankings_.end()) ranking->second.offer(placing_in(rows));
        }
    }
    edits_seen_ = edits;
    last_ranked_ = last;
}

// The earliest days go first.
void Ledger::make_room() {
    constexpr std::int64_t most_lines_kept = 250'000;
    std::int64_t lines = 0;
    for (const auto& [day, ranking] : rankings_) lines += ranking.size();
    while (lines > most_lines_kept && rankings_.size() > 1) {
        lines -= rankings_.begin()->second.size();
        rankings_.erase(rankings_.begin());
    }
}

const Ranking& Ledger::ranking_of(daily::Day day) {
    catch_up();
    if (const auto found = rankings_.find(day); found != rankings_.end()) return found->second;
    store::Rows rows = best_first(reader_, daily::iso_date(day));
    if (!rows.next()) return no_scores_;
    make_room();
    // It joins the others only when it is whole, since reading may fail.
    decltype(rankings_) loaded;
    do {
        loaded[day].offer(placing_in(rows));
    } while (rows.next());
    rankings_.merge(loaded);
    return rankings_.at(day);
}

daily::Board Ledger::board(daily::Day day, int page) {
    const std::scoped_lock lock(reader_mutex_);
    const Ranking& ranking = ranking_of(day);
    return {day, page, ranking.size(), ranking.page(page)};
}

daily::Board Ledger::names_beginning(daily::Day day, std::string_view start) {
    const std::scoped_lock lock(reader_mutex_);
    const Ranking& ranking = ranking_of(day);
    return {day, 1, ranking.size(), ranking.names_beginning(start)};
}

std::optional<StoredScore> Ledger::score(daily::ScoreId id) {
    const std::scoped_lock lock(reader_mutex_);
    return score_in(reader_, id);
}

std::optional<std::string> Ledger::replay(daily::ScoreId id) {
    const std::scoped_lock lock(reader_mutex_);
    store::Rows rows = reader_.query("SELECT json FROM replays WHERE id = ?", id);
    return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
}

std::optional<std::string> Ledger::best_replay(daily::Day day) {
    const std::scoped_lock lock(reader_mutex_);
    store::Rows rows =
        reader_.query("SELECT json FROM scores JOIN replays USING (id) WHERE day = ? ORDER BY score DESC, id LIMIT 1",
                      daily::iso_date(day));
    return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
}

std::vector<DaySummary> Ledger::days_before(daily::Day day, int count) {
    std::vector<DaySummary> days;
    const std::scoped_lock lock(reader_mutex_);
    store::Rows rows =
        reader_.query("SELECT day, games FROM days WHERE day < ? AND games > 0 ORDER BY day DESC LIMIT ?",
                      daily::iso_date(day), count);
    while (rows.next()) {
        const std::string date = rows.text(0);
        const std::optional<daily::Day> earlier = daily::parse_day(date);
        if (store::Rows best = best_first(reader_, date); earlier && best.next()) {
            days.push_back({*earlier, rows.integer(1), placing_in(best)});
        }
    }
    return days;
}

}  // namespace pearlwake::server
