// What all scenes share. It outlives them.
#pragma once

#include <memory>

#include "pearlwake/base/executor.hpp"
#include "pearlwake/platform/window.hpp"
#include "pearlwake/play/game_options.hpp"
#include "pearlwake/scenes/controls.hpp"
#include "pearlwake/scenes/widgets/toasts.hpp"
#include "pearlwake/store/saves.hpp"
#include "pearlwake/view/game_view.hpp"
#include "pearlwake/view/sound_director.hpp"

namespace pearlwake::scenes {

// What the command line asks for. It holds for this run, and is not remembered.
struct Launch {
    store::Folders folders = store::find_folders();
    play::GameOptions game;
    std::string renderer = "auto";
    int window_width = 0;
    int window_height = 0;
    bool fullscreen = false;
    std::string theme;
    Executor executor;
};

struct DailyState;

class Context {
public:
    explicit Context(const Launch& launch);
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();

    [[nodiscard]] const store::Settings& settings() const { return settings_; }
    // Applies them at once, and remembers them.
    void change_settings(const store::Settings& changed);
    template <class Value>
    void change_setting(Value store::Settings::* member, Value value) {
        store::Settings changed = settings_;
        changed.*member = std::move(value);
        change_settings(changed);
    }
    // At the end: the size that it was dragged to, and whether it is maximised.
    void remember_window();
    // Of the settings and the theme, each once.
    Diagnostics take_faults();

    // Those of the command line, with the rule set that was chosen on the title.
    [[nodiscard]] play::GameOptions game_options() const;
    // The file that Play uses.
    [[nodiscard]] Path maze_file() const;
    // For the rest of this run; an empty path means the default level.
    void choose_maze(const Path& file);
    // With the player's options and this frame's blend.
    [[nodiscard]] view::GameLook look() const;
    void toast(std::string text, Tone tone = Tone::plain) { toasts.add(std::move(text), tone); }

    // Once a frame: moves the background work on, and shows how it is going.
    void poll();

    const store::Folders folders;
    const Executor executor;

private:
    void apply_theme();

    store::SettingsFile settings_file_;
    store::Settings settings_;
    play::GameOptions game_options_;
    Diagnostics faults_;
    std::optional<store::Saves> saves_;
    // These are read while the window opens, which is mostly waiting.
    Task<view::Theme> first_theme_;
    Task<store::Saves*> opening_saves_;

public:
    platform::Window window;
    view::Canvas canvas;
    view::SoundDirector sound;
    store::Saves& saves;
    store::Games& games;
    Controls controls;
    Toasts toasts;
    platform::Pacer pacer;
    std::shared_ptr<DailyState> daily;                         // here, so that scores are sent whatever screen is open
    platform::Clock::time_point now = platform::Clock::now();  // when this frame began
};

}  // namespace pearlwake::scenes
