#include "pearlwake/scenes/daily/own_day.hpp"

#include "pearlwake/base/diagnostic.hpp"

namespace pearlwake::scenes {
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

}  // namespace pearlwake::scenes
