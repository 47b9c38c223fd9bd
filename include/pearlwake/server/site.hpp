// What each address of the server answers.
#pragma once

#include <atomic>

#include "pearlwake/server/exchange.hpp"
#include "pearlwake/server/ledger.hpp"
#include "pearlwake/server/page_files.hpp"
#include "pearlwake/server/web_folder.hpp"

namespace pearlwake::server {

// JSON for the API, and for any other path a page with a way back.
Response refusal_at(std::string_view path, Status status, const std::string& reason);

class Site {
public:
    Site(const Path& database, bool allow_bots, std::optional<WebFolder> game = {});

    // From any thread. Every failure becomes an answer.
    Response answer(const Request& request, daily::Day today);
    // Part of a page or of the game, of which one visit loads many.
    [[nodiscard]] bool is_file(std::string_view path) const;

private:
    Response answer_or_refuse(const Request& request, daily::Day today);
    Response route(const Request& request, daily::Day today);
    Response submit(std::string_view body, daily::Day today);
    Entry judge(std::string_view body, daily::Day today);
    Response list_scores(daily::Day day, const Request& request);
    StoredScore score_with(std::string_view id);
    Response download(std::string_view id);
    Response show_day(daily::Day day, const Request& request, daily::Day today);

    PageFiles page_files_;
    std::optional<WebFolder> game_;
    Ledger ledger_;
    Calendar calendar_{ledger_};
    Referee referee_;
    // Submissions take the desks in turn. Few are judged at once, which bounds the memory that parsing takes.
    std::vector<std::mutex> desks_;
    std::atomic<std::size_t> submissions_ = 0;
};

}  // namespace pearlwake::server
