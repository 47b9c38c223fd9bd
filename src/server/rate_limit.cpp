#include "pearlwake/server/rate_limit.hpp"

#include <algorithm>

namespace pearlwake::server {

bool RateLimit::allows(const std::string& client, Clock::time_point now) {
    constexpr Clock::duration minute = std::chrono::minutes{1};
    if (per_minute_ == 0) return true;
    const std::scoped_lock lock(mutex_);
    if (now >= next_tidying_) {
        std::erase_if(rested_at_, [now](const auto& entry) { return entry.second <= now; });
        next_tidying_ = now + std::chrono::seconds{1};
    }
    Clock::time_point& rested_at = rested_at_[client];
    const Clock::time_point after_this = std::max(rested_at, now) + (minute / per_minute_);
    if (after_this > now + minute) return false;
    rested_at = after_this;
    return true;
}

}  // namespace pearlwake::server
