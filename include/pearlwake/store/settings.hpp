// The player's options, and the commented TOML file that remembers them.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/files.hpp"

namespace pearlwake::store {

// What the player can put on another key or button. The first four follow Direction.
enum class Control : std::uint8_t { up, left, down, right, fire, pause, rewind, escape, quit, mute };
inline constexpr std::array<std::string_view, 10> control_names{"up",    "left",   "down",   "right", "fire",
                                                                "pause", "rewind", "escape", "quit",  "mute"};

// For each control, the names of its keys or of its buttons. A key's name is that of its place on a US keyboard.
using InputNames = std::vector<std::string>;
using Bindings = std::array<InputNames, control_names.size()>;
inline constexpr std::size_t max_inputs_per_control = 2;

Bindings default_keys();
Bindings default_buttons();

inline constexpr int slowest_game_speed = 50;
inline constexpr int game_speed_step = 10;
inline constexpr int min_window_side = 240;
inline constexpr int max_window_side = 8192;

struct Settings {
    int music_volume = 90;  // percent
    int effects_volume = 100;
    bool muted = false;

    bool fullscreen = false;
    int window_width = 0;  // 0: fit the desktop
    int window_height = 0;
    bool window_maximised = false;
    bool show_fps = false;
    std::string theme;  // empty: the default

    int game_speed = 100;  // percent
    bool hunter_marks = false;
    bool no_flashing = false;
    bool rumble = true;

    std::string rule_set;  // empty: the one that the maze names
    std::string player_name;
    std::string server_address;  // empty: no request is ever made

    Bindings keys = default_keys();
    Bindings buttons = default_buttons();

    bool seen_wake_hint = false;
    bool seen_bloom_hint = false;
    bool seen_flash_hint = false;

    bool operator==(const Settings&) const = default;
};

// Only a front end knows which keys, buttons and rule sets exist.
struct KnownNames {
    std::function<bool(const std::string&)> is_key = [](const std::string&) { return true; };
    std::function<bool(const std::string&)> is_button = [](const std::string&) { return true; };
    std::function<bool(const std::string&)> is_rule_set = [](const std::string&) { return true; };
};

class SettingsFile {
public:
    // Never throws: a missing file gives the defaults, and a faulty line costs only its own setting.
    explicit SettingsFile(Path path, const KnownNames& known = {});

    // As they were when the file was opened.
    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Diagnostics& faults() const { return faults_; }

    // Rewrites only the lines of the settings that differ between the two, so comments and other edits stay.
    // Throws InputError, and leaves the file alone, if it cannot be read or written.
    void save(const Settings& before, const Settings& after) const;

private:
    Path path_;
    Settings settings_;
    Diagnostics faults_;
};

}  // namespace pearlwake::store
