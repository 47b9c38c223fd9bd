// The accepted scores and their replays, in SQLite. Any thread may call anything; failures are DatabaseErrors.
#pragma once

#include <exception>
#include <optional>

#include "pearlwake/server/ranking.hpp"
#include "pearlwake/server/referee.hpp"
#include "pearlwake/store/database.hpp"

namespace pearlwake::server {

struct DaySummary {
    daily::Day day;
    std::int64_t games = 0;
    daily::Placing winner;
};

struct StoredScore {
    daily::Day day;
    daily::Placing game;  // without a rank
};

class Ledger {
public:
    struct Receipt {
        daily::Placing placing;
        bool is_new = false;
        bool was_removed = false;  // by the keeper; it is not stored again
    };

    explicit Ledger(const Path& file);

    // Returns once the entry is on disk. A game that is already there, whole or as the start of a longer one,
    // keeps its first name.
    Receipt add(const Entry& entry);

    daily::Board board(daily::Day day, int page);
    // With the whole board's total.
    daily::Board names_beginning(daily::Day day, std::string_view start);
    std::optional<StoredScore> score(daily::ScoreId id);
    std::optional<std::string> replay(daily::ScoreId id);
    std::optional<std::string> best_replay(daily::Day day);
    // Those that have a score, the latest first.
    std::vector<DaySummary> days_before(daily::Day day, int count);

private:
    struct Pending {
        const Entry* entry = nullptr;
        bool is_settled = false;
        Receipt receipt;
        std::exception_ptr failure;
    };

    void commit_waiting();
    Receipt insert(const Entry& entry);
    std::optional<daily::ScoreId> same_game(const Entry& entry);
    Receipt commit(const Entry& entry);
    const Ranking& ranking_of(daily::Day day);
    void catch_up();
    void make_room();

    std::mutex waiting_mutex_;
    std::vector<Pending*> waiting_;

    std::mutex writer_mutex_;
    store::Database writer_;

    // A connection of their own, so that readers never wait for the disk.
    std::mutex reader_mutex_;
    store::Database reader_;
    std::map<daily::Day, Ranking> rankings_;
    const Ranking no_scores_{};
    daily::ScoreId last_ranked_ = 0;
    std::int64_t edits_seen_ = 0;
};

}  // namespace pearlwake::server
