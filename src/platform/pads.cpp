#include "pearlwake/platform/pads.hpp"

#include <SDL_version.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace pearlwake::platform {
namespace {

// It takes more to press than to stay pressed, so that a stick at a threshold does not flutter.
constexpr double press_at = 0.5;
constexpr double release_at = 0.35;
constexpr double turn_margin = 1.3;

// In the order of PadButton; the triggers are axes.
constexpr std::array sdl_buttons{SDL_CONTROLLER_BUTTON_DPAD_UP,
                                 SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                 SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                 SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                 SDL_CONTROLLER_BUTTON_A,
                                 SDL_CONTROLLER_BUTTON_B,
                                 SDL_CONTROLLER_BUTTON_X,
                                 SDL_CONTROLLER_BUTTON_Y,
                                 SDL_CONTROLLER_BUTTON_BACK,
                                 SDL_CONTROLLER_BUTTON_START,
                                 SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                                 SDL_CONTROLLER_BUTTON_RIGHTSHOULDER};

void set_bit(unsigned& bits, std::size_t bit, bool on) {
    bits = (bits & ~(1U << bit)) | (static_cast<unsigned>(on) << bit);
}

double axis_share(int value) {
    return value / static_cast<double>(SDL_JOYSTICK_AXIS_MAX);
}

PadMake make_of(SDL_GameController* pad) {
    constexpr Uint16 sony = 0x054C;
    constexpr Uint16 nintendo = 0x057E;
    switch (SDL_GameControllerGetType(pad)) {
        case SDL_CONTROLLER_TYPE_PS3: return PadMake::playstation_3;
        case SDL_CONTROLLER_TYPE_PS4: return PadMake::playstation_4;
        case SDL_CONTROLLER_TYPE_PS5: return PadMake::playstation_5;
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadMake::nintendo;
        default: break;
    }
    const Uint16 vendor = SDL_GameControllerGetVendor(pad);
    if (vendor == sony) {
        // SDL 3, behind sdl2-compat, does not always tell the type from the product.
        const Uint16 product = SDL_GameControllerGetProduct(pad);
        if (product == 0x0268) return PadMake::playstation_3;
        const bool is_fourth = product == 0x05C4 || product == 0x09CC || product == 0x0BA0;
        return is_fourth ? PadMake::playstation_4 : PadMake::playstation_5;
    }
    return vendor == nintendo ? PadMake::nintendo : PadMake::xbox;
}

std::string model_of(int device) {
    std::array<char, 33> text{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), text.data(), text.size());
    return text.data();
}

std::string unit_of(SDL_GameController* pad) {
    const char* unit = SDL_GameControllerGetSerial(pad);
#if SDL_VERSION_ATLEAST(2, 24, 0)
    if (unit == nullptr) unit = SDL_GameControllerPath(pad);
#endif
    return unit == nullptr ? "" : unit;
}

}  // namespace

// SDL reports a Nintendo pad's A, B, X and Y by their letters, not by their places.
std::string_view pad_button_label(PadButton button, PadMake make) {
    constexpr std::array<std::array<std::string_view, 10>, 4> labels{{
        {"Cross", "Circle", "Square", "Triangle", "Select", "Start", "L1", "R1", "L2", "R2"},
        {"Cross", "Circle", "Square", "Triangle", "Share", "Options", "L1", "R1", "L2", "R2"},
        {"Cross", "Circle", "Square", "Triangle", "Create", "Options", "L1", "R1", "L2", "R2"},
        {"A", "B", "X", "Y", "-", "+", "L", "R", "ZL", "ZR"},
    }};
    if (make == PadMake::xbox || button < PadButton::a) return pad_button_names[index_of(button)];
    return labels[index_of(make) - 1][index_of(button) - index_of(PadButton::a)];
}

Direction stick_direction(double x, double y, Direction last) {
    const auto push = [&](Direction way) { return (x * step_x[index_of(way)]) + (y * step_y[index_of(way)]); };
    const Direction strongest = std::ranges::max(all_directions, {}, push);
    const double reach = std::hypot(x, y);
    if (reach < (last == Direction::none ? press_at : release_at)) return Direction::none;
    return push(strongest) > push(last) * turn_margin ? strongest : last;
}

void Pads::handle(const SDL_Event& event, std::deque<Event>& events) {
    switch (event.type) {
        case SDL_CONTROLLERDEVICEADDED: plug(event.cdevice.which, events); break;
        case SDL_CONTROLLERDEVICEREMOVED:
            if (Pad* pad = find(event.cdevice.which)) unplug(*pad, events);
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: {
            Pad* pad = find(event.cbutton.which);
            const auto button =
                std::ranges::find(sdl_buttons, static_cast<SDL_GameControllerButton>(event.cbutton.button));
            if (pad == nullptr || button == sdl_buttons.end()) return;
            set_bit(pad->buttons, button - sdl_buttons.begin(), event.cbutton.state == SDL_PRESSED);
            report_changes(*pad, events);
            break;
        }
        case SDL_CONTROLLERAXISMOTION:
            if (Pad* pad = find(event.caxis.which)) {
                move_axis(*pad, event.caxis);
                report_changes(*pad, events);
            }
            break;
        default: break;
    }
}

void Pads::rumble(int number, double strength, std::chrono::milliseconds length) {
    const auto speed = static_cast<Uint16>(std::clamp(strength, 0.0, 1.0) * SDL_MAX_UINT16);
    for (const Pad& pad : pads_) {
        if (pad.identity.number != number) continue;
        SDL_GameControllerRumble(pad.handle.get(), speed, speed, static_cast<Uint32>(length.count()));
    }
}

void Pads::plug(int device, std::deque<Event>& events) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device);
    if (find(id) != nullptr) return;
    Pad pad{decltype(Pad::handle)(SDL_GameControllerOpen(device)), id};
    if (!pad.handle) return;
    pad.make = make_of(pad.handle.get());
    pad.identity = {.model = model_of(device), .unit = unit_of(pad.handle.get())};
    pad.identity.number = take_number(pad.identity);
    events.emplace_back(PadPlugEvent{true, pad.make, pad.identity.number});
    pads_.push_back(std::move(pad));
}

void Pads::unplug(Pad& pad, std::deque<Event>& events) {
    pad.buttons = 0;
    pad.stick = Direction::none;
    report_changes(pad, events);
    unplugged_.insert(unplugged_.begin(), pad.identity);
    pads_.erase(std::ranges::find(pads_, pad.id, &Pad::id));
    events.emplace_back(PadPlugEvent{false, pads_.empty() ? PadMake::xbox : pads_.back().make, unplugged_[0].number});
}

// That of the unplugged pad which is most like it, so that a spare can also stand in for a pad that has run flat.
int Pads::take_number(const Identity& newcomer) {
    if (unplugged_.empty()) return static_cast<int>(pads_.size());
    const auto likest = std::ranges::max_element(unplugged_, {}, [&](const Identity& old) {
        return std::pair{old.model == newcomer.model, old.unit == newcomer.unit};
    });
    const int number = likest->number;
    unplugged_.erase(likest);
    return number;
}

Pads::Pad* Pads::find(SDL_JoystickID id) {
    const auto pad = std::ranges::find(pads_, id, &Pad::id);
    return pad == pads_.end() ? nullptr : &*pad;
}

void Pads::move_axis(Pad& pad, const SDL_ControllerAxisEvent& event) {
    if (event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || event.axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        const bool left = event.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        const std::size_t bit = index_of(left ? PadButton::left_trigger : PadButton::right_trigger);
        const bool held = (pad.buttons >> bit & 1U) != 0;
        set_bit(pad.buttons, bit, axis_share(event.value) > (held ? release_at : press_at));
        return;
    }
    // Both axes are read together: taken one event at a time, a swing would pass through places it never was.
    const auto axis = [&](auto which) { return axis_share(SDL_GameControllerGetAxis(pad.handle.get(), which)); };
    pad.stick = stick_direction(axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY), pad.stick);
}

void Pads::report_changes(Pad& pad, std::deque<Event>& events) {
    const unsigned held = pad.buttons | Ways{}.with(pad.stick).bits;
    for (const bool down : {false, true}) {
        const unsigned changed = down ? held & ~pad.reported : pad.reported & ~held;
        for (std::size_t bit = 0; bit < pad_button_names.size(); ++bit) {
            if ((changed >> bit & 1U) != 0)
                events.emplace_back(PadEvent{static_cast<PadButton>(bit), down, pad.make, pad.identity.number});
        }
    }
    pad.reported = held;
}

}  // namespace pearlwake::platform
