// The player's daily games, and their way to the server. The stored games are the only record: the server takes a
// game twice without harm, so each run of the program offers it the best of today and of yesterday once more.
#pragma once

#include "pearlwake/scenes/daily/outbox.hpp"

namespace pearlwake::scenes {

class Context;

// There is one only while a server address is set.
struct DailyState {
    DailyState(BoardClient client, Executor executor) : outbox(std::move(client), executor) {}

    Outbox outbox;
    std::map<daily::Day, store::GameId> offered;
};

// Call it at the start, after a daily game, and when the server's address has changed. It never waits for the network.
void send_daily_scores(Context& context);

int daily_streak(store::Games& games, daily::Day today);

}  // namespace pearlwake::scenes
