#include <regex>

#include "daily_games.hpp"
#include "pearlwake/server/page.hpp"
#include "support/catch.hpp"

namespace pearlwake::server {
namespace {

using test::mentions;

std::string_view between(std::string_view page, std::string_view start, std::string_view end) {
    REQUIRE(mentions(page, start));
    page.remove_prefix(page.find(start) + start.size());
    return page.substr(0, page.find(end));
}

TEST_CASE("Before any score, the page says what the game is and how to join") {
    TestSite server;
    const std::string page =
        server.site.answer({.method = "GET", .path = "/", .address = "http://reef:80"}, test_day).body;
    const std::string_view top = between(page, "<header", "<main>");
    CHECK(mentions(top, "A maze game"));
    CHECK(mentions(top, "<b>Daily server</b> to <code>http://reef:80</code>"));
    CHECK_FALSE(mentions(page, "play/"));
    CHECK(server.get("/play/").status == Status::not_found);
}

TEST_CASE("A visitor's wrong address gets a page with a way back, and a program's gets JSON") {
    TestSite server;
    const auto check = [&](std::string_view path, std::string_view page, Status status, const std::string& root) {
        CAPTURE(path);
        const Response response = server.get(path, page);
        CHECK(response.status == status);
        CHECK(std::string_view(response.content_type) == html_type);
        CHECK(mentions(response.body, "href=\"" + root + "\">Today's board"));
    };
    check("/days/2027-01-05", "", Status::not_found, "../");
    check("/days/2027-02-30", "", Status::bad_request, "../");
    check("/days/", "", Status::not_found, "../");
    check("/a/b/c/", "", Status::not_found, "../../../");
    check("/", "0", Status::bad_request, "./");
    CHECK(mentions(server.get("/days/2027-01-04/").body, "href=\"../../style.css\""));
    CHECK(mentions(daily::read_error(server.get("/api/v1/days/soon/scores").body), "YYYY-MM-DD"));

    store::Database(server.folder / "scores.sqlite").run("DROP TABLE scores");
    check("/", "", Status::unavailable, "./");
    CHECK(mentions(daily::read_error(server.get("/api/v1/days/2027-01-04/scores").body), "in trouble"));
}

TEST_CASE("The three ways to other days keep their places") {
    TestSite server;
    for (const char* path : {"/", "/days/2027-01-03", "/days/2027-01-02"}) {
        const std::string page = server.get(path).body;
        const std::string links(between(page, "aria-label=\"Days\">", "</nav>"));
        CHECK(std::regex_replace(links, std::regex("(<[^>]*>)+"), "|") == "|Day before|Day after|Today|");
    }
}

TEST_CASE("What sticks to the window ends before the earlier days begin") {
    TestSite server;
    server.submit(game_on(test_day - daily::one_day));
    const std::string page = server.get("/").body;
    const std::string_view day = between(page, "<div class=\"day\">", "</section>\n  </div>");
    CHECK(mentions(day, "class=\"reef\""));
    CHECK_FALSE(mentions(day, "Earlier days"));
    CHECK(mentions(page, "Earlier days"));
}

TEST_CASE("Paging names its day, lands on the table, and stops at the last page") {
    TestSite server;
    server.fill(60);
    CHECK(mentions(server.get("/").body, "href=\"./days/2027-01-04?page=2#scores\">Lower"));
    const std::string last = server.get("/", GENERATE("2", "99", "99999999999999999999")).body;
    CHECK(mentions(last, "Page 2 of 2"));
    CHECK(mentions(between(last, "id=\"scores\"", "</section>"), "<bdi>Player 60</bdi><td>1<td>1,999,940"));
}

TEST_CASE("A search shows a name's rank, which leads to its page, and what was typed stays text") {
    TestSite server;
    server.fill(120);
    const std::string found = server.get("/", "", "player 101").body;
    CHECK(mentions(found, "href=\"./days/2027-01-04?page=3#rank-101\">101</a><td><bdi>Player 101</bdi>"));
    CHECK_FALSE(mentions(found, "Player 102"));
    CHECK(mentions(server.get("/", "3").body, "id=\"rank-101\""));
    const std::string missed = server.get("/", "", "\"><script>\xFF").body;
    CHECK(mentions(missed, "No name begins with “<bdi>&#34;&#62;&#60;script&#62;\uFFFD</bdi>”"));
    CHECK_FALSE(mentions(missed, "<script"));
}

TEST_CASE("A bot's win is labelled among the earlier days") {
    TestSite server{.allow_bots = true};
    replay::Replay game = game_on(test_day - daily::one_day);
    game.setup.player = "novice";
    server.submit(game, "Hal");
    CHECK(mentions(between(server.get("/").body, "Earlier days", "</section>"), "bot</small> <bdi>Hal"));
}

TEST_CASE("The page for watching tells whose game it is, as text") {
    const std::string page = watch_page({test_day, {17, 0, "</title><script>", 1'234'560}}, "../");
    for (const char* part : {"<bdi>&#60;/title&#62;", "1,234,560", "Monday 4 January 2027",
                             "\"../api/v1/replays/17\">Download", "\"../days/2027-01-04#scores\">Board"}) {
        CAPTURE(part);
        CHECK(mentions(page, part));
    }
    CHECK_FALSE(mentions(page, "<script"));
}

TEST_CASE("Every sprite, texture and filter that a page uses is defined in it") {
    TestSite server;
    const std::string page = server.get(GENERATE("/", "/nothing")).body + server.get("/style.css").body;
    const std::regex use(R"((?:href="|url\()#([\w-]+))");
    for (auto found = std::sregex_iterator(page.begin(), page.end(), use); found != std::sregex_iterator(); ++found) {
        CAPTURE(found->str(1));
        CHECK(mentions(page, "id=\"" + found->str(1) + "\""));
    }
    CHECK(mentions(between(page, "<symbol id=\"sub\"", "</symbol>"), "x=\"-128.5\" y=\"-32.5\""));
}

}  // namespace
}  // namespace pearlwake::server
