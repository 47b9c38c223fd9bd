#include "pearlwake/online/outbox.hpp"

#include <algorithm>
#include <utility>

namespace pearlwake::online {
namespace {

constexpr std::chrono::seconds shortest_wait{1};
constexpr std::chrono::seconds longest_wait{120};

Delivery delivery_from(Asked<daily::Placing>& asked, Score score) {
    try {
        daily::Placing receipt = asked.take();
        if (receipt.score > score)
            return {Delivery::State::refused, {}, "A longer game on the board begins just like yours."};
        return {Delivery::State::accepted, std::move(receipt)};
    } catch (const ServerError& error) {
        return {error.is_final() ? Delivery::State::refused : Delivery::State::delayed, {}, error.what()};
    }
}

}  // namespace

void Outbox::send(store::GameId game, daily::Submission submission) {
    if (deliveries_.try_emplace(game).second) unsent_.emplace(game, std::move(submission));
    hurry();
}

void Outbox::hurry() {
    wait_ = {};
}

void Outbox::poll(Clock::time_point now) {
    if (!std::ranges::all_of(sending_, [](const auto& sent) { return sent.second.is_done(); })) return;
    for (auto& [game, receipt] : std::exchange(sending_, {})) {
        const Delivery& delivery = deliveries_[game] = delivery_from(receipt, unsent_.at(game).replay.score);
        if (delivery.state != Delivery::State::delayed) unsent_.erase(game);
        last_answered_ = now;
    }
    if (unsent_.empty() || now < last_answered_ + wait_) return;
    wait_ = std::clamp(2 * wait_, shortest_wait, longest_wait);
    for (const auto& [game, submission] : unsent_) sending_.emplace(game, client_.submit(submission));
}

std::optional<Delivery> Outbox::delivery(store::GameId game) const {
    const auto found = deliveries_.find(game);
    return found == deliveries_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace pearlwake::online
