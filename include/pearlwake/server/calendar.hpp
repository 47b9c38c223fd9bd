// The server's own copy of each day's game, made once and shared between threads.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "pearlwake/daily/challenge.hpp"
#include "pearlwake/game/arena.hpp"

namespace pearlwake::server {

struct DayGame {
    explicit DayGame(daily::Day day);

    daily::Challenge challenge;
    Arena arena;
    std::string picture;  // SVG
};

class Calendar {
public:
    std::shared_ptr<const DayGame> game_of(daily::Day day);

private:
    std::mutex mutex_;
    std::map<daily::Day, std::shared_ptr<const DayGame>> games_;
};

}  // namespace pearlwake::server
