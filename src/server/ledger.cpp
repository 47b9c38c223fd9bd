#include "pearlwake/server/ledger.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "pearlwake/base/diagnostic.hpp"

namespace pearlwake::built_in {
std::string_view ledger_1_sql();
}

namespace pearlwake::server {
namespace {

store::Database open_ledger(const Path& file) {
    const std::array migrations{store::Migration{built_in::ledger_1_sql()}};
    try {
        return {file, migrations};
    } catch (const store::DatabaseError& error) {
        throw InputError(to_text(file), std::string("cannot keep the scores here: ") + error.what());
    }
}

// From the columns id, name, score, level, computer.
daily::Placing placing_in(const store::Rows& row, std::int64_t rank) {
    return {row.integer(0), rank, row.text(1), row.integer(2), static_cast<int>(row.integer(3)), row.integer(4) != 0};
}

std::vector<daily::Placing> placings(store::Database& database, const std::string& day, int count,
                                     std::int64_t skipped) {
    std::vector<daily::Placing> found;
    store::Rows rows = database.query(
        "SELECT id, name, score, level, computer FROM scores WHERE day = ? ORDER BY score DESC, id LIMIT ? OFFSET ?",
        day, count, skipped);
    while (rows.next()) found.push_back(placing_in(rows, skipped + std::ssize(found) + 1));
    return found;
}

}  // namespace

Ledger::Ledger(const Path& file) : writer_(open_ledger(file)), reader_(open_ledger(file)) {}

// Whoever gets the writer commits for all who are waiting, so they share one wait for the disk.
Ledger::Receipt Ledger::add(const Entry& entry) {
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
            // This changes when another program, such as a keeper's sqlite3, has written.
            const std::int64_t version = writer_.integer("PRAGMA data_version");
            if (std::exchange(data_version_, version) != version) orders_.clear();
            for (Pending* pending : batch) pending->receipt = insert(*pending->entry);
        });
    } catch (const std::exception&) {
        orders_.clear();
        for (Pending* pending : batch) pending->failure = std::current_exception();
    }
}

Ledger::Receipt Ledger::insert(const Entry& entry) {
    Order& order = order_of(entry.day);
    const std::string day = daily::iso_date(entry.day);
    if (writer_.integer("SELECT count(*) FROM removed WHERE day = ? AND fingerprint = ?", day, entry.fingerprint) > 0) {
        return {.was_removed = true};
    }
    Receipt receipt{entry.placing, true};
    daily::Placing& placing = receipt.placing;
    if (store::Rows same =
            writer_.query("SELECT id, name, score, level, computer FROM scores WHERE day = ? AND fingerprint = ?", day,
                          entry.fingerprint);
        same.next()) {
        receipt = {placing_in(same, 0), false};
    } else {
        writer_.run("INSERT INTO scores (day, fingerprint, name, score, level, computer) VALUES (?, ?, ?, ?, ?, ?)",
                    day, entry.fingerprint, placing.name, placing.score, placing.level, placing.by_computer);
        placing.id = writer_.last_row_id();
        writer_.run("INSERT INTO replays VALUES (?, ?)", placing.id, entry.replay);
    }
    const std::pair key{-placing.score, placing.id};
    const auto place = std::ranges::lower_bound(order, key);
    placing.rank = place - order.begin() + 1;
    if (receipt.is_new) order.insert(place, key);
    return receipt;
}

Ledger::Order& Ledger::order_of(daily::Day day) {
    orders_.erase(orders_.begin(), orders_.lower_bound(day - daily::one_day));
    const auto [place, is_new] = orders_.try_emplace(day);
    if (is_new) {
        store::Rows rows =
            writer_.query("SELECT score, id FROM scores WHERE day = ? ORDER BY score DESC, id", daily::iso_date(day));
        while (rows.next()) place->second.emplace_back(-rows.integer(0), rows.integer(1));
    }
    return place->second;
}

daily::Board Ledger::board(daily::Day day, int page) {
    const std::string date = daily::iso_date(day);
    const std::scoped_lock lock(reader_mutex_);
    // While these rows are open, the next query sees the same state of the file.
    store::Rows total = reader_.query("SELECT games FROM days WHERE day = ?", date);
    daily::Board board{day, page, total.next() ? total.integer(0) : 0};
    if (page <= board.pages()) {
        board.scores = placings(reader_, date, daily::scores_per_page, std::int64_t{page - 1} * daily::scores_per_page);
    }
    return board;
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
        if (const std::optional<daily::Day> earlier = daily::parse_day(date)) {
            days.push_back({*earlier, rows.integer(1), placings(reader_, date, 1, 0).at(0)});
        }
    }
    return days;
}

}  // namespace pearlwake::server
