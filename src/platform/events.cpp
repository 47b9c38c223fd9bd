#include <memory>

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

KeyEvent key_event(const SDL_KeyboardEvent& event) {
    const auto with = [&](int modifiers) { return (event.keysym.mod & modifiers) != 0; };
    return {.key = event.keysym.scancode,
            .down = event.state == SDL_PRESSED,
            .repeat = event.repeat != 0,
            .ctrl = with(KMOD_CTRL | KMOD_GUI),
            .alt = with(KMOD_ALT),
            .shift = with(KMOD_SHIFT),
            .letter = shortcut_letter(event.keysym)};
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

}  // namespace

std::string key_label(Key key) {
    const std::string_view label = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
    return printable(label.empty() ? key_name(key) : label);
}

std::string_view key_name(Key key) {
    return SDL_GetScancodeName(key);
}

std::optional<Key> key_named(const std::string& name) {
    const Key key = SDL_GetScancodeFromName(name.c_str());
    return key == SDL_SCANCODE_UNKNOWN ? std::nullopt : std::optional(key);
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
