// One thing that the player did, with what it means in a menu and in a game.
#pragma once

#include <optional>

#include "pearlwake/platform/events.hpp"
#include "pearlwake/store/settings.hpp"
#include "pearlwake/ui/seat.hpp"
#include "pearlwake/view/box.hpp"

namespace pearlwake::ui {

enum class Action : std::uint8_t {
    none,
    up,  // the four directions and the two pages repeat while held
    left,
    down,
    right,
    previous,   // Page Up; LB
    next,       // Page Down; RB
    confirm,    // Enter, Space; A, Start
    back,       // Escape; B
    secondary,  // Tab; X
    tertiary,   // F2; Y
    restart,    // Ctrl+R
};

constexpr bool is_direction(Action action) {
    return action >= Action::up && action <= Action::right;
}

struct UserInput {
    platform::Event event;
    Action action = Action::none;           // on a press
    std::optional<store::Control> control;  // on a press and on a release, never on a repeat
    bool down = false;                      // of `control`
    view::Spot pointer;                     // where the mouse is, in the layout space
    std::optional<SeatInput> of_seat;       // what it means where several play

    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        return std::get_if<Kind>(&event);
    }
    [[nodiscard]] bool pressed(store::Control which) const { return control == which && down; }
    // Once a press, however long it is held.
    [[nodiscard]] bool pressed(platform::Key which) const {
        const auto* key = as<platform::KeyEvent>();
        return key != nullptr && key->key == which && key->down && !key->repeat;
    }
    [[nodiscard]] bool pressed(platform::PadButton which) const {
        const auto* pad = as<platform::PadEvent>();
        return pad != nullptr && pad->button == which && pad->down;
    }
    [[nodiscard]] bool clicked() const {
        const auto* mouse = as<platform::MouseEvent>();
        return mouse != nullptr && mouse->action == platform::MouseAction::press &&
               mouse->button == platform::MouseButton::left;
    }
    // Any key, button, click or gesture.
    [[nodiscard]] bool is_any_press() const;
    // The window lost the focus or was hidden, or a pad was unplugged.
    [[nodiscard]] bool interrupts() const;
};

}  // namespace pearlwake::ui
