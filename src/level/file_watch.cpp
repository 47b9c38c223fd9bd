#include "pearlwake/level/file_watch.hpp"

#include <utility>

namespace pearlwake {

FileWatch::FileWatch(Path path) : path_(std::move(path)), reported_(look()), last_seen_(reported_) {}

bool FileWatch::changed(Clock::time_point now) {
    if (now < next_look_) return false;
    // A caller that wakes a little early must not lose a whole turn.
    next_look_ = now + (interval * 3 / 4);
    const Stamp stamp = look();
    const bool is_still = std::exchange(last_seen_, stamp) == stamp;
    return is_still && std::exchange(reported_, stamp) != stamp;
}

FileWatch::Stamp FileWatch::look() const {
    std::error_code ignored;  // a missing file has a stamp of its own
    return {std::filesystem::last_write_time(path_, ignored), std::filesystem::file_size(path_, ignored)};
}

}  // namespace pearlwake
