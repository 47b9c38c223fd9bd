// All background work starts here. No work sleeps or waits for other work, so it can as well be run inline, in a
// build without threads. Whoever wants something tried again later starts it again.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <future>
#include <memory>
#include <type_traits>
#include <utility>

namespace pearlwake {

using Cancelled = std::atomic<bool>;

// Work that has been started. Destroying it cancels the work, and waits for it.
template <class Result>
class Task {
public:
    Task(Task&&) noexcept = default;
    Task& operator=(Task&&) = delete;
    ~Task() {
        if (cancelled_) *cancelled_ = true;
    }

    [[nodiscard]] bool is_done(std::chrono::milliseconds patience = {}) const {
        return result_.wait_for(patience) == std::future_status::ready;
    }
    // Once. Waits for the work, and throws what it threw.
    Result take() { return result_.get(); }

private:
    friend class Executor;
    Task(std::unique_ptr<Cancelled> cancelled, std::future<Result> result)
        : cancelled_(std::move(cancelled)), result_(std::move(result)) {}

    std::unique_ptr<Cancelled> cancelled_;
    std::future<Result> result_;
};

class Executor {
public:
    enum class Way : std::uint8_t { threads, in_line };

    // With threads, where the build has them.
    Executor();
    explicit Executor(Way way) : way_(way) {}

    [[nodiscard]] bool is_inline() const { return way_ == Way::in_line; }
    // How many tasks can run side by side.
    [[nodiscard]] int cores() const;

    // `work` takes nothing, or the `const Cancelled&` that tells it to give up.
    template <class Work>
    [[nodiscard]] auto start(Work work) const {
        auto cancelled = std::make_unique<Cancelled>(false);
        const auto launch = is_inline() ? std::launch::deferred : std::launch::async;
        auto result = std::async(launch, [work = std::move(work), flag = cancelled.get()]() mutable {
            if constexpr (std::is_invocable_v<Work&, const Cancelled&>) {
                return work(*flag);
            } else {
                static_cast<void>(flag);
                return work();
            }
        });
        if (is_inline()) result.wait();
        return Task<decltype(result.get())>(std::move(cancelled), std::move(result));
    }

private:
    Way way_;
};

}  // namespace pearlwake
