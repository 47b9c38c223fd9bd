#include "pearlwake/online/own_day.hpp"

#include "pearlwake/base/diagnostic.hpp"

namespace pearlwake::online {
namespace {

std::optional<daily::Challenge> challenge_played(store::Games& games, store::GameId game, daily::Day day) {
    try {
        return daily::challenge_in(games.load(game).replay, day);
    } catch (const InputError&) {
        return {};  // a damaged replay must not hide the day's scores
    }
}

}  // namespace

OwnDay own_day(store::Games& games, daily::Day day, daily::Day today) {
    OwnDay own{day};
    const store::Origin origin{store::ModeKind::daily, daily::iso_date(day)};
    for (const store::TableSummary& played : games.tables()) {
        if (played.origin != origin) continue;
        own.tables.push_back(played.table);
        if (day != today && !own.challenge) own.challenge = challenge_played(games, played.latest_game, day);
    }
    if (!own.challenge && daily::has_reef(day, today)) own.challenge = daily::challenge_of(day);
    if (own.challenge) {
        const store::Table table = store::table_of(own.challenge->level, own.challenge->rules);
        std::erase(own.tables, table);
        own.tables.insert(own.tables.begin(), table);
    }
    return own;
}

std::optional<daily::Day> day_played(const store::TableSummary& table) {
    return table.origin.mode == store::ModeKind::daily ? daily::parse_day(table.origin.part) : std::nullopt;
}

int daily_streak(store::Games& games, daily::Day today) {
    std::vector<daily::Day> days;
    for (const store::TableSummary& played : games.tables()) {
        if (const std::optional<daily::Day> day = day_played(played)) days.push_back(*day);
    }
    return daily::streak(days, today);
}

}  // namespace pearlwake::online
