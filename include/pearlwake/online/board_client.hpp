// The game's side of the server's API. Each call blocks, so none may be made on the thread that draws.
#pragma once

#include <stdexcept>

#include "pearlwake/base/executor.hpp"
#include "pearlwake/daily/messages.hpp"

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

class BoardClient {
public:
    // As the player typed it. Without a scheme, an address with a port is HTTP and any other HTTPS.
    explicit BoardClient(std::string_view address);
    [[nodiscard]] const std::string& url() const { return url_; }

    // Each throws ServerError.
    [[nodiscard]] daily::Placing submit(const daily::Submission& submission, const Cancelled& cancelled) const;
    [[nodiscard]] daily::Board board(daily::Day day, int page, const Cancelled& cancelled) const;
    [[nodiscard]] replay::Replay replay(daily::ScoreId id, const Cancelled& cancelled) const;

private:
    std::string url_;
};

}  // namespace pearlwake::online
