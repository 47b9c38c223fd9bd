// What each address of the server answers.
#pragma once

#include <atomic>

#include "pacman/server/exchange.hpp"
#include "pacman/server/ledger.hpp"

namespace pacman::server {

class Site {
public:
    Site(const Path& database, bool allow_bots);

    // From any thread. Every failure becomes an answer.
    Response answer(const Request& request, daily::Day today);

private:
    Response route(const Request& request, daily::Day today);
    Response submit(std::string_view body, daily::Day today);
    Entry judge(std::string_view body, daily::Day today);
    Response download(std::string_view id);
    Response show_day(daily::Day day, const Request& request, daily::Day today);

    Calendar calendar_;
    Referee referee_;
    Ledger ledger_;
    // Submissions take the desks in turn. Few are judged at once, which bounds the memory that parsing takes.
    std::vector<std::mutex> desks_;
    std::atomic<std::size_t> submissions_ = 0;
};

}  // namespace pacman::server
