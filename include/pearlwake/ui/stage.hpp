// What every scene is shown, heard and steered through, under the settings in force. It outlives the scenes.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "pearlwake/base/executor.hpp"
#include "pearlwake/platform/browser.hpp"
#include "pearlwake/platform/window.hpp"
#include "pearlwake/store/folders.hpp"
#include "pearlwake/store/progress.hpp"
#include "pearlwake/store/settings.hpp"
#include "pearlwake/ui/controls.hpp"
#include "pearlwake/ui/widgets/toasts.hpp"
#include "pearlwake/view/diorama.hpp"
#include "pearlwake/view/game_view.hpp"
#include "pearlwake/view/sound_director.hpp"
#include "pearlwake/view/theme_watch.hpp"

namespace pearlwake::ui {

class Stage {
public:
    // Opens the window. Throws if there is no display.
    Stage(store::Settings settings, std::string_view renderer, store::Folders folders, Executor executor);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;

    [[nodiscard]] const store::Settings& settings() const { return settings_; }
    // Puts them in force, without saving them.
    void apply(const store::Settings& changed);
    // For as long as any scene holds `pack`. A theme that the player chose comes first: they may need it to see.
    void show_theme_of(const std::shared_ptr<store::Progress>& pack);
    // Between frames: reads the theme again if one of its files was saved, or its pack was left.
    void follow_theme_files();
    void reload_theme();
    // Those of the theme, each once.
    Diagnostics take_faults() { return std::exchange(faults_, {}); }

    // With the player's options and this frame's blend.
    [[nodiscard]] view::GameLook look() const;
    void toast(std::string text, Tone tone = Tone::plain) { toasts.add(std::move(text), tone); }

private:
    void apply_theme();

    store::Folders folders_;
    store::Settings settings_;
    Diagnostics faults_;
    view::ThemeWatch theme_watch_;
    std::optional<std::weak_ptr<store::Progress>> themed_pack_;
    Task<view::Theme> first_theme_;  // read while the window opens, which is mostly waiting

public:
    platform::Window window;
    platform::Browser* browser = nullptr;  // null on a desktop
    view::Canvas canvas;
    view::Diorama backdrop;  // of the menus, which share it so that it is painted once
    view::SoundDirector sound;
    Controls controls;
    Party party;  // who steers in a game for several
    Toasts toasts;
    platform::Pacer pacer;
    platform::Clock::time_point now = platform::Clock::now();  // when this frame began
};

}  // namespace pearlwake::ui
