#include "daily_games.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "support/catch.hpp"

namespace pearlwake::server {
namespace {

void check_refused(const replay::Replay& game, std::string_view reason) {
    TestSite server;
    const Response response = server.submit(game);
    CAPTURE(response.body);
    CHECK(response.status == Status::refused_game);
    CHECK(test::mentions(daily::read_error(response.body), reason));
    CHECK(server.board().total == 0);
}

TEST_CASE("A true game of today or yesterday is accepted with its score") {
    TestSite server;
    const replay::Replay game = game_on(test_day - std::chrono::days{GENERATE(0, 1)});
    const Response response = server.submit(game);
    CAPTURE(response.body);
    REQUIRE(response.status == Status::created);
    CHECK(game.score > 0);
    CHECK(daily::read_receipt(response.body) == daily::Placing{1, 1, "Ann", game.score});
}

TEST_CASE("A game of any other day is refused") {
    check_refused(game_on(test_day + daily::one_day), "today's and yesterday's");
    check_refused(game_on(test_day - (2 * daily::one_day)), "today's and yesterday's");
}

TEST_CASE("An altered game is refused, even with a fresh checksum") {
    replay::Replay game = game_on(test_day);
    SECTION("score") {
        game.score += 10;
    }
    SECTION("inputs") {
        game.inputs = game_on(test_day, 2).inputs;
    }
    SECTION("hash") {
        ++game.hashes.back();
    }
    check_refused(game, "altered");
}

TEST_CASE("A game that was truly played, but not on the day's terms, is refused") {
    daily::Challenge challenge = daily::challenge_of(test_day);
    replay::Setup setup = daily::setup_of(challenge);
    std::optional<Ticks> escape_at;
    const auto refused_as = [&](std::string_view reason) {
        check_refused(game_of(challenge, setup, 1, escape_at), reason);
    };
    SECTION("slowed down") {
        setup.assists.speed_percent = 70;
        refused_as("assisted");
    }
    SECTION("practice") {
        setup.assists.practice = true;
        refused_as("practice");
    }
    SECTION("with the escape cheat") {
        escape_at = 5 * ticks_per_second;
        refused_as("cheat");
    }
    SECTION("invincible") {
        challenge.rules.invincible = true;
        refused_as("rules");
    }
    SECTION("with another life") {
        ++challenge.rules.lives;
        refused_as("rules");
    }
    SECTION("in another maze") {
        challenge.level = daily::challenge_of(test_day + daily::one_day).level;
        refused_as("maze");
    }
    SECTION("with another seed") {
        ++setup.seed;
        refused_as("seed");
    }
    SECTION("from a later level") {
        setup.start_level = 5;
        refused_as("level 1");
    }
    SECTION("as an ordinary game") {
        setup.daily.clear();
        refused_as("not a daily game");
    }
}

TEST_CASE("The computer player's games need --allow-bots, and are marked") {
    replay::Replay game = game_on(test_day);
    game.setup.player = "novice";
    check_refused(game, "computer");
    CHECK(daily::read_receipt(TestSite{.allow_bots = true}.submit(game).body).by_computer);
}

TEST_CASE("The same game makes no second entry, however it is dressed up") {
    TestSite server;
    replay::Replay game = game_on(test_day);
    const Response first = server.submit(game, "Ann");
    SECTION("as it was") {}
    SECTION("relabelled") {
        game.level.name = game.setup.rules_name = "mine";
    }
    SECTION("with a key that did nothing") {
        game.inputs[0].fire = true;
    }
    const Response again = server.submit(game, "Bob");
    CHECK(again.status == Status::ok);
    CHECK(again.body == first.body);
    CHECK(server.board().total == 1);
}

TEST_CASE("Another's game with its end cut off is a repeat, and is refused once the keeper has deleted that") {
    TestSite server;
    const replay::Replay game = game_on(test_day);
    for (Seed style = 2; style < 6; ++style) server.submit(game_on(test_day, style), "Cy " + std::to_string(style));
    const Response first = server.submit(game, "Ann");
    const daily::Board before = server.board();
    const replay::Replay part = cut_short(game, GENERATE(3, 5, 7) * ticks_per_second);
    REQUIRE(part.score > 0);
    REQUIRE(part.score < game.score);
    const Response again = server.submit(part, "Bob");
    CHECK(again.status == Status::ok);
    CHECK(again.body == first.body);
    CHECK(server.board() == before);

    store::Database(server.folder / "scores.sqlite").run("DELETE FROM scores WHERE name = 'Ann'");
    CHECK(server.submit(part, "Bob").status == Status::refused_game);
}

TEST_CASE("A game that goes on from a stored one, or scores nothing, is a game of its own") {
    TestSite server;
    const replay::Replay game = game_on(test_day);
    CHECK(server.submit(cut_short(game, 3 * ticks_per_second), "Ann").status == Status::created);
    CHECK(server.submit(game, "Bob").status == Status::created);
    CHECK(server.submit(cut_short(game, 1), "Cy").status == Status::created);
}

TEST_CASE("A download holds the game, but none of its sender's labels") {
    TestSite server;
    replay::Replay game = game_on(test_day);
    game.level.name = game.setup.rules_name = "an advertisement";
    REQUIRE(server.submit(game).status == Status::created);
    CHECK(replay::read_replay(server.get("/api/v1/replays/1").body, "download") == game_on(test_day));
}

TEST_CASE("A game over the limit of ticks is refused before it is played") {
    replay::Replay game = game_on(test_day);
    game.inputs.resize(daily::max_submitted_ticks + 1);
    const Response response = TestSite{}.submit(game);
    CHECK(response.status == Status::bad_request);
    CHECK(test::mentions(response.body, "limit of 2 hours"));
}

}  // namespace
}  // namespace pearlwake::server
