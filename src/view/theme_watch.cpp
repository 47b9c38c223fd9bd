#include "pearlwake/view/theme_watch.hpp"

#include <algorithm>
#include <cstddef>

namespace pearlwake::view {

// A folder changes when a file in it comes or goes.
ThemeWatch::ThemeWatch(const Path& folder) {
    // Any folder can be named as a theme, however large.
    constexpr std::size_t most_files = 200;
    if (folder.empty()) return;
    for (const Path& parent : {folder, folder / "sounds", folder / "music"}) {
        // The theme's own folder tells when one of the others is made.
        if (parent != folder && !is_there(parent)) continue;
        watches_.emplace_back(parent);
        for (const Path& file : entries_of(parent)) {
            if (watches_.size() < most_files) watches_.emplace_back(file);
        }
    }
}

bool ThemeWatch::changed(FileWatch::Clock::time_point now) {
    return std::ranges::any_of(watches_, [now](FileWatch& watch) { return watch.changed(now); });
}

}  // namespace pearlwake::view
