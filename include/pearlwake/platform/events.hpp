// What the player and the desktop do, as plain values.
#pragma once

#include <SDL_scancode.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "pearlwake/base/files.hpp"

namespace pearlwake::platform {

// A position on the keyboard, whatever the layout prints there.
using Key = SDL_Scancode;

// What the player's layout prints on the key: "Z" for SDL_SCANCODE_W under AZERTY.
std::string key_label(Key key);
// The position's name on a US keyboard, or "Key 100" for one that is not on it, for the settings file.
std::string key_name(Key key);
std::optional<Key> key_named(const std::string& name);

struct KeyEvent {
    Key key = SDL_SCANCODE_UNKNOWN;  // or the one that it acts as: Up for the number pad's 8, Escape for Caps Lock
    bool down = true;
    bool repeat = false;
    bool ctrl = false;  // or Command
    bool alt = false;
    bool shift = false;
    char letter = 0;  // 'a' to 'z', for shortcuts: the layout's own or, where that is not Latin, the US one
    char symbol = 0;  // the layout's ASCII digit or sign, for shortcuts
    Key stand_in = SDL_SCANCODE_UNKNOWN;  // the key that was pressed, if it acts as another

    [[nodiscard]] Key place() const { return stand_in != SDL_SCANCODE_UNKNOWN ? stand_in : key; }
};

struct TextEvent {
    std::string text;
};

// What an input method has so far, before it becomes a TextEvent. Empty when it is given up.
struct CompositionEvent {
    std::string text;
};

// The left stick presses the first four too, one at a time.
// clang-format off
enum class PadButton : std::uint8_t {
    up, left, down, right, a, b, x, y, back, start, left_shoulder, right_shoulder, left_trigger, right_trigger,
};
inline constexpr std::array<std::string_view, 14> pad_button_names{
    "Up", "Left", "Down", "Right", "A", "B", "X", "Y", "Back", "Start", "LB", "RB", "LT", "RT"};
// clang-format on

enum class PadMake : std::uint8_t { xbox, playstation_3, playstation_4, playstation_5, nintendo };
// What such a pad calls the button.
std::string_view pad_button_label(PadButton button, PadMake make);

// Unplugging a pad releases its buttons first.
struct PadEvent {
    PadButton button = PadButton::a;
    bool down = true;
    PadMake make = PadMake::xbox;
    int pad = 0;  // counted from 0; a pad that is plugged in again has its old number
};

struct PadPlugEvent {
    bool plugged = true;
    PadMake make = PadMake::xbox;  // after an unplugging, that of a pad which is left
    int pad = 0;
};

enum class MouseAction : std::uint8_t { move, press, release };
enum class MouseButton : std::uint8_t { none, left, middle, right };

// In the window's pixels: Canvas::to_layout converts them. A move names the button that is held.
struct MouseEvent {
    MouseAction action = MouseAction::move;
    MouseButton button = MouseButton::none;
    int x = 0;
    int y = 0;
    int clicks = 0;
    bool by_finger = false;
};

struct WheelEvent {
    int right = 0;
    int up = 0;
    double dragged_down = 0;  // by a finger, in units of the layout
};

// On a touch screen, in the window's pixels. Scenes are given what ui::Fingers makes of it.
struct TouchEvent {
    MouseAction action = MouseAction::move;
    std::int64_t finger = 0;
    int x = 0;
    int y = 0;
};

// In the order of the controls that they work.
enum class Gesture : std::uint8_t { up, left, down, right, tap };

struct GestureEvent {
    Gesture gesture = Gesture::tap;
    bool down = true;
};

struct DropEvent {
    Path file;
};

// `changed`: resized or uncovered, so that a frame must be drawn.
enum class WindowEvent : std::uint8_t { focus_gained, focus_lost, shown, hidden, changed, quit };

using Event = std::variant<KeyEvent, TextEvent, CompositionEvent, PadEvent, PadPlugEvent, MouseEvent, WheelEvent,
                           TouchEvent, GestureEvent, DropEvent, WindowEvent>;

}  // namespace pearlwake::platform
