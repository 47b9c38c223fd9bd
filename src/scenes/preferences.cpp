#include "pearlwake/scenes/preferences.hpp"

#include <algorithm>

namespace pearlwake::scenes {

void Preferences::change_settings(const store::Settings& changed) {
    const store::Settings old = settings();
    stage_.apply(changed);
    saves_.change_settings(old, changed);
}

void Preferences::remember_window() {
    store::Settings changed = settings();
    changed.window_maximised = stage_.window.is_maximised();
    if (const auto size = stage_.window.dragged_size()) {
        changed.window_width = std::min(size->width, store::max_window_side);
        changed.window_height = std::min(size->height, store::max_window_side);
    }
    if (changed != settings()) saves_.change_settings(settings(), changed);
}

play::GameOptions Preferences::game_options() const {
    play::GameOptions options = game_options_;
    options.rules = settings().rule_set;
    return options;
}

Path Preferences::maze_file() const {
    return game_options_.maze_file.empty() ? store::default_level(folders_) : to_path(game_options_.maze_file);
}

}  // namespace pearlwake::scenes
