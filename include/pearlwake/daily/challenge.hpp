// The game of the day. It follows from the date alone, and a past day keeps its game in every later release.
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
// For a person's game of it.
replay::Setup setup_of(const Challenge& challenge);

}  // namespace pearlwake::daily
