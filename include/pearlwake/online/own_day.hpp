// One day of the daily challenge, as the player's stored games tell it.
#pragma once

#include <optional>
#include <vector>

#include "pearlwake/daily/challenge.hpp"
#include "pearlwake/store/games.hpp"

namespace pearlwake::online {

struct OwnDay {
    daily::Day day;
    // Today's is the one to play, and a past day's the one last played. Nothing if the day's maze is not known.
    std::optional<daily::Challenge> challenge;
    // The challenge's comes first. A day on which the game was upgraded can have a second.
    std::vector<store::Table> tables;
};

OwnDay own_day(store::Games& games, daily::Day day, daily::Day today);

// Nothing, unless the table is of daily games.
std::optional<daily::Day> day_played(const store::TableSummary& table);
int daily_streak(store::Games& games, daily::Day today);

}  // namespace pearlwake::online
