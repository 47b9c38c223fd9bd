// The site's web pages. Links are relative, so a proxy may serve the site under any path.
#pragma once

#include "pearlwake/server/exchange.hpp"
#include "pearlwake/server/ledger.hpp"

namespace pearlwake::server {

// From the page at a path to the site's top: "./", "../" and so on.
std::string root_from(std::string_view path);

// The game's art and the site's head and foot, round a page's own HTML.
std::string framed_page(std::string_view root, std::string_view title, std::string_view content);
// With the label of the computer player.
std::string player_html(const daily::Placing& placing);

struct DayPage {
    std::shared_ptr<const DayGame> game;  // null if the day's maze is not known
    daily::Board board;
    std::string_view sought;  // if not empty, the board holds only the names that begin so
    std::vector<DaySummary> earlier;
    daily::Day today;
    std::string root;
    std::string_view address;  // of the site; empty if it is not known
    bool has_game = false;     // at play/
};

std::string day_page(const DayPage& page);
std::string watch_page(const StoredScore& score, std::string_view root);
std::string trouble_page(Status status, std::string_view reason, std::string_view root);

}  // namespace pearlwake::server
