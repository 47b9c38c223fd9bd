#include <thread>

#include "daily_games.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "support/catch.hpp"

namespace pearlwake::server {
namespace {

Entry entry_of(Score score, std::int64_t fingerprint) {
    return {test_day, fingerprint, {.name = "Player " + std::to_string(fingerprint), .score = score}, "{}"};
}

TEST_CASE("The best score ranks first, and of equal ones the earlier") {
    const test::ScratchFolder folder;
    Ledger ledger(folder / "scores.sqlite");
    CHECK(ledger.add(entry_of(100, 1)).placing.rank == 1);
    CHECK(ledger.add(entry_of(300, 2)).placing.rank == 1);
    CHECK(ledger.add(entry_of(100, 3)).placing.rank == 3);
    CHECK(ledger.add(entry_of(100, 1)).placing.rank == 2);
    std::vector<daily::ScoreId> ids;
    for (const daily::Placing& placing : ledger.board(test_day, 1).scores) ids.push_back(placing.id);
    CHECK(ids == std::vector<daily::ScoreId>{2, 1, 3});
}

TEST_CASE("Scores that come at once are each stored once, and fill pages") {
    constexpr int games = 60;
    const test::ScratchFolder folder;
    Ledger ledger(folder / "scores.sqlite");
    std::atomic<int> stored = 0;
    const auto add_all = [&] {
        for (int game = 1; game <= games; ++game) stored += ledger.add(entry_of(game, game)).is_new ? 1 : 0;
    };
    std::array senders{std::thread(add_all), std::thread(add_all), std::thread(add_all)};
    for (std::thread& sender : senders) sender.join();
    CHECK(stored == games);
    const daily::Board last = ledger.board(test_day, 2);
    CHECK(last.total == games);
    REQUIRE(last.scores.size() == 10);
    CHECK(last.scores.front().rank == 51);
    CHECK(last.scores.front().score == 10);
    CHECK(ledger.board(test_day, 3).scores.empty());
}

TEST_CASE("A score that the keeper deletes is gone at once, with its replay") {
    const test::ScratchFolder folder;
    Ledger ledger(folder / "scores.sqlite");
    ledger.add(entry_of(500, 1));
    store::Database(folder / "scores.sqlite").run("DELETE FROM scores WHERE id = 1");
    CHECK_FALSE(ledger.replay(1));
    CHECK(ledger.add(entry_of(100, 2)).placing == daily::Placing{2, 1, "Player 2", 100});
    CHECK(ledger.board(test_day, 1).total == 1);
}

TEST_CASE("A database of version 1 opens, and its game is still true of its day") {
    const test::ScratchFolder folder;
    std::filesystem::copy("tests/samples/server-1.sqlite", folder / "scores.sqlite");
    Ledger ledger(folder / "scores.sqlite");
    const daily::Placing best = ledger.board(test_day, 1).scores.at(0);
    CHECK(best.name == "Zoë");
    Calendar calendar(ledger);
    const replay::Replay game = replay::read_replay(ledger.replay(best.id).value(), "sample");
    const Ledger::Receipt again = ledger.add(Referee{calendar}.judge({"Ann", game}, test_day));
    CHECK_FALSE(again.is_new);
    CHECK(again.placing == best);
}

}  // namespace
}  // namespace pearlwake::server
