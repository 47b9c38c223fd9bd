#include "pearlwake/ui/stage.hpp"

#include <algorithm>
#include <optional>

#include "pearlwake/base/text.hpp"
#include "pearlwake/ui/pack_theme.hpp"

namespace pearlwake::ui {
namespace {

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

Stage::Stage(store::Settings settings, std::string_view renderer, store::Folders folders, Executor executor)
    : folders_(std::move(folders)),
      settings_(std::move(settings)),
      first_theme_(executor.start([this] { return theme_in(settings_, folders_); })),
      window(window_options_of(settings_, renderer)),
      canvas(first_theme_.take()),
      sound(folders_.assets) {
    controls.bind(settings_);
    sound.set_volumes(settings_.music_volume, settings_.effects_volume, settings_.muted);
    apply_theme();
}

void Stage::apply_theme() {
    const view::Theme& theme = canvas.theme();
    window.set_icon(view::window_icon(theme));
    theme_watch_ = view::ThemeWatch(theme.folder.empty() ? folders_.assets / "tileset.png" : theme.folder);
    for (const Diagnostics& faults : {theme.faults, sound.use_theme(theme.folder)}) {
        faults_.insert(faults_.end(), faults.begin(), faults.end());
    }
}

void Stage::reload_theme() {
    const auto pack = themed_pack_ ? themed_pack_->lock() : nullptr;
    if (!pack) themed_pack_.reset();
    const bool has_own = !settings_.theme.empty() && settings_.theme != "default";
    canvas.set_theme(pack && !has_own ? theme_of(pack->pack(), folders_) : theme_in(settings_, folders_));
    apply_theme();
}

void Stage::show_theme_of(const std::shared_ptr<store::Progress>& pack) {
    if (pack->pack().theme_folder.empty() && !themed_pack_) return;
    themed_pack_ = pack;
    reload_theme();
}

// A fault is only a notice here, since a game may be going on.
void Stage::follow_theme_files() {
    if (themed_pack_ && themed_pack_->expired()) reload_theme();
    if (!theme_watch_.changed(now)) return;
    reload_theme();
    const Diagnostics faults = take_faults();
    if (faults.empty()) return toast("Theme reloaded");
    toast(printable(to_text(to_path(faults.front().file).filename())) + ": " + faults.front().message, Tone::warning);
}

void Stage::apply(const store::Settings& changed) {
    const store::Settings old = std::exchange(settings_, changed);
    controls.bind(settings_);
    sound.set_volumes(settings_.music_volume, settings_.effects_volume, settings_.muted);
    if (settings_.fullscreen != old.fullscreen) window.set_fullscreen(settings_.fullscreen);
    if (window_size_in(settings_) != window_size_in(old)) window.resize(window_size_in(settings_));
    if (settings_.theme != old.theme) reload_theme();
}

view::GameLook Stage::look() const {
    return {.blend = pacer.blend(), .hunter_marks = settings_.hunter_marks, .no_flashing = settings_.no_flashing};
}

}  // namespace pearlwake::ui
