// The game of the day. It follows from the date, but a day that has been played keeps the game of its replays.
#pragma once

#include "pearlwake/daily/day.hpp"
#include "pearlwake/replay/replay.hpp"

namespace pearlwake::daily {

struct Challenge {
    Day day;
    Level level;
    Rules rules;
    Seed seed = 0;
    std::string twist;        // the name of the day's change to the rules
    std::string description;  // one line about it
};

Challenge challenge_of(Day day);
// The one that a stored game of that day was played under, whichever release made it.
Challenge challenge_in(const replay::Replay& game, Day day);
// False for a past day from before there were reefs: only a stored game can say what its maze was.
bool has_reef(Day day, Day today);
// For a person's game of it.
replay::Setup setup_of(const Challenge& challenge);

}  // namespace pearlwake::daily
