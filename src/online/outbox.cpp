#include "pearlwake/online/outbox.hpp"

#include <algorithm>
#include <utility>

namespace pearlwake::online {
namespace {

constexpr std::chrono::seconds shortest_wait{1};
constexpr std::chrono::seconds longest_wait{120};

Delivery deliver(const BoardClient& client, const daily::Submission& submission, const Cancelled& cancelled) {
    try {
        daily::Placing receipt = client.submit(submission, cancelled);
        if (receipt.score > submission.replay.score) {
            return {Delivery::State::refused, {}, "A longer game on the board begins just like yours."};
        }
        return {Delivery::State::accepted, std::move(receipt)};
    } catch (const ServerError& error) {
        return {error.is_final() ? Delivery::State::refused : Delivery::State::delayed, {}, error.what()};
    }
}

}  // namespace

Outbox::Outbox(BoardClient client, Executor executor) : client_(std::move(client)), executor_(executor) {}

void Outbox::send(store::GameId game, daily::Submission submission) {
    if (deliveries_.try_emplace(game).second) unsent_.emplace(game, std::move(submission));
    hurry();
}

void Outbox::hurry() {
    wait_ = {};
}

void Outbox::poll(Clock::time_point now) {
    if (sending_ && sending_->is_done()) {
        for (auto& [game, delivery] : sending_->take()) {
            if (delivery.state != Delivery::State::delayed) unsent_.erase(game);
            deliveries_[game] = std::move(delivery);
        }
        sending_.reset();
        last_answered_ = now;
    }
    if (sending_ || unsent_.empty() || now < last_answered_ + wait_) return;
    wait_ = std::clamp(2 * wait_, shortest_wait, longest_wait);
    sending_.emplace(executor_.start([client = client_, unsent = unsent_](const Cancelled& cancelled) {
        Deliveries answers;
        for (const auto& [game, submission] : unsent) answers[game] = deliver(client, submission, cancelled);
        return answers;
    }));
}

std::optional<Delivery> Outbox::delivery(store::GameId game) const {
    const auto found = deliveries_.find(game);
    return found == deliveries_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace pearlwake::online
