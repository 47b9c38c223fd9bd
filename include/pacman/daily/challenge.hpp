// The game of the day. It follows from the date alone, and a past day keeps its game in every later release.
#pragma once

#include "pacman/base/random.hpp"
#include "pacman/daily/day.hpp"
#include "pacman/level/level.hpp"
#include "pacman/rules/rules.hpp"

namespace pacman::daily {

struct Challenge {
    Day day;
    Level level;
    Rules rules;
    Seed seed = 0;
    std::string twist;        // the name of the day's change to the rules
    std::string description;  // one line about it
};

Challenge challenge_of(Day day);

}  // namespace pacman::daily
