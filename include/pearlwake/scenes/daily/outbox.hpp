// Sends scores to one server in the background, and tries again, ever more slowly, until each has its answer.
#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

#include "pearlwake/scenes/daily/board_client.hpp"
#include "pearlwake/store/games.hpp"

namespace pearlwake::scenes {

struct Delivery {
    enum class State : std::uint8_t { sending, delayed, accepted, refused };

    State state = State::sending;
    daily::Placing placing;  // once accepted
    std::string fault;       // when delayed or refused
};

class Outbox {
public:
    explicit Outbox(BoardClient client);
    Outbox(const Outbox&) = delete;
    Outbox& operator=(const Outbox&) = delete;
    ~Outbox();

    [[nodiscard]] const BoardClient& client() const { return client_; }

    void send(store::GameId game, daily::Submission submission);
    // Ends the wait before the next try.
    void hurry();
    // Nothing for a game that was never handed over.
    [[nodiscard]] std::optional<Delivery> delivery(store::GameId game) const;

private:
    void work();
    [[nodiscard]] Delivery attempt(const daily::Submission& submission) const;

    BoardClient client_;
    mutable std::mutex mutex_;
    std::condition_variable wake_;
    std::map<store::GameId, daily::Submission> unsent_;
    std::map<store::GameId, Delivery> deliveries_;
    bool is_due_ = false;
    BoardClient::Cancelled closing_ = false;
    std::thread thread_;
};

}  // namespace pearlwake::scenes
