#include "pearlwake/daily/messages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/json_limits.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/daily/names.hpp"
#include "pearlwake/replay/replay_file.hpp"

namespace pearlwake::daily {
namespace {

using Json = nlohmann::json;

[[noreturn]] void reject(std::string message) {
    throw InputError("message", std::move(message));
}

Json parse(std::string_view text) {
    if (text.size() > max_message_bytes)
        reject(fmt::format("it is over the limit of {} KiB", max_message_bytes >> 10U));
    check_json_depth(text, "message");
    Json json = Json::parse(text, nullptr, /*allow_exceptions=*/false);
    if (!json.is_object()) reject("the body is not a JSON object in UTF-8");
    return json;
}

const Json& field(const Json& object, const char* key, Json::value_t type) {
    const auto found = object.find(key);
    if (found == object.end()) reject(fmt::format("'{}' is missing", key));
    if (found->type() != type) reject(fmt::format("'{}' must be a JSON {}", key, Json(type).type_name()));
    return *found;
}

template <class Number>
Number count_at(const Json& object, const char* key) {
    const auto count = field(object, key, Json::value_t::number_unsigned).get<std::uint64_t>();
    if (!std::in_range<Number>(count)) reject(fmt::format("'{}' is too large", key));
    return static_cast<Number>(count);
}

const std::string& text_at(const Json& object, const char* key) {
    return field(object, key, Json::value_t::string).get_ref<const std::string&>();
}

std::string name_in(const Json& object) {
    const std::string_view name = trim(text_at(object, "name"));
    const std::u32string characters = to_code_points(name);
    if (characters.empty() || characters.size() > max_name_length) {
        reject(fmt::format("a name has 1 to {} characters", max_name_length));
    }
    if (std::ranges::any_of(characters, is_control)) reject("a name cannot hold control characters");
    return std::string(name);
}

Placing placing_in(const Json& object) {
    return {count_at<ScoreId>(object, "id"),
            count_at<std::int64_t>(object, "rank"),
            name_in(object),
            count_at<Score>(object, "score"),
            count_at<int>(object, "level"),
            field(object, "computer", Json::value_t::boolean).get<bool>(),
            object.contains("outdone") && field(object, "outdone", Json::value_t::boolean).get<bool>()};
}

std::string json_string(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

std::string write_submission(const Submission& submission) {
    return fmt::format(R"({{"name":{},"replay":{}}})", json_string(submission.name),
                       replay::write_replay(submission.replay));
}

Submission read_submission(std::string_view json) {
    const Json body = parse(json);
    std::string name = name_in(body);
    if (name_key(name).empty()) reject("a name needs a character that shows");
    return {std::move(name),
            replay::read_replay(field(body, "replay", Json::value_t::object).dump(), "replay", max_submitted_ticks)};
}

std::string write_receipt(const Placing& placing) {
    return fmt::format(R"({{"id":{},"rank":{},"name":{},"score":{},"level":{},"computer":{}{}}})", placing.id,
                       placing.rank, json_string(placing.name), placing.score, placing.level, placing.by_computer,
                       placing.is_outdone ? R"(,"outdone":true)" : "");
}

Placing read_receipt(std::string_view json) {
    return placing_in(parse(json));
}

std::string write_board(const Board& board) {
    std::string scores;
    for (const Placing& placing : board.scores) scores += (scores.empty() ? "" : ",") + write_receipt(placing);
    return fmt::format(R"({{"day":"{}","page":{},"pages":{},"total":{},"scores":[{}]}})", iso_date(board.day),
                       board.page, board.pages(), board.total, scores);
}

Board read_board(std::string_view json) {
    const Json body = parse(json);
    const std::optional<Day> day = parse_day(text_at(body, "day"));
    if (!day) reject("'day' is not a date");
    const Json& scores = field(body, "scores", Json::value_t::array);
    if (scores.size() > scores_per_page) reject(fmt::format("a page has at most {} scores", scores_per_page));
    Board board{*day, count_at<int>(body, "page"), count_at<std::int64_t>(body, "total")};
    for (const Json& line : scores) board.scores.push_back(placing_in(line));
    return board;
}

std::string write_error(std::string_view message) {
    return fmt::format(R"({{"error":{}}})", json_string(message));
}

std::string read_error(std::string_view json) {
    constexpr std::size_t longest = 160;
    try {
        return printable(text_at(parse(json), "error").substr(0, longest));
    } catch (const InputError&) {
        return {};
    }
}

}  // namespace pearlwake::daily
