// The accepted scores and their replays, in SQLite. Any thread may call anything; failures are DatabaseErrors.
#pragma once

#include <exception>
#include <optional>

#include "pearlwake/server/referee.hpp"
#include "pearlwake/store/database.hpp"

namespace pearlwake::server {

struct DaySummary {
    daily::Day day;
    std::int64_t games = 0;
    daily::Placing winner;
};

class Ledger {
public:
    struct Receipt {
        daily::Placing placing;
        bool is_new = false;
        bool was_removed = false;  // by the keeper; it is not stored again
    };

    explicit Ledger(const Path& file);

    // Returns once the entry is on disk. A game that is already there keeps its first name.
    Receipt add(const Entry& entry);

    daily::Board board(daily::Day day, int page);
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
    // Negated score and id, in order: SQLite would count through half a board to find each rank.
    using Order = std::vector<std::pair<Score, daily::ScoreId>>;

    void commit_waiting();
    Receipt insert(const Entry& entry);
    Order& order_of(daily::Day day);

    std::mutex waiting_mutex_;
    std::vector<Pending*> waiting_;

    std::mutex writer_mutex_;
    store::Database writer_;
    std::map<daily::Day, Order> orders_;
    std::int64_t data_version_ = 0;

    // A connection of their own, so that readers never wait for the disk.
    std::mutex reader_mutex_;
    store::Database reader_;
};

}  // namespace pearlwake::server
