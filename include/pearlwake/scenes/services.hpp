// The owner of all that outlives the scenes. No scene holds it: a route's open() hands its scene the parts it uses.
#pragma once

#include <optional>
#include <string>

#include "pearlwake/base/executor.hpp"
#include "pearlwake/online/score_sender.hpp"
#include "pearlwake/scenes/preferences.hpp"
#include "pearlwake/scenes/routes.hpp"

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
    platform::Browser* browser = nullptr;  // if the game is in a web page
    std::string server_address;            // of the board that offers that page
};

class Services {
public:
    explicit Services(const Launch& launch);
    Services(const Services&) = delete;
    Services& operator=(const Services&) = delete;

    // Once a frame: moves the background work on, and shows how it is going.
    void poll();
    // Those of the settings and the theme, each once.
    Diagnostics take_faults();

    const store::Folders folders;
    const Executor executor;

private:
    store::SettingsFile settings_file_;
    Diagnostics settings_faults_;
    std::optional<store::Saves> saves_;
    Task<store::Saves*> opening_saves_;  // while the window opens, which is mostly waiting

public:
    Stage stage;
    store::Saves& saves;
    store::Games& games;
    Preferences preferences;
    online::ScoreSender sender;
};

}  // namespace pearlwake::scenes
