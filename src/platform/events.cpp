#include <SDL_touch.h>
#include <SDL_version.h>

#include <charconv>
#include <memory>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/platform/sdl_events.hpp"

namespace pearlwake::platform {
namespace {

char shortcut_letter(const SDL_Keysym& key) {
    constexpr SDL_Keycode last_latin = 0x24F;
    if (key.sym >= 'a' && key.sym <= 'z') return static_cast<char>(key.sym);
    const bool on_letter_key = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    return static_cast<char>(on_letter_key && key.sym > last_latin ? 'a' + (key.scancode - SDL_SCANCODE_A) : 0);
}

char shortcut_symbol(SDL_Keycode meaning) {
    if (meaning == SDLK_KP_PLUS) return '+';
    if (meaning == SDLK_KP_MINUS) return '-';
    if (meaning == SDLK_KP_0) return '0';
    return static_cast<char>(meaning > ' ' && meaning < 'a' ? meaning : 0);
}

using KeyMeaning = std::pair<SDL_Keycode, Key>;

// Wherever the layout puts these, they do as they say.
constexpr auto keys_known_by_meaning = std::to_array<KeyMeaning>({{SDLK_ESCAPE, SDL_SCANCODE_ESCAPE},
                                                                  {SDLK_BACKSPACE, SDL_SCANCODE_BACKSPACE},
                                                                  {SDLK_DELETE, SDL_SCANCODE_DELETE},
                                                                  {SDLK_TAB, SDL_SCANCODE_TAB},
                                                                  {SDLK_RETURN, SDL_SCANCODE_RETURN},
                                                                  {SDLK_KP_ENTER, SDL_SCANCODE_RETURN}});

constexpr auto keys_without_num_lock = std::to_array<KeyMeaning>({{SDLK_KP_8, SDL_SCANCODE_UP},
                                                                  {SDLK_KP_4, SDL_SCANCODE_LEFT},
                                                                  {SDLK_KP_2, SDL_SCANCODE_DOWN},
                                                                  {SDLK_KP_6, SDL_SCANCODE_RIGHT},
                                                                  {SDLK_KP_7, SDL_SCANCODE_HOME},
                                                                  {SDLK_KP_1, SDL_SCANCODE_END},
                                                                  {SDLK_KP_9, SDL_SCANCODE_PAGEUP},
                                                                  {SDLK_KP_3, SDL_SCANCODE_PAGEDOWN},
                                                                  {SDLK_KP_0, SDL_SCANCODE_INSERT},
                                                                  {SDLK_KP_PERIOD, SDL_SCANCODE_DELETE}});

bool number_pad_types([[maybe_unused]] const SDL_Keysym& key) {
#ifdef __APPLE__
    return true;  // it has no Num Lock
#else
    return (key.mod & KMOD_NUM) != 0;
#endif
}

Key acting_key(const SDL_Keysym& key) {
    for (const auto& [meaning, place] : keys_known_by_meaning) {
        if (key.sym == meaning) return place;
    }
    for (const auto& [meaning, place] : keys_without_num_lock) {
        if (key.sym == meaning && !number_pad_types(key)) return place;
    }
    return key.scancode;
}

constexpr std::string_view numbered_key_prefix = "Key ";

KeyEvent key_event(const SDL_KeyboardEvent& event) {
    const auto with = [&](int modifiers) { return (event.keysym.mod & modifiers) != 0; };
    const Key key = acting_key(event.keysym);
    return {.key = key,
            .down = event.state == SDL_PRESSED,
            .repeat = event.repeat != 0,
            .ctrl = with(KMOD_CTRL | KMOD_GUI),
            .alt = with(KMOD_ALT),
            .shift = with(KMOD_SHIFT),
            .letter = shortcut_letter(event.keysym),
            .symbol = shortcut_symbol(event.keysym.sym),
            .stand_in = key == event.keysym.scancode ? SDL_SCANCODE_UNKNOWN : event.keysym.scancode};
}

MouseButton first_button(Uint32 mask) {
    if ((mask & SDL_BUTTON_LMASK) != 0) return MouseButton::left;
    if ((mask & SDL_BUTTON_RMASK) != 0) return MouseButton::right;
    return (mask & SDL_BUTTON_MMASK) != 0 ? MouseButton::middle : MouseButton::none;
}

std::optional<Event> window_event(const SDL_WindowEvent& event) {
    switch (event.event) {
        case SDL_WINDOWEVENT_FOCUS_GAINED: return WindowEvent::focus_gained;
        case SDL_WINDOWEVENT_FOCUS_LOST: return WindowEvent::focus_lost;
        case SDL_WINDOWEVENT_SHOWN:
        case SDL_WINDOWEVENT_MAXIMIZED:
        case SDL_WINDOWEVENT_RESTORED: return WindowEvent::shown;
        case SDL_WINDOWEVENT_HIDDEN:
        case SDL_WINDOWEVENT_MINIMIZED: return WindowEvent::hidden;
        case SDL_WINDOWEVENT_EXPOSED:
        case SDL_WINDOWEVENT_SIZE_CHANGED: return WindowEvent::changed;
        default: return std::nullopt;
    }
}

std::optional<Event> touch_event(const SDL_TouchFingerEvent& touch, MouseAction action, double density) {
    // A trackpad reports its fingers too, but moves the mouse.
    SDL_Window* window = SDL_GetWindowFromID(touch.windowID);
    if (window == nullptr || SDL_GetTouchDeviceType(touch.touchId) != SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(window, &width, &height);
    return TouchEvent{action, touch.fingerId, static_cast<int>(density * width * touch.x),
                      static_cast<int>(density * height * touch.y)};
}

}  // namespace

std::string key_label(Key key) {
    const std::string_view label = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return label.empty() ? key_name(key) : printable(label);
}

std::string key_name(Key key) {
    if (key == SDL_SCANCODE_UNKNOWN) return {};
    // SDL has no name for some keys, and one name for two.
    const char* name = SDL_GetScancodeName(key);
    return SDL_GetScancodeFromName(name) == key ? name : std::string(numbered_key_prefix) + std::to_string(key);
}

std::optional<Key> key_named(const std::string& name) {
    if (const Key key = SDL_GetScancodeFromName(name.c_str()); key != SDL_SCANCODE_UNKNOWN) return key;
    if (!lower_case(name).starts_with(lower_case(numbered_key_prefix))) return std::nullopt;
    int number = 0;
    const char* end = name.data() + name.size();
    const bool is_number = std::from_chars(name.data() + numbered_key_prefix.size(), end, number).ptr == end;
    if (!is_number || number <= 0 || number >= SDL_NUM_SCANCODES) return std::nullopt;
    return static_cast<Key>(number);
}

std::optional<Event> translate(const SDL_Event& event, double density) {
    const auto pixels = [density](int units) { return static_cast<int>(units * density); };
    switch (event.type) {
        case SDL_QUIT: return WindowEvent::quit;
        case SDL_WINDOWEVENT: return window_event(event.window);
        case SDL_RENDER_TARGETS_RESET:
        case SDL_RENDER_DEVICE_RESET: return WindowEvent::changed;
        case SDL_KEYDOWN:
        case SDL_KEYUP: return key_event(event.key);
        case SDL_TEXTINPUT: return TextEvent{event.text.text};
        case SDL_TEXTEDITING: return CompositionEvent{event.edit.text};
#if SDL_VERSION_ATLEAST(2, 0, 22)
        case SDL_TEXTEDITING_EXT: {
            const std::unique_ptr<char, decltype(&SDL_free)> text(event.editExt.text, SDL_free);
            return CompositionEvent{text ? text.get() : ""};
        }
#endif
        case SDL_MOUSEMOTION:
            return MouseEvent{MouseAction::move, first_button(event.motion.state), pixels(event.motion.x),
                              pixels(event.motion.y)};
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            if (event.button.button > SDL_BUTTON_RIGHT) return std::nullopt;
            return MouseEvent{event.button.state == SDL_PRESSED ? MouseAction::press : MouseAction::release,
                              first_button(SDL_BUTTON(event.button.button)), pixels(event.button.x),
                              pixels(event.button.y), event.button.clicks};
        case SDL_MOUSEWHEEL: return WheelEvent{event.wheel.x, event.wheel.y};
        case SDL_FINGERDOWN: return touch_event(event.tfinger, MouseAction::press, density);
        case SDL_FINGERMOTION: return touch_event(event.tfinger, MouseAction::move, density);
        case SDL_FINGERUP: return touch_event(event.tfinger, MouseAction::release, density);
        case SDL_DROPFILE:
        case SDL_DROPTEXT: {
            const std::unique_ptr<char, decltype(&SDL_free)> name(event.drop.file, SDL_free);
            if (event.type == SDL_DROPTEXT) return std::nullopt;
            return DropEvent{to_path(name.get())};
        }
        default: return std::nullopt;
    }
}

}  // namespace pearlwake::platform
