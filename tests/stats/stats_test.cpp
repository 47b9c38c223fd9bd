#include <nlohmann/json.hpp>

#include "pearlwake/stats/playtest.hpp"
#include "pearlwake/stats/report.hpp"
#include "pearlwake/stats/trace.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;
using namespace pearlwake::stats;
using namespace pearlwake::test;

TEST_CASE("a trace holds every cell that each actor entered, up to the first death") {
    const Arena arena(maze("#########\n#######.#\n#######0#\n#.B00P00#\n#########\n[settings]\n"), classic_rules());
    const Script script = read_script(R"({"inputs": [[0, "right"], [10, "up"]]})", "moves.json");
    const auto trace = nlohmann::json::parse(write_trace(trace_game(new_game(arena, 1), arena, script, 1500)));
    // Pip takes 8 ticks to a cell and cuts the corner; Bosun takes 8.5 and does not.
    CHECK(trace == nlohmann::json::parse(R"({"death_tick": 56, "cleared_tick": null, "score": 10, "paths": {
        "sub": [[0, 5, 3], [6, 6, 3], [14, 7, 3], [19, 7, 2], [27, 7, 1]],
        "bosun": [[0, 2, 3], [5, 3, 3], [13, 4, 3], [22, 5, 3], [30, 6, 3], [39, 7, 3], [47, 7, 2], [56, 7, 1]]}})"));
}

TEST_CASE("a faulty script is refused with its place") {
    const auto [text, message] = GENERATE(table<std::string, std::string>({
        {"{\"inputs\":\n [[0, 'up']]}", "line 2"},
        {"[]", "needs a list \"inputs\""},
        {R"({"inputs": [[0, "up"], [4, "north"]]})", "\"inputs\"[1] must hold one of the directions"},
        {R"({"inputs": [[-1, "up"]]})", "\"inputs\"[0] must be [tick, direction]"},
        {R"({"inputs": [[9, "up"], [4, "up"]]})", "is earlier"},
        {R"({"inputs": [], "level": 0})", "\"level\" must be"},
    }));
    CHECK(mentions(refusal_of([&script = text] { read_script(script, "moves.json"); }), message));
}

TEST_CASE("a batch gives the same results on any number of threads") {
    const Arena arena(test_level(), shipped_rules("wander"));
    const PlaytestResult one = run_playtest(arena, {.skill = bot::Skill::random, .games = 30, .jobs = 1});
    const PlaytestResult five = run_playtest(arena, {.skill = bot::Skill::random, .games = 30, .jobs = 5});
    CHECK(one.tally == five.tally);
    CHECK(one.best_game == five.best_game);
    CHECK(one.tally.games == 30);
    CHECK(std::accumulate(one.tally.kills.begin(), one.tally.kills.end(), std::int64_t{0}) == one.tally.deaths);

    Tally best(arena.width(), arena.height());
    play_game(arena, {.skill = bot::Skill::random}, one.best_game, best);
    CHECK(best.total_score == one.tally.best_score);
    CHECK(static_cast<double>(best.total_score) > one.tally.mean_score());
}

TEST_CASE("a game is won when it has cleared the mazes asked for") {
    const Arena arena(maze("#####\n#..P#\n#####\n[settings]\nhunters = false"),
                      rules_with("treasure_appears = 'never'"));
    const Tally tally = run_playtest(arena, {.games = 2, .levels = 3}).tally;
    CHECK(tally.wins == 2);
    CHECK(tally.best_score == 3 * 20);
}

TEST_CASE("a game that cannot end is cut off and reported") {
    Level walled_off = maze("######\n#P00.#\n######\n[settings]\nhunters = false");
    walled_off.tiles[{3, 1}] = Tile::wall;
    const Tally tally = run_playtest(Arena(walled_off, classic_rules()), {.skill = bot::Skill::random}).tally;
    CHECK(tally.cut_off == 1);
    CHECK(tally.wins == 0);
    CHECK(report_json(tally)["cut_off"] == 1);
    CHECK(mentions(report(tally), "Cut off"));
}

TEST_CASE("a tally counts the life that was in play, and deaths beyond the edge") {
    Tally tally(4, 4);
    tally.add_death({-2, 1}, test::species("iris"));
    tally.add_game(100, 20 * ticks_per_second, true, true);
    CHECK(tally.deaths_at[{0, 1}] == 1);
    CHECK(tally.mean_life_seconds() == 10);
    CHECK(mentions(report(tally), "iris 1"));
}

TEST_CASE("a trace stops when the maze is cleared") {
    const Arena arena(test::maze("#####\n#.0P#\n#####\n[settings]\nhunters = false"), classic_rules());
    const stats::Trace trace = stats::trace_game(new_game(arena, 1), arena, {}, 1500);
    CHECK(trace.cleared_tick == 11);
    CHECK(trace.paths[0].entries.size() == 3);
}
