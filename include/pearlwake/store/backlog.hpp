// What is on its way to the disk. It is written in the background, in order, and is tried again until it is there.
#pragma once

#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pearlwake/base/executor.hpp"

namespace pearlwake::store {

// How one attempt at a backlog went.
struct Attempt {
    std::size_t kept = 0;              // so many jobs, from the first, are on some disk and can be forgotten
    std::string trouble;               // for the player, if anything is still to be written where it belongs
    std::function<void()> afterwards;  // run on the owner's thread
};

template <class Job>
class Backlog {
public:
    using Clock = std::chrono::steady_clock;
    using Jobs = std::vector<std::shared_ptr<const Job>>;
    static constexpr std::chrono::seconds retry_interval{2};

    // `attempt` runs in the background, never twice at once, and does not throw.
    Backlog(Executor executor, std::function<Attempt(const Jobs&)> attempt)
        : executor_(executor), attempt_(std::move(attempt)) {}

    // A job takes the place of the one before it, if that has the same key and is not under way.
    void add(Job job, std::optional<std::int64_t> key = {}) {
        if (key && key == last_key_ && jobs_.size() > under_way_) jobs_.pop_back();
        last_key_ = key;
        jobs_.push_back(std::make_shared<const Job>(std::move(job)));
        hurry();
    }

    // Makes an attempt as soon as can be, even with no job.
    void hurry() {
        is_due_ = true;
        advance();
    }

    // Once a frame. It never waits.
    void poll(Clock::time_point now) {
        const bool is_resting = !running_ && !trouble_.empty();
        if (is_resting && now >= next_try_) is_due_ = true;
        if (!is_resting || is_due_) next_try_ = now + retry_interval;
        advance();
    }

    // On this thread, even with no job.
    void try_now() {
        if (running_) collect();
        is_due_ = false;
        settle(attempt_(jobs_));
    }

    // Waits until all that there is has been tried once more.
    void flush() {
        if (running_) collect();
        if (is_due_ || !trouble_.empty()) try_now();
    }

    // Those that may be on no disk yet.
    [[nodiscard]] const Jobs& jobs() const { return jobs_; }
    [[nodiscard]] const std::string& trouble() const { return trouble_; }

private:
    void advance() {
        if (running_ && running_->is_done()) collect();
        if (running_ || !std::exchange(is_due_, false)) return;
        under_way_ = jobs_.size();
        running_.emplace(executor_.start([attempt = attempt_, jobs = jobs_] { return attempt(jobs); }));
        if (executor_.is_inline()) collect();
    }

    void collect() {
        Attempt attempt = running_->take();
        running_.reset();
        settle(std::move(attempt));
    }

    void settle(Attempt attempt) {
        under_way_ = 0;
        jobs_.erase(jobs_.begin(), jobs_.begin() + static_cast<std::ptrdiff_t>(attempt.kept));
        trouble_ = std::move(attempt.trouble);
        if (attempt.afterwards) attempt.afterwards();
    }

    Executor executor_;
    std::function<Attempt(const Jobs&)> attempt_;
    Jobs jobs_;
    std::size_t under_way_ = 0;
    std::optional<std::int64_t> last_key_;
    bool is_due_ = false;
    Clock::time_point next_try_;
    std::string trouble_;
    std::optional<Task<Attempt>> running_;
};

// Without what was being done, and to which file.
std::string cause_of(const std::exception& error);
// "Scores not saved yet: the disk is full."
std::string trouble_text(std::string_view subject, const std::exception& cause);

}  // namespace pearlwake::store
