#include "pearlwake/server/site.hpp"

#include <fmt/format.h>

#include <charconv>
#include <limits>
#include <thread>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/server/markup.hpp"
#include "pearlwake/server/page.hpp"

namespace pearlwake::server {
namespace {

constexpr int earlier_days_shown = 12;

// What stands for the * in "/days/*".
std::optional<std::string_view> match(std::string_view path, std::string_view pattern) {
    const std::string_view before = pattern.substr(0, pattern.find('*'));
    const std::string_view after = pattern.substr(before.size() + 1);
    if (!path.starts_with(before)) return std::nullopt;
    path.remove_prefix(before.size());
    if (!path.ends_with(after)) return std::nullopt;
    return path.substr(0, path.size() - after.size());
}

template <class Number>
Number positive_number(std::string_view text, std::string_view what) {
    Number number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error == std::errc::result_out_of_range && !text.starts_with('-')) number = std::numeric_limits<Number>::max();
    if (end != text.data() + text.size() || number < 1) {
        throw Refusal(Status::bad_request, fmt::format("{} is a whole number, from 1", what));
    }
    return number;
}

int page_of(const Request& request) {
    return request.page.empty() ? 1 : positive_number<int>(request.page, "a page");
}

daily::Day day_named(std::string_view text) {
    if (const std::optional<daily::Day> day = daily::parse_day(text)) return *day;
    throw Refusal(Status::bad_request, "a day is a date, written YYYY-MM-DD");
}

// A query may hold any bytes, and a page only UTF-8.
std::string name_sought(const Request& request) {
    return printable(to_utf8(to_code_points(trim(request.name)).substr(0, daily::max_name_length)));
}

Response web_page(std::string html) {
    return {Status::ok, std::move(html), html_type, {{"Cache-Control", "no-cache"}}};
}

Response only_allowed(const char* methods, std::string_view path) {
    Response response = refusal_at(path, Status::wrong_method, fmt::format("this address takes only {}", methods));
    response.headers.emplace_back("Allow", methods);
    return response;
}

}  // namespace

Response refusal_at(std::string_view path, Status status, const std::string& reason) {
    if (path.starts_with("/api/")) return error_response(status, reason);
    return {status, trouble_page(status, reason, root_from(path)), html_type, {}, reason};
}

Site::Site(const Path& database, bool allow_bots, std::optional<WebFolder> game)
    : game_(std::move(game)),
      ledger_(database),
      referee_{calendar_, allow_bots},
      desks_(std::size_t{2} * std::max(1U, std::thread::hardware_concurrency())) {}

// The API has no accounts and no secrets, so a browser build on another site may use it.
Response Site::answer(const Request& request, daily::Day today) {
    Response response = answer_or_refuse(request, today);
    if (request.path.starts_with("/api/")) response.headers.emplace_back("Access-Control-Allow-Origin", "*");
    return response;
}

Response Site::answer_or_refuse(const Request& request, daily::Day today) {
    try {
        return route(request, today);
    } catch (const Refusal& refusal) {
        return refusal_at(request.path, refusal.status(), refusal.what());
    } catch (const InputError& error) {
        return refusal_at(request.path, Status::bad_request, error.diagnostics().front().message);
    } catch (const std::exception& error) {
        Response response = refusal_at(request.path, Status::unavailable, "the server is in trouble; try again later");
        response.note = error.what();
        return response;
    }
}

bool Site::is_file(std::string_view path) const {
    return page_files_.has(path) || (game_ && path.starts_with("/play/"));
}

Response Site::route(const Request& request, daily::Day today) {
    const std::string_view path = request.path;
    if (path == "/api/v1/scores")
        return request.method == "POST" ? submit(request.body, today) : only_allowed("POST", path);
    if (request.method != "GET" && request.method != "HEAD") return only_allowed("GET, HEAD", path);

    if (const auto day = match(path, "/api/v1/days/*/scores")) return list_scores(day_named(*day), request);
    if (const auto id = match(path, "/api/v1/replays/*")) return download(*id);
    if (const auto day = match(path, path.ends_with('/') ? "/days/*/" : "/days/*"))
        return show_day(day_named(*day), request, today);
    if (path == "/") return show_day(today, request, today);
    if (page_files_.has(path)) return page_files_.answer(request);
    if (path == "/healthz") return {Status::ok, "ok\n", "text/plain"};
    if (game_) {
        if (const auto name = match(path, "/play/*")) return game_->answer(*name, request);
        if (const auto id = match(path, "/watch/*")) return web_page(watch_page(score_with(*id), root_from(path)));
        if (path == "/play") {
            return {Status::moved, "", text_type, {{"Location", "play/" + percent_encoded(request.query, "?&=%+/")}}};
        }
    }
    throw Refusal(Status::not_found, "there is nothing at this address");
}

Response Site::submit(std::string_view body, daily::Day today) {
    const auto [placing, is_new, was_removed] = ledger_.add(judge(body, today));
    if (was_removed) throw Refusal(Status::refused_game, "the server's keeper has removed this game from the board");
    return {.status = is_new ? Status::created : Status::ok,
            .body = daily::write_receipt(placing),
            .note = fmt::format("score {} is {} by {}", placing.id, placing.score, placing.name)};
}

Entry Site::judge(std::string_view body, daily::Day today) {
    const std::scoped_lock desk(desks_[submissions_++ % desks_.size()]);
    return referee_.judge(daily::read_submission(body), today);
}

Response Site::list_scores(daily::Day day, const Request& request) {
    const std::string sought = name_sought(request);
    if (sought.empty()) return {Status::ok, daily::write_board(ledger_.board(day, page_of(request)))};
    daily::Board found = ledger_.names_beginning(day, sought);
    found.total = std::ssize(found.scores);
    return {Status::ok, daily::write_board(found)};
}

StoredScore Site::score_with(std::string_view id) {
    std::optional<StoredScore> score = ledger_.score(positive_number<daily::ScoreId>(id, "an id"));
    if (!score) throw Refusal(Status::not_found, "no score has this id");
    return std::move(*score);
}

Response Site::download(std::string_view id) {
    const auto [day, game] = score_with(id);
    std::optional<std::string> replay = ledger_.replay(game.id);
    if (!replay) throw Refusal(Status::not_found, "this score has no replay");
    const std::string stem = fmt::format("pearlwake-{}-{}", daily::iso_date(day), game.name);
    return {.body = std::move(*replay), .headers = {{"Content-Disposition", attachment(stem, ".json")}}};
}

Response Site::show_day(daily::Day day, const Request& request, daily::Day today) {
    if (day > today) throw Refusal(Status::not_found, "that day has not come yet");
    const std::string sought = name_sought(request);
    daily::Board board = sought.empty() ? ledger_.board(day, page_of(request)) : ledger_.names_beginning(day, sought);
    if (board.page > board.pages()) board = ledger_.board(day, static_cast<int>(board.pages()));
    return web_page(day_page({calendar_.game_to_show(day, today), std::move(board), sought,
                              ledger_.days_before(day, earlier_days_shown), today, root_from(request.path),
                              request.address, game_.has_value()}));
}

}  // namespace pearlwake::server
