#include "pearlwake/platform/clock.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

#include "pearlwake/base/limits.hpp"

namespace pearlwake::platform {
namespace {

using Seconds = std::chrono::duration<double>;

// Up to four ticks are made up for. Anything longer is a stall.
constexpr Seconds longest_catch_up{4.5 / ticks_per_second};

int frame_rate(Display display) {
    return display.refresh_rate <= ticks_per_second + 1 ? ticks_per_second : display.refresh_rate;
}

}  // namespace

// Time is counted in whole frames, so that the scheduler's jitter never shows as uneven motion.
int Pacer::ticks_due(Clock::time_point now, Display display, double speed) {
    const int rate = frame_rate(display);
    const Seconds elapsed = now - last_frame_;
    last_frame_ = now;
    frames_owed_ = elapsed > longest_catch_up ? 1 : frames_owed_ + (elapsed.count() * rate);
    const double frames = std::abs(frames_owed_ - 1) < 0.75 ? 1 : std::max(0.0, std::round(frames_owed_));
    frames_owed_ -= frames;

    // A display that paces us must never find us asleep, so then we wake a little early.
    const auto period = std::chrono::round<Clock::duration>(Seconds(1.0 / (display.synced ? rate + 1 : rate)));
    const bool on_schedule = !display.synced && std::chrono::abs(now - next_frame_) < period;
    next_frame_ = (on_schedule ? next_frame_ : now) + period;

    const double step = speed * ticks_per_second / rate;
    if (step == 1) lead_ = 0;
    const double due = (frames * step) - lead_;
    const double ticks = std::max(0.0, std::ceil(due - 1e-9));
    lead_ = std::clamp(ticks - due, 0.0, 1.0);
    return static_cast<int>(ticks);
}

void Pacer::sleep_until_next_frame() const {
    std::this_thread::sleep_until(next_frame_);
}

}  // namespace pearlwake::platform
