// Keys and pads that a test works through SDL itself.
#pragma once

#include <SDL.h>

#include <array>
#include <cstddef>

namespace pearlwake::scenes {

// Index 4, after the directions, is the action button.
inline constexpr std::size_t action_button = 4;

struct KeyboardHalf {
    std::array<SDL_Scancode, 5> keys;

    void hold(std::size_t button, bool down) const {
        SDL_Event event{};
        event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
        event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
        event.key.keysym.scancode = keys.at(button);
        SDL_PushEvent(&event);
    }
};
inline constexpr std::array keyboard_halves{
    KeyboardHalf{{SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D, SDL_SCANCODE_SPACE}},
    KeyboardHalf{{SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN}}};

#if SDL_VERSION_ATLEAST(2, 24, 0)
// The window must be open, and outlive it.
class PluggedPad {
public:
    PluggedPad() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        plug();
    }
    PluggedPad(const PluggedPad&) = delete;
    PluggedPad& operator=(const PluggedPad&) = delete;
    ~PluggedPad() { unplug(); }

    void plug() {
        const auto count_rumble = [](void* pad, Uint16 strength, Uint16 /*fine*/) {
            static_cast<PluggedPad*>(pad)->rumbles += strength > 0 ? 1 : 0;
            return 0;
        };
        const SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                          .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                          .naxes = 2,
                                          .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                          .userdata = this,
                                          .Rumble = count_rumble};
        id_ = SDL_JoystickGetDeviceInstanceID(SDL_JoystickAttachVirtualEx(&pad));
    }
    void unplug() const {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == id_) SDL_JoystickDetachVirtual(device);
        }
    }
    void hold(std::size_t button, bool down) const {
        constexpr std::array buttons{SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                     SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                     SDL_CONTROLLER_BUTTON_A};
        SDL_JoystickSetVirtualButton(SDL_JoystickFromInstanceID(id_), buttons.at(button), down ? 1 : 0);
    }

    int rumbles = 0;

private:
    SDL_JoystickID id_ = -1;
};
#endif

}  // namespace pearlwake::scenes
