// Decides whether a submitted game may enter the board, by playing it again.
#pragma once

#include "pearlwake/daily/messages.hpp"
#include "pearlwake/server/calendar.hpp"

namespace pearlwake::server {

// Only what the server worked out itself, and the name.
struct Entry {
    daily::Day day;
    std::int64_t fingerprint = 0;  // the same for the same game, however its file is dressed up
    daily::Placing placing;        // without id and rank, which the ledger gives
    std::string replay;
    std::string marks;  // of its Trail
};

struct Referee {
    Calendar& calendar;
    bool allow_bots = false;

    // Throws Refusal.
    [[nodiscard]] Entry judge(daily::Submission submission, daily::Day today) const;
};

}  // namespace pearlwake::server
