#include "pearlwake/scenes/context.hpp"

#include <algorithm>
#include <utility>

#include "pearlwake/scenes/daily/daily_state.hpp"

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
    return settings;
}

std::optional<platform::Size> window_size_in(const store::Settings& settings) {
    if (settings.window_width == 0 || settings.window_height == 0) return std::nullopt;
    return platform::Size{std::max(settings.window_width, store::min_window_side),
                          std::max(settings.window_height, store::min_window_side)};
}

platform::WindowOptions window_options_of(const store::Settings& settings, std::string_view renderer) {
    const auto& names = platform::renderer_names;
    return {.size = window_size_in(settings),
            .maximised = settings.window_maximised,
            .fullscreen = settings.fullscreen,
            .renderer = static_cast<platform::Renderer>(std::ranges::find(names, renderer) - names.begin())};
}

view::Theme theme_in(const store::Settings& settings, const store::Folders& folders) {
    return view::load_theme(folders.assets, folders.own_themes(), settings.theme.empty() ? "default" : settings.theme);
}

}  // namespace

Context::Context(const Launch& launch)
    : folders(launch.folders),
      executor(launch.executor),
      settings_file_(folders.own(store::settings_file_name), known_names(folders)),
      settings_(launch_settings(settings_file_.settings(), launch)),
      game_options_(launch.game),
      faults_(settings_file_.faults()),
      first_theme_(executor.start([this] { return theme_in(settings_, folders); })),
      opening_saves_(executor.start([this] { return &saves_.emplace(folders, executor); })),
      window(window_options_of(settings_, launch.renderer)),
      canvas(first_theme_.take()),
      sound(folders.assets),
      saves(*opening_saves_.take()),
      games(saves.games()) {
    controls.bind(settings_);
    sound.set_volumes(settings_.music_volume, settings_.effects_volume, settings_.muted);
    apply_theme();
    send_daily_scores(*this);
}

Context::~Context() = default;

void Context::apply_theme() {
    const view::Theme& theme = canvas.theme();
    window.set_icon(view::window_icon(theme));
    for (const Diagnostics& faults : {theme.faults, sound.use_theme(theme.folder)}) {
        faults_.insert(faults_.end(), faults.begin(), faults.end());
    }
}

void Context::change_settings(const store::Settings& changed) {
    const store::Settings old = std::exchange(settings_, changed);
    controls.bind(settings_);
    sound.set_volumes(settings_.music_volume, settings_.effects_volume, settings_.muted);
    if (settings_.fullscreen != old.fullscreen) window.set_fullscreen(settings_.fullscreen);
    if (window_size_in(settings_) != window_size_in(old)) window.resize(window_size_in(settings_));
    if (settings_.theme != old.theme) {
        canvas.set_theme(theme_in(settings_, folders));
        apply_theme();
    }
    if (settings_.server_address != old.server_address) send_daily_scores(*this);
    saves.change_settings(old, settings_);
}

void Context::poll() {
    saves.poll(now);
    if (daily) daily->outbox.poll(now);
    for (std::string& notice : saves.take_notices()) toast(std::move(notice), Tone::warning);
    for (std::string& notice : sound.poll(now)) toast(std::move(notice), Tone::warning);
    toasts.set_standing(saves.trouble());
}

void Context::remember_window() {
    const store::Settings old = settings_;
    settings_.window_maximised = window.is_maximised();
    if (const auto size = window.dragged_size()) {
        settings_.window_width = std::min(size->width, store::max_window_side);
        settings_.window_height = std::min(size->height, store::max_window_side);
    }
    if (settings_ != old) saves.change_settings(old, settings_);
}

Diagnostics Context::take_faults() {
    return std::exchange(faults_, {});
}

play::GameOptions Context::game_options() const {
    play::GameOptions options = game_options_;
    options.rules = settings_.rule_set;
    return options;
}

Path Context::maze_file() const {
    return game_options_.maze_file.empty() ? store::default_level(folders) : to_path(game_options_.maze_file);
}

void Context::choose_maze(const Path& file) {
    game_options_ = game_options_.for_maze(file);
}

view::GameLook Context::look() const {
    return {.blend = pacer.blend(), .hunter_marks = settings_.hunter_marks, .no_flashing = settings_.no_flashing};
}

}  // namespace pearlwake::scenes
