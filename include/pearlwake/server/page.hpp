// A day's web page. Links are relative, so a proxy may serve the site under any path.
#pragma once

#include "pearlwake/server/ledger.hpp"

namespace pearlwake::server {

std::string maze_svg(const Arena& arena);

struct Page {
    std::shared_ptr<const DayGame> game;  // null if the day's maze is not known
    daily::Board board;
    std::vector<DaySummary> earlier;
    daily::Day today;
    std::string_view root;  // from this page to the site's top: "./" or "../"
};

std::string write_page(const Page& page);

}  // namespace pearlwake::server
