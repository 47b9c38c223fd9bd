#include "pearlwake/platform/pads.hpp"

#include <algorithm>
#include <cmath>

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
        case SDL_CONTROLLERDEVICEADDED: {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
            if (find(id) != nullptr) return;
            Pad pad{decltype(Pad::handle)(SDL_GameControllerOpen(event.cdevice.which)), id};
            if (!pad.handle) return;
            pad.make = make_in_use_ = make_of(pad.handle.get());
            pads_.push_back(std::move(pad));
            events.emplace_back(PadPlugEvent{true, make_in_use_});
            return;
        }
        case SDL_CONTROLLERDEVICEREMOVED:
            if (std::erase_if(pads_, [&](const Pad& pad) { return pad.id == event.cdevice.which; }) == 0) return;
            report_changes(events);
            make_in_use_ = pads_.empty() ? PadMake::xbox : pads_.back().make;
            events.emplace_back(PadPlugEvent{false, make_in_use_});
            return;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP: {
            Pad* pad = find(event.cbutton.which);
            const auto button =
                std::ranges::find(sdl_buttons, static_cast<SDL_GameControllerButton>(event.cbutton.button));
            if (pad == nullptr || button == sdl_buttons.end()) return;
            set_bit(pad->buttons, button - sdl_buttons.begin(), event.cbutton.state == SDL_PRESSED);
            make_in_use_ = pad->make;
            break;
        }
        case SDL_CONTROLLERAXISMOTION: {
            Pad* pad = find(event.caxis.which);
            if (pad == nullptr) return;
            move_axis(*pad, event.caxis);
            make_in_use_ = pad->make;
            break;
        }
        default: return;
    }
    report_changes(events);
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

void Pads::report_changes(std::deque<Event>& events) {
    unsigned held = 0;
    for (const Pad& pad : pads_) held |= pad.buttons | Ways{}.with(pad.stick).bits;
    for (const bool down : {false, true}) {
        const unsigned changed = down ? held & ~reported_ : reported_ & ~held;
        for (std::size_t bit = 0; bit < pad_button_names.size(); ++bit) {
            if ((changed >> bit & 1U) != 0)
                events.emplace_back(PadEvent{static_cast<PadButton>(bit), down, make_in_use_});
        }
    }
    reported_ = held;
}

}  // namespace pearlwake::platform
