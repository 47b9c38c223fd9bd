// So many turns a minute for each client, which may all be taken at once.
#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <unordered_map>

namespace pearlwake::server {

using Clock = std::chrono::steady_clock;

class RateLimit {
public:
    // 0: no limit.
    explicit RateLimit(int per_minute) : per_minute_(per_minute) {}

    bool allows(const std::string& client, Clock::time_point now);

private:
    int per_minute_;
    std::mutex mutex_;
    std::unordered_map<std::string, Clock::time_point> rested_at_;  // when a client has all its turns again
    Clock::time_point next_tidying_;
};

}  // namespace pearlwake::server
