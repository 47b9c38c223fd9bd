// Notices that a file was saved, also by an editor that writes another file and renames it.
#pragma once

#include <chrono>
#include <optional>

#include "pearlwake/base/files.hpp"

namespace pearlwake {

class FileWatch {
public:
    using Clock = std::chrono::steady_clock;
    // A caller that sleeps should wake this often.
    static constexpr std::chrono::milliseconds interval{100};

    // The file need not exist.
    explicit FileWatch(Path path);

    [[nodiscard]] const Path& path() const { return path_; }

    // True once for each save or removal, when the file has been still for an interval, so that it is never read
    // half written. Cheap enough for every frame: it looks at the disk once an interval.
    bool changed(Clock::time_point now = Clock::now());

private:
    struct Stamp {
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;
        bool operator==(const Stamp&) const = default;
    };
    [[nodiscard]] Stamp look() const;

    Path path_;
    Stamp reported_;
    Stamp last_seen_;
    Clock::time_point next_look_;
};

}  // namespace pearlwake
