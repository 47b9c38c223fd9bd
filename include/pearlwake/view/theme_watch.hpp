// Notices that a file of a theme was saved, added or removed.
#pragma once

#include <vector>

#include "pearlwake/level/file_watch.hpp"

namespace pearlwake::view {

class ThemeWatch {
public:
    // An empty path watches nothing. Start another watch after each change, so that it takes in new files.
    explicit ThemeWatch(const Path& folder = {});

    // Cheap enough for every frame.
    bool changed(FileWatch::Clock::time_point now);

private:
    std::vector<FileWatch> watches_;
};

}  // namespace pearlwake::view
