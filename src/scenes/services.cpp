#include "pearlwake/scenes/services.hpp"

#include <utility>

namespace pearlwake::scenes {
namespace {

store::KnownNames known_names(const store::Folders& folders) {
    store::KnownNames known = known_inputs();
    known.is_rule_set = [&folders](const std::string& name) { return play::has_rule_set(name, folders); };
    return known;
}

store::Settings launch_settings(store::Settings settings, const Launch& launch) {
    if (launch.window_width > 0) {
        settings.window_width = launch.window_width;
        settings.window_height = launch.window_height;
        settings.window_maximised = false;
        settings.fullscreen = false;
    }
    if (launch.fullscreen) settings.fullscreen = true;
    if (!launch.theme.empty()) settings.theme = launch.theme;
    if (!launch.game.rules.empty()) settings.rule_set = launch.game.rules;
    if (!launch.server_address.empty()) settings.server_address = launch.server_address;
    return settings;
}

}  // namespace

Services::Services(const Launch& launch)
    : folders(launch.folders),
      executor(launch.executor),
      settings_file_(folders.own(store::settings_file_name), known_names(folders)),
      settings_faults_(settings_file_.faults()),
      opening_saves_(executor.start([this] { return &saves_.emplace(folders, executor); })),
      stage(launch_settings(settings_file_.settings(), launch), launch.renderer, folders, executor),
      saves(*opening_saves_.take()),
      games(saves.games()),
      preferences(stage, saves, folders, launch.game),
      sender(games, stage.settings(), executor) {
    stage.browser = launch.browser;
}

void Services::poll() {
    const auto warn = [this](std::vector<std::string> notices) {
        for (std::string& notice : notices) stage.toast(std::move(notice), Tone::warning);
    };
    stage.follow_theme_files();
    saves.poll(stage.now);
    warn(sender.poll(stage.now));
    warn(saves.take_notices());
    warn(stage.sound.poll(stage.now));
    stage.toasts.set_standing(saves.trouble());
}

Diagnostics Services::take_faults() {
    Diagnostics faults = std::exchange(settings_faults_, {});
    for (Diagnostic& fault : stage.take_faults()) faults.push_back(std::move(fault));
    return faults;
}

}  // namespace pearlwake::scenes
