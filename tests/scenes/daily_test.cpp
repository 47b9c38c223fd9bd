#include "pearlwake/online/own_day.hpp"
#include "pearlwake/online/score_sender.hpp"
#include "pearlwake/online/standings.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "support/catch.hpp"
#include "visit.hpp"

namespace pearlwake::scenes {
namespace {

using namespace online;

// The player has an unfinished daily game that version 1 recorded.
struct OlderDaily : Visit {
    replay::Replay older = replay::load_replay("tests/samples/daily-1.json");

    void store_on(daily::Day day) {
        start();
        older.setup.daily = daily::iso_date(day);
        services().games.save({.summary = {.id = 1,
                                           .table = store::table_of(older.level, older.rules),
                                           .maze_name = older.level.name,
                                           .score = older.score,
                                           .can_continue = true,
                                           .origin = {store::ModeKind::daily, older.setup.daily}},
                               .replay = older});
        start(ToDaily{});
    }
};

TEST_CASE_METHOD(OlderDaily, "a past day shows the maze of the player's game, and one from before the reefs no other") {
    const daily::Day played{std::chrono::year{2026} / 12 / 28};
    const daily::Day later{std::chrono::year{2027} / 2 / 1};
    store_on(played);
    const OwnDay day = own_day(services().games, played, later);
    REQUIRE(day.challenge);
    CHECK(day.challenge->level == older.level);
    CHECK(day.challenge->twist == "Classic");
    CHECK(daily_streak(services().games, played) == 1);
    CHECK_FALSE(own_day(services().games, played - daily::one_day, later).challenge);
    CHECK(own_day(services().games, later - daily::one_day, later).challenge);
}

TEST_CASE_METHOD(OlderDaily, "today's game in an older maze is listed apart, and can be watched and continued") {
    const daily::Day today = daily::today();
    store_on(today);
    const OwnDay day = own_day(services().games, today, today);
    CHECK(day.challenge.value().level == daily::challenge_of(today).level);
    Standings standings;
    standings.show_own(services().games, day);
    CHECK(standings.lines().at(0).label == "older maze, unfinished");

    SECTION("watched") {
        CHECK(choose(1) == "Replay");
    }
    SECTION("continued") {
        REQUIRE(choose(0) == "Unfinished game");
        REQUIRE(choose(0) == "Paused");
        choose(0);
        frames(240);
        start();
        CHECK(last_replay().level == older.level);
        CHECK(last_replay().ticks() > older.ticks());
    }
}

}  // namespace
}  // namespace pearlwake::scenes
