#include "pearlwake/scenes/daily/outbox.hpp"

namespace pearlwake::scenes {

Outbox::Outbox(BoardClient client) : client_(std::move(client)), thread_([this] { work(); }) {}

Outbox::~Outbox() {
    closing_ = true;
    hurry();
    thread_.join();
}

void Outbox::send(store::GameId game, daily::Submission submission) {
    {
        const std::scoped_lock lock(mutex_);
        if (deliveries_.try_emplace(game).second) unsent_.emplace(game, std::move(submission));
    }
    hurry();
}

void Outbox::hurry() {
    const std::scoped_lock lock(mutex_);
    is_due_ = true;
    wake_.notify_one();
}

std::optional<Delivery> Outbox::delivery(store::GameId game) const {
    const std::scoped_lock lock(mutex_);
    const auto found = deliveries_.find(game);
    return found == deliveries_.end() ? std::nullopt : std::optional(found->second);
}

void Outbox::work() {
    constexpr std::chrono::seconds shortest_wait{1};
    constexpr std::chrono::seconds longest_wait{120};
    std::chrono::seconds wait = shortest_wait;
    std::unique_lock lock(mutex_);
    while (!closing_) {
        is_due_ = false;
        // Only this thread erases, so an entry stays where it is while the lock is let go.
        for (auto entry = unsent_.begin(); entry != unsent_.end() && !closing_;) {
            lock.unlock();
            const Delivery delivery = attempt(entry->second);
            lock.lock();
            deliveries_[entry->first] = delivery;
            entry = delivery.state == Delivery::State::delayed ? std::next(entry) : unsent_.erase(entry);
        }
        const bool was_hurried = wake_.wait_for(lock, wait, [this] { return is_due_; });
        wait = was_hurried ? shortest_wait : std::min(2 * wait, longest_wait);
    }
}

Delivery Outbox::attempt(const daily::Submission& submission) const {
    try {
        return {Delivery::State::accepted, client_.submit(submission, closing_)};
    } catch (const ServerError& error) {
        return {error.is_final() ? Delivery::State::refused : Delivery::State::delayed, {}, error.what()};
    }
}

}  // namespace pearlwake::scenes
