// The server's own copy of each day's game, made once and shared between threads. A day with a stored game keeps
// that one's maze and rules, so that a board never mixes two.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "pearlwake/daily/challenge.hpp"
#include "pearlwake/game/arena.hpp"

namespace pearlwake::server {

class Ledger;

struct DayGame {
    DayGame(daily::Challenge played, const daily::Challenge& generated);

    daily::Challenge challenge;
    Arena arena;
    std::string picture;  // SVG
    bool is_older;        // an earlier release made it, and this one would make another
};

class Calendar {
public:
    explicit Calendar(Ledger& ledger) : ledger_(&ledger) {}

    std::shared_ptr<const DayGame> game_of(daily::Day day);
    // Null for a past day whose maze is not known.
    std::shared_ptr<const DayGame> game_to_show(daily::Day day, daily::Day today);

private:
    std::optional<daily::Challenge> stored_challenge(daily::Day day);

    Ledger* ledger_;
    std::mutex mutex_;
    std::map<daily::Day, std::shared_ptr<const DayGame>> games_;
};

}  // namespace pearlwake::server
