#include "pearlwake/online/board_client.hpp"

#include <fmt/format.h>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"
#include "pearlwake/platform/http.hpp"
#include "pearlwake/replay/replay_file.hpp"

namespace pearlwake::online {
namespace {

constexpr std::chrono::seconds request_time_limit{10};

ServerError refusal_in(const platform::HttpAnswer& answer) {
    const std::string reason = daily::read_error(answer.body);
    if (reason.empty()) return {fmt::format("The server answered {}. Is its address right?", answer.status), false};
    const bool is_final = answer.status == 400 || answer.status == 413 || answer.status == 422;
    return {"The server says: " + reason, is_final};
}

template <class Read>
auto ask_server(std::string url, std::string json, const Cancelled& cancelled, const Read& read) {
    try {
        const platform::HttpAnswer answer =
            platform::fetch({std::move(url), std::move(json), daily::max_message_bytes, request_time_limit}, cancelled);
        if (answer.status / 100 != 2) throw refusal_in(answer);
        return read(answer.body);
    } catch (const platform::HttpError& error) {
        throw ServerError(error.what(), false);
    } catch (const InputError& error) {
        throw ServerError("The server's answer is faulty: " + printable(error.diagnostics().front().message), false);
    }
}

}  // namespace

BoardClient::BoardClient(std::string_view address) : url_(trim(address)) {
    if (url_.find("://") == std::string::npos)
        url_.insert(0, url_.find(':') == std::string::npos ? "https://" : "http://");
    while (url_.ends_with('/')) url_.pop_back();
}

daily::Placing BoardClient::submit(const daily::Submission& submission, const Cancelled& cancelled) const {
    return ask_server(url_ + "/api/v1/scores", daily::write_submission(submission), cancelled, daily::read_receipt);
}

daily::Board BoardClient::board(daily::Day day, int page, const Cancelled& cancelled) const {
    return ask_server(fmt::format("{}/api/v1/days/{}/scores?page={}", url_, daily::iso_date(day), page), {}, cancelled,
                      daily::read_board);
}

replay::Replay BoardClient::replay(daily::ScoreId id, const Cancelled& cancelled) const {
    return ask_server(fmt::format("{}/api/v1/replays/{}", url_, id), {}, cancelled, [](const std::string& json) {
        return replay::read_replay(json, "replay", daily::max_submitted_ticks);
    });
}

}  // namespace pearlwake::online
