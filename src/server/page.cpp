#include "pearlwake/server/page.hpp"

#include <fmt/format.h>

namespace pearlwake::built_in {
std::string_view page_html();
}

namespace pearlwake::server {
namespace {

std::string escaped(std::string_view text) {
    std::string html;
    for (const char byte : text) {
        const bool is_markup = std::string_view("<>&\"'").find(byte) != std::string_view::npos;
        html += is_markup ? fmt::format("&#{};", int{byte}) : std::string(1, byte);
    }
    return html;
}

std::string with_commas(std::int64_t number) {
    return number < 1000 ? std::to_string(number) : fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

std::string games_counted(std::int64_t games) {
    return with_commas(games) + (games == 1 ? " game" : " games");
}

std::string link_to(const Page& page, daily::Day day) {
    return fmt::format("{}{}", page.root, day == page.today ? "" : "days/" + daily::iso_date(day));
}

// The label comes first, where no long name can push it out of sight.
std::string score_row(const Page& page, const daily::Placing& placing) {
    return fmt::format(R"(<tr class="rank-{0}"><td>{0}<td>{2}<bdi>{1}</bdi><td>{3}<td>{4})"
                       R"(<td><a href="{5}api/v1/replays/{6}" aria-label="Download the replay of rank {0}">)"
                       R"(<svg viewBox="0 0 16 16"><use href="#download"/></svg></a>)"
                       "\n",
                       placing.rank, escaped(placing.name), placing.by_computer ? "<small>bot</small> " : "",
                       placing.level, with_commas(placing.score), page.root, placing.id);
}

std::string board_table(const Page& page) {
    if (page.board.scores.empty()) {
        const bool is_open = page.board.day == page.today && page.board.total == 0;
        return fmt::format(R"(<p class="empty">{}</p>)", is_open ? "No scores yet. Be the first!" : "No scores here.");
    }
    std::string rows;
    for (const daily::Placing& placing : page.board.scores) rows += score_row(page, placing);
    return "<table><thead><tr><th>Rank<th>Player<th>Level<th>Score<th>Replay<tbody>\n" + rows + "</table>";
}

std::string pager(const daily::Board& board) {
    if (board.pages() == 1 && board.page == 1) return {};
    const auto step = [&](std::int64_t page, std::string_view label) {
        if (page < 1 || page > board.pages()) return std::string("<span></span>");
        return fmt::format(R"(<a href="?page={}">{}</a>)", page, label);
    };
    return fmt::format(R"(<nav class="pager">{}<span>Page {} of {}</span>{}</nav>)",
                       step(std::min<std::int64_t>(board.page - 1, board.pages()), "Higher"), board.page, board.pages(),
                       step(std::int64_t{board.page} + 1, "Lower"));
}

std::string day_links(const Page& page) {
    const daily::Day day = page.board.day;
    std::string links = fmt::format(R"(<a href="{}">Day before</a>)", link_to(page, day - daily::one_day));
    if (day + daily::one_day < page.today) {
        links += fmt::format(R"(<a href="{}">Day after</a>)", link_to(page, day + daily::one_day));
    }
    if (day < page.today) links += fmt::format(R"(<a href="{}">Today</a>)", link_to(page, page.today));
    return links;
}

std::string figure(const Page& page) {
    if (!page.game) return "<figcaption>No game of this day is kept, so its maze is not known.</figcaption>";
    const daily::Challenge& challenge = page.game->challenge;
    const bool is_changing = page.game->is_older && page.board.day == page.today;
    return fmt::format(
        "{}<figcaption><b>{}</b> {}{}</figcaption>", page.game->picture, challenge.twist, challenge.description,
        is_changing ? " Today's board began in an earlier release's maze, and takes only games of it." : "");
}

std::string earlier_days(const Page& page) {
    if (page.earlier.empty()) return {};
    std::string cards;
    for (const auto& [day, games, winner] : page.earlier) {
        cards += fmt::format(R"(<a href="{}"><time>{}</time><b>{}</b><bdi>{}</bdi><small>{}</small></a>)",
                             link_to(page, day), daily::long_date(day), with_commas(winner.score), escaped(winner.name),
                             games_counted(games));
    }
    return R"(<section class="earlier"><h2>Earlier days</h2><div>)" + cards + "</div></section>";
}

}  // namespace

std::string write_page(const Page& page) {
    return fmt::format(fmt::runtime(built_in::page_html()), fmt::arg("root", page.root),
                       fmt::arg("date", daily::long_date(page.board.day)), fmt::arg("day_links", day_links(page)),
                       fmt::arg("figure", figure(page)), fmt::arg("games", games_counted(page.board.total)),
                       fmt::arg("board", board_table(page)), fmt::arg("pager", pager(page.board)),
                       fmt::arg("earlier", earlier_days(page)));
}

}  // namespace pearlwake::server
