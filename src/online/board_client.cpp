#include "pearlwake/online/board_client.hpp"

#include <fmt/format.h>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/text.hpp"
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

}  // namespace

void read_answer(platform::HttpCall& call, const std::function<void(const std::string&)>& read) {
    try {
        const platform::HttpAnswer answer = call.take();
        if (answer.status / 100 != 2) throw refusal_in(answer);
        read(answer.body);
    } catch (const platform::HttpError& error) {
        throw ServerError(error.what(), false);
    } catch (const InputError& error) {
        throw ServerError("The server's answer is faulty: " + printable(error.diagnostics().front().message), false);
    }
}

BoardClient::BoardClient(std::string_view address, Executor executor) : url_(trim(address)), executor_(executor) {
    if (url_.find("://") == std::string::npos)
        url_.insert(0, url_.find(':') == std::string::npos ? "https://" : "http://");
    while (url_.ends_with('/')) url_.pop_back();
}

platform::HttpCall BoardClient::call(const std::string& path, std::string json) const {
    return {{url_ + "/api/v1/" + path, std::move(json), daily::max_message_bytes, request_time_limit}, executor_};
}

Asked<daily::Placing> BoardClient::submit(const daily::Submission& submission) const {
    return {call("scores", daily::write_submission(submission)), daily::read_receipt};
}

Asked<daily::Board> BoardClient::board(daily::Day day, int page) const {
    return {call(fmt::format("days/{}/scores?page={}", daily::iso_date(day), page)), daily::read_board};
}

Asked<replay::Replay> BoardClient::replay(daily::ScoreId id) const {
    return {call(fmt::format("replays/{}", id)),
            [](const std::string& json) { return replay::read_replay(json, "replay", daily::max_submitted_ticks); }};
}

}  // namespace pearlwake::online
