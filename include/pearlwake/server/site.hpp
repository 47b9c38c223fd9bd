// What each address of the server answers.
#pragma once

#include <atomic>

#include "pearlwake/server/exchange.hpp"
#include "pearlwake/server/ledger.hpp"

namespace pearlwake::server {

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

    Ledger ledger_;
    Calendar calendar_{ledger_};
    Referee referee_;
    // Submissions take the desks in turn. Few are judged at once, which bounds the memory that parsing takes.
    std::vector<std::mutex> desks_;
    std::atomic<std::size_t> submissions_ = 0;
};

}  // namespace pearlwake::server
