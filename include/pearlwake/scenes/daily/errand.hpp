// Work on a thread of its own, which a scene looks in on once a frame. Destroying it cancels the work.
#pragma once

#include <atomic>
#include <future>

namespace pearlwake::scenes {

template <class Result>
class Errand {
public:
    // `work` is handed the flag that cancels it.
    template <class Work>
    explicit Errand(Work work) : result_(std::async(std::launch::async, std::move(work), std::cref(cancelled_))) {}
    Errand(const Errand&) = delete;
    Errand& operator=(const Errand&) = delete;
    ~Errand() { cancelled_ = true; }

    [[nodiscard]] bool is_done() const {
        return result_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    }
    // Once. Throws what the work threw.
    Result take() { return result_.get(); }

private:
    std::atomic<bool> cancelled_ = false;
    std::future<Result> result_;  // its destructor waits for the thread
};

}  // namespace pearlwake::scenes
