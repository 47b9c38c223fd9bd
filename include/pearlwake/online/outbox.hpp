// Sends scores to one server in the background, and tries again, ever more slowly, until each has its answer.
#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <utility>

#include "pearlwake/online/board_client.hpp"
#include "pearlwake/store/games.hpp"

namespace pearlwake::online {

struct Delivery {
    enum class State : std::uint8_t { sending, delayed, accepted, refused };

    State state = State::sending;
    daily::Placing placing;  // once accepted
    std::string fault;       // when delayed or refused
};

class Outbox {
public:
    using Clock = std::chrono::steady_clock;

    explicit Outbox(BoardClient client) : client_(std::move(client)) {}

    [[nodiscard]] const BoardClient& client() const { return client_; }

    void send(store::GameId game, daily::Submission submission);
    // Ends the wait before the next try.
    void hurry();
    // Once a frame. Nothing is sent without it.
    void poll(Clock::time_point now);
    // Nothing for a game that was never handed over.
    [[nodiscard]] std::optional<Delivery> delivery(store::GameId game) const;

private:
    BoardClient client_;
    std::map<store::GameId, daily::Submission> unsent_;
    std::map<store::GameId, Delivery> deliveries_;
    Clock::time_point last_answered_;
    std::chrono::seconds wait_{0};
    std::map<store::GameId, Asked<daily::Placing>> sending_;
};

}  // namespace pearlwake::online
