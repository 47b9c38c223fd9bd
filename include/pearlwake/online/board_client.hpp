// The game's side of the server's API. No call waits for the network.
#pragma once

#include <functional>
#include <stdexcept>
#include <utility>

#include "pearlwake/daily/messages.hpp"
#include "pearlwake/platform/http.hpp"

namespace pearlwake::online {

// Its message is fit to show to the player.
class ServerError : public std::runtime_error {
public:
    ServerError(const std::string& message, bool is_final) : std::runtime_error(message), is_final_(is_final) {}
    // The server understood and said no, so asking again is useless.
    [[nodiscard]] bool is_final() const { return is_final_; }

private:
    bool is_final_;
};

// Hands the body of a good answer to `read`. Whatever goes wrong is thrown as a ServerError.
void read_answer(platform::HttpCall& call, const std::function<void(const std::string&)>& read);

// A question that is on its way to the server.
template <class Answer>
class Asked {
public:
    using Reader = std::function<Answer(const std::string&)>;

    Asked(platform::HttpCall call, Reader read) : call_(std::move(call)), read_(std::move(read)) {}

    [[nodiscard]] bool is_done() const { return call_.is_done(); }
    // Once, when it is done. Throws ServerError.
    Answer take() {
        Answer answer;
        read_answer(call_, [&](const std::string& body) { answer = read_(body); });
        return answer;
    }

private:
    platform::HttpCall call_;
    Reader read_;
};

class BoardClient {
public:
    // As the player typed it. Without a scheme, an address with a port is HTTP and any other HTTPS.
    explicit BoardClient(std::string_view address, Executor executor = {});
    [[nodiscard]] const std::string& url() const { return url_; }

    [[nodiscard]] Asked<daily::Placing> submit(const daily::Submission& submission) const;
    [[nodiscard]] Asked<daily::Board> board(daily::Day day, int page) const;
    [[nodiscard]] Asked<replay::Replay> replay(daily::ScoreId id) const;

private:
    [[nodiscard]] platform::HttpCall call(const std::string& path, std::string json = {}) const;

    std::string url_;
    Executor executor_;
};

}  // namespace pearlwake::online
