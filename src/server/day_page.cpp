#include <fmt/compile.h>
#include <fmt/format.h>

#include "pearlwake/base/text.hpp"
#include "pearlwake/server/markup.hpp"
#include "pearlwake/server/page.hpp"

namespace pearlwake::built_in {
std::string_view page_day_html();
}

namespace pearlwake::server {
namespace {

std::string counted(std::int64_t count, std::string_view thing) {
    return fmt::format("{} {}{}", with_commas(count), thing, count == 1 ? "" : "s");
}

// By its date even for today, so that the link means the same after midnight.
std::string link_to(const DayPage& page, daily::Day day) {
    return page.root + "days/" + daily::iso_date(day);
}

// One that leads nowhere keeps its place, so that no other slides under the pointer.
std::string step_link(bool leads_on, std::string_view target, std::string_view label) {
    return leads_on ? fmt::format(R"(<a class="button" href="{}">{}</a>)", target, label)
                    : fmt::format(R"(<span class="button">{}</span>)", label);
}

std::string day_links(const DayPage& page) {
    const daily::Day day = page.board.day;
    return step_link(true, link_to(page, day - daily::one_day), "Day before") +
           step_link(day < page.today, link_to(page, day + daily::one_day), "Day after") +
           step_link(day < page.today, page.root, "Today");
}

std::string invitation(const DayPage& page) {
    const std::string address =
        page.address.empty() ? "the address of this site's front page" : "<code>" + escaped(page.address) + "</code>";
    if (!page.has_game) {
        return fmt::format(
            R"(<div class="join"><h2>Join in</h2><p>In the desktop game, )"
            "open <b>More</b>, <b>Options</b> and set <b>Daily server</b> to {}. Then choose <b>Daily</b>.</div>",
            address);
    }
    return fmt::format(R"(<a class="play" href="{}play/?daily">Play today's reef</a>)"
                       R"(<p class="aside">In the desktop game's Options, set <b>Daily server</b> to {}</p>)",
                       page.root, address);
}

// The rank of a name that was sought leads to its place on the whole board.
std::string rank_html(const DayPage& page, std::int64_t rank) {
    if (page.sought.empty()) return with_commas(rank);
    return fmt::format(FMT_COMPILE(R"(<a href="{}?page={}#rank-{}">{}</a>)"), link_to(page, page.board.day),
                       ((rank - 1) / daily::scores_per_page) + 1, rank, with_commas(rank));
}

std::string score_rows(const DayPage& page) {
    const std::string target = page.root + (page.has_game ? "watch/" : "api/v1/replays/");
    const std::string_view action = page.has_game ? "Watch" : "Download";
    std::string rows;
    for (const daily::Placing& line : page.board.scores) {
        rows += fmt::format(FMT_COMPILE(R"(<tr id="rank-{}"><td>{}<td>{}<td>{}<td>{}<td><a href="{}{}">{}</a>)"
                                        "\n"),
                            line.rank, rank_html(page, line.rank), player_html(line), line.level,
                            with_commas(line.score), target, line.id, action);
    }
    return rows;
}

std::string board_table(const DayPage& page) {
    if (!page.board.scores.empty()) {
        return "<table><thead><tr><th>Rank<th>Player<th>Level<th>Score<th>Replay<tbody>\n" + score_rows(page) +
               "</table>";
    }
    std::string text = page.board.day == page.today ? "No scores yet. Be the first!" : "Nobody played on this day.";
    if (!page.sought.empty()) text = "No name begins with “<bdi>" + escaped(page.sought) + "</bdi>”.";
    return fmt::format(R"(<p class="empty"><svg><use href="#nettle"/></svg>{}</p>)", text);
}

std::string pager(const DayPage& page) {
    const daily::Board& board = page.board;
    const std::string day = link_to(page, board.day);
    if (!page.sought.empty()) {
        return fmt::format(R"(<nav class="pager">{}<span>{}</span></nav>)",
                           step_link(true, day + "#scores", "All scores"),
                           board.scores.size() == daily::scores_per_page ? "Type more to narrow it down" : "");
    }
    if (board.pages() == 1) return {};
    const auto step = [&](int number, std::string_view label) {
        return step_link(number >= 1 && number <= board.pages(), fmt::format("{}?page={}#scores", day, number), label);
    };
    return fmt::format(R"(<nav class="pager">{}<span>Page {} of {}</span>{}</nav>)", step(board.page - 1, "Higher"),
                       with_commas(board.page), with_commas(board.pages()), step(board.page + 1, "Lower"));
}

std::string caption(const DayPage& page) {
    if (!page.game) return "No game of this day is kept, so its maze is not known.";
    const daily::Challenge& challenge = page.game->challenge;
    const bool is_changing = page.game->is_older && page.board.day == page.today;
    return fmt::format(
        "<b>{}</b> {}{}", challenge.twist, challenge.description,
        is_changing ? " Today's board began in an earlier release's maze, and takes only games of it." : "");
}

std::string earlier_days(const DayPage& page) {
    if (page.earlier.empty()) return {};
    std::string cards;
    for (const auto& [day, games, winner] : page.earlier) {
        cards +=
            fmt::format(FMT_COMPILE(R"(<a href="{}"><time>{}</time><b>{}</b><small>{}</small><span>{}</span></a>)"),
                        link_to(page, day), daily::long_date(day), with_commas(winner.score), counted(games, "game"),
                        player_html(winner));
    }
    return R"(<section class="earlier"><h2>Earlier days</h2><div>)" + cards + "</div></section>";
}

}  // namespace

std::string day_page(const DayPage& page) {
    const std::string date = daily::long_date(page.board.day);
    const std::string_view maze = page.game ? std::string_view(page.game->picture) : "";
    return framed_page(
        page.root, date,
        fmt::format(fmt::runtime(built_in::page_day_html()), fmt::arg("root", page.root), fmt::arg("date", date),
                    fmt::arg("day", link_to(page, page.board.day)), fmt::arg("day_links", day_links(page)),
                    fmt::arg("invitation", invitation(page)), fmt::arg("maze", maze),
                    fmt::arg("caption", caption(page)), fmt::arg("players", counted(page.board.total, "player")),
                    fmt::arg("sought", escaped(page.sought)), fmt::arg("board", board_table(page)),
                    fmt::arg("pager", pager(page)), fmt::arg("earlier", earlier_days(page))));
}

}  // namespace pearlwake::server
