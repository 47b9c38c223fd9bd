#include "pearlwake/server/site.hpp"

#include <fmt/format.h>

#include <charconv>
#include <thread>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/server/page.hpp"

namespace pearlwake::built_in {
std::string_view page_css();
std::string_view pressstart2p_ttf();
}  // namespace pearlwake::built_in

namespace pearlwake::server {
namespace {

constexpr int earlier_days_shown = 14;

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
    if (error != std::errc{} || end != text.data() + text.size() || number < 1) {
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

Response unchanging(std::string_view bytes, const char* content_type) {
    return {Status::ok, std::string(bytes), content_type, {{"Cache-Control", "max-age=86400"}}};
}

Response only_allowed(const char* methods) {
    Response response = error_response(Status::wrong_method, fmt::format("this address takes only {}", methods));
    response.headers.emplace_back("Allow", methods);
    return response;
}

}  // namespace

Response error_response(Status status, const std::string& reason) {
    return {.status = status, .body = daily::write_error(reason), .note = reason};
}

Site::Site(const Path& database, bool allow_bots)
    : ledger_(database),
      referee_{calendar_, allow_bots},
      desks_(std::size_t{2} * std::max(1U, std::thread::hardware_concurrency())) {}

Response Site::answer(const Request& request, daily::Day today) {
    try {
        return route(request, today);
    } catch (const Refusal& refusal) {
        return refusal.response();
    } catch (const InputError& error) {
        return error_response(Status::bad_request, error.diagnostics().front().message);
    } catch (const std::exception& error) {
        Response response = error_response(Status::unavailable, "the server is in trouble; try again later");
        response.note = error.what();
        return response;
    }
}

Response Site::route(const Request& request, daily::Day today) {
    const std::string_view path = request.path;
    if (path == "/api/v1/scores") return request.method == "POST" ? submit(request.body, today) : only_allowed("POST");
    if (request.method != "GET" && request.method != "HEAD") return only_allowed("GET, HEAD");

    if (const auto day = match(path, "/api/v1/days/*/scores")) {
        return {Status::ok, daily::write_board(ledger_.board(day_named(*day), page_of(request)))};
    }
    if (const auto id = match(path, "/api/v1/replays/*")) return download(*id);
    if (const auto day = match(path, "/days/*")) return show_day(day_named(*day), request, today);
    if (path == "/") return show_day(today, request, today);
    if (path == "/page.css") return unchanging(built_in::page_css(), "text/css");
    if (path == "/font.ttf") return unchanging(built_in::pressstart2p_ttf(), "font/ttf");
    if (path == "/healthz") return {Status::ok, "ok\n", "text/plain"};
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

Response Site::download(std::string_view id) {
    const auto number = positive_number<daily::ScoreId>(id, "an id");
    std::optional<std::string> replay = ledger_.replay(number);
    if (!replay) throw Refusal(Status::not_found, "no score has this id");
    return {.body = std::move(*replay),
            .headers = {{"Content-Disposition", fmt::format(R"(attachment; filename="daily-{}.json")", number)}}};
}

Response Site::show_day(daily::Day day, const Request& request, daily::Day today) {
    if (day > today) throw Refusal(Status::not_found, "that day has not come yet");
    const Page page{calendar_.game_to_show(day, today), ledger_.board(day, page_of(request)),
                    ledger_.days_before(day, earlier_days_shown), today, request.path == "/" ? "./" : "../"};
    return {Status::ok, write_page(page), "text/html; charset=utf-8"};
}

}  // namespace pearlwake::server
