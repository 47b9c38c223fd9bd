// Sends scores to one server in the background, and tries again, ever more slowly, until each has its answer.
#pragma once

#include <chrono>
#include <map>
#include <optional>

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

    Outbox(BoardClient client, Executor executor);

    [[nodiscard]] const BoardClient& client() const { return client_; }

    void send(store::GameId game, daily::Submission submission);
    // Ends the wait before the next try.
    void hurry();
    // Once a frame. Nothing is sent without it.
    void poll(Clock::time_point now);
    // Nothing for a game that was never handed over.
    [[nodiscard]] std::optional<Delivery> delivery(store::GameId game) const;

private:
    using Deliveries = std::map<store::GameId, Delivery>;

    BoardClient client_;
    Executor executor_;
    std::map<store::GameId, daily::Submission> unsent_;
    Deliveries deliveries_;
    Clock::time_point last_answered_;
    std::chrono::seconds wait_{0};
    std::optional<Task<Deliveries>> sending_;
};

}  // namespace pearlwake::online
