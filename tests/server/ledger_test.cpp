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

TEST_CASE("A name holds only its best game, however it is spelt, and the others keep their replays") {
    const test::ScratchFolder folder;
    Ledger ledger(folder / "scores.sqlite");
    const auto add = [&](const std::string& name, Score score) {
        return daily::read_receipt(
            daily::write_receipt(ledger.add({test_day, score, {.name = name, .score = score}, "{}"}).placing));
    };
    add("Bob", 200);
    CHECK(add("Zoë", 100) == daily::Placing{2, 2, "Zoë", 100});
    CHECK(add("ZOE\u0308\u200B", 300).rank == 1);
    CHECK(add("zoë", 50) == daily::Placing{.id = 4, .rank = 1, .name = "zoë", .score = 50, .is_outdone = true});
    const daily::Board board{test_day, 1, 2, {{3, 1, "ZOE\u0308\u200B", 300}, {1, 2, "Bob", 200}}};
    CHECK(ledger.board(test_day, 1) == board);
    CHECK(Ledger(folder / "scores.sqlite").board(test_day, 1) == board);
    CHECK(ledger.replay(2));

    store::Database keeper(folder / "scores.sqlite");
    keeper.run("DELETE FROM scores WHERE id = 3");
    CHECK(ledger.board(test_day, 1).scores.at(1) == daily::Placing{2, 2, "Zoë", 100});
    keeper.run("UPDATE scores SET name = 'Robert' WHERE id = 1");
    CHECK(ledger.board(test_day, 1).scores.at(0).name == "Robert");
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

TEST_CASE("A database of each version opens, and knows its game again, whole or cut short") {
    const test::ScratchFolder folder;
    std::filesystem::copy(GENERATE("tests/samples/server-1.sqlite", "tests/samples/server-2.sqlite"),
                          folder / "scores.sqlite");
    Ledger ledger(folder / "scores.sqlite");
    const daily::Placing best = ledger.board(test_day, 1).scores.at(0);
    CHECK(best.name == "Zoë");
    Calendar calendar(ledger);
    const replay::Replay game = replay::read_replay(ledger.replay(best.id).value(), "sample");
    const Ledger::Receipt again = ledger.add(Referee{calendar}.judge({"Ann", game}, test_day));
    CHECK_FALSE(again.is_new);
    CHECK(again.placing == best);
    const replay::Replay part = cut_short(game, 8 * ticks_per_second);
    REQUIRE(part.score < game.score);
    CHECK(ledger.add(Referee{calendar}.judge({"Ann", part}, test_day)).placing == best);
}

TEST_CASE("A damaged replay does not stop an upgrade") {
    const test::ScratchFolder folder;
    std::filesystem::copy("tests/samples/server-1.sqlite", folder / "scores.sqlite");
    store::Database(folder / "scores.sqlite").run("UPDATE replays SET json = '{'");
    CHECK(Ledger(folder / "scores.sqlite").board(test_day, 1).total == 1);
}

}  // namespace
}  // namespace pearlwake::server
