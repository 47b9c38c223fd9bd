#include "daily_games.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/server/art.hpp"
#include "support/catch.hpp"

namespace pearlwake::server {
namespace {

using test::mentions;

TEST_CASE("A name is text on the page, in the API and in the database") {
    const std::string name = GENERATE("<script>alert(1)</script>", "'); DROP TABLE scores;--", "\"&lt;{root}%s");
    TestSite server;
    REQUIRE(server.submit(game_on(test_day), name).status == Status::created);
    REQUIRE(server.submit(game_on(test_day - daily::one_day), name).status == Status::created);
    CHECK(server.board().scores.at(0).name == name);
    const Response page = server.get("/");
    CHECK(page.status == Status::ok);
    CHECK_FALSE(mentions(page.body, name));
    CHECK(mentions(page.body, "&#"));
}

TEST_CASE("A game that the keeper has deleted is refused when it is sent again") {
    TestSite server;
    REQUIRE(server.submit(game_on(test_day)).status == Status::created);
    store::Database(server.folder / "scores.sqlite").run("DELETE FROM scores");
    CHECK(server.submit(game_on(test_day)).status == Status::refused_game);
    CHECK(server.board().total == 0);
}

TEST_CASE("A name has 1 to 32 characters, and no control character") {
    TestSite server;
    const replay::Replay game = game_on(test_day);
    const std::string right_to_left = to_utf8(std::u32string{U'a', char32_t{0x202E}});
    for (const std::string& name : std::vector<std::string>{"", "  ", std::string(33, 'a'), "a\nb", right_to_left}) {
        CHECK(server.submit(game, name).status == Status::bad_request);
    }
    CHECK(server.submit(game, to_utf8(std::u32string(32, U'李'))).status == Status::created);
}

TEST_CASE("A name that shows nothing is refused") {
    TestSite server;
    const replay::Replay game = game_on(test_day);
    for (const char* name :
         {"\u200B", "\u3164", "\u00A0", "\uFEFF", "\u2800", "\u115F\u1160", "\u2060 \uFFA0\u3000\u00AD"}) {
        CAPTURE(name);
        CHECK(mentions(server.submit(game, name).body, "a character that shows"));
    }
    CHECK(server.submit(game, "\u0645\u06CC\u200C\u0631\u0648\u0645").status == Status::created);
}

TEST_CASE("A download is named by its day and player, and the name stays text") {
    TestSite server;
    server.submit(game_on(test_day), "../Zoë \"Z\"; x=%0A");
    CHECK(server.get("/api/v1/replays/1").headers.at(0).second ==
          "attachment; filename=\"pearlwake-2027-01-04-Zo-Z-x-0A.json\"; "
          "filename*=UTF-8''pearlwake-2027-01-04-Zo%C3%AB-Z-x-0A.json");
}

TEST_CASE("The API finds a name by its start") {
    TestSite server;
    server.fill(700);
    const auto find = [&](std::string_view name) {
        return daily::read_board(server.get("/api/v1/days/2027-01-04/scores", "", name).body);
    };
    CHECK(find(" pLAYER  654") == daily::Board{test_day, 1, 1, {{654, 654, "Player 654", 1'999'346}}});
    CHECK(find("Player 65").total == 11);
    CHECK(find("Player 6").total == daily::scores_per_page);
    CHECK(find("Player 6").scores.at(0).name == "Player 6");
    CHECK(find("%").total == 0);
    CHECK(find("\u200B").total == 0);
}

TEST_CASE("A faulty body gets a 400 that names the cause") {
    TestSite server;
    const auto check = [&](const std::string& body, std::string_view cause) {
        const Response response = server.post(body);
        CAPTURE(response.body);
        CHECK(response.status == Status::bad_request);
        CHECK(mentions(daily::read_error(response.body), cause));
    };
    check("", "not a JSON object");
    check("{\"name\":\"\xFF\"}", "UTF-8");
    check(R"({"name":5})", "'name' must be");
    check(R"({"name":"Ann"})", "'replay' is missing");
    check(R"({"name":"Ann","replay":{}})", "not a Pearlwake replay");
    check(R"({"name":"Ann","replay":)" + std::string(100'000, '['), "nested more than 16");
}

TEST_CASE("The page shows the maze, the board, the replays and earlier days") {
    TestSite server;
    CHECK(mentions(server.get("/").body, "No scores yet"));
    server.submit(game_on(test_day), "Ann");
    server.submit(game_on(test_day - daily::one_day), "Bob");
    const std::string page = server.get("/").body;
    for (const char* part :
         {"<svg class=\"maze\"", "Monday 4 January 2027", "Ann", "./api/v1/replays/1", "./days/2027-01-03", "Bob"}) {
        CAPTURE(part);
        CHECK(mentions(page, part));
    }
    CHECK(mentions(server.get("/days/2027-01-03").body, "../api/v1/replays/2"));
}

TEST_CASE("A day with games of version 1 keeps their maze and twist, and its board takes no game of another") {
    const test::ScratchFolder folder;
    std::filesystem::copy("tests/samples/server-1.sqlite", folder / "scores.sqlite");
    Site site(folder / "scores.sqlite", false);
    const daily::Day next_day = test_day + daily::one_day;
    const auto get = [&](std::string_view path, daily::Day today) { return site.answer({"GET", path}, today).body; };
    const auto submit = [&](daily::Day day) {
        return site.answer({"POST", "/api/v1/scores", "", daily::write_submission({"Ann", game_on(day)})}, day);
    };
    const replay::Replay stored = replay::read_replay(get("/api/v1/replays/1", test_day), "sample");
    const std::string page = get("/days/2027-01-04", next_day);
    CHECK(mentions(page, maze_svg(Arena(stored.level, stored.rules))));
    CHECK(mentions(page, "<b>Classic</b>"));
    CHECK(mentions(page, "Zoë"));

    CHECK(mentions(get("/", test_day), "earlier release"));
    const Response refusal = submit(test_day);
    CHECK(refusal.status == Status::refused_game);
    CHECK(mentions(refusal.body, "earlier release"));
    CHECK(submit(next_day).status == Status::created);
}

TEST_CASE("A day from before the reefs that has no game shows no maze") {
    TestSite server;
    const Response page = server.get("/days/2026-12-25");
    CHECK(page.status == Status::ok);
    CHECK(mentions(page.body, "Friday 25 December 2026"));
    CHECK_FALSE(mentions(page.body, "<svg class=\"maze\""));
}

TEST_CASE("Wrong addresses and methods get their 4xx") {
    TestSite server;
    CHECK(server.get("/healthz").status == Status::ok);
    CHECK(server.get("/nothing").status == Status::not_found);
    CHECK(server.get("/days/2027-01-05").status == Status::not_found);
    CHECK(server.get("/api/v1/replays/1").status == Status::not_found);
    CHECK(server.get("/api/v1/replays/one").status == Status::bad_request);
    CHECK(server.get("/api/v1/days/2027-02-30/scores").status == Status::bad_request);
    CHECK(server.get("/api/v1/days/2027-01-04/scores", "0").status == Status::bad_request);
    CHECK(server.get("/api/v1/scores").status == Status::wrong_method);
    CHECK(server.site.answer({"DELETE", "/"}, test_day).status == Status::wrong_method);
}

}  // namespace
}  // namespace pearlwake::server
