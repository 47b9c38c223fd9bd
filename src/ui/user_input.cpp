#include "pearlwake/ui/user_input.hpp"

namespace pearlwake::ui {

bool UserInput::is_any_press() const {
    if (const auto* key = as<platform::KeyEvent>()) return key->down && !key->repeat;
    if (const auto* pad = as<platform::PadEvent>()) return pad->down;
    if (const auto* touch = as<platform::GestureEvent>()) return touch->down;
    return clicked();
}

bool UserInput::interrupts() const {
    if (const auto* plug = as<platform::PadPlugEvent>()) return !plug->plugged;
    const auto* change = as<platform::WindowEvent>();
    return change != nullptr &&
           (*change == platform::WindowEvent::focus_lost || *change == platform::WindowEvent::hidden);
}

}  // namespace pearlwake::ui
