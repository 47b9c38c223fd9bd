#include "pearlwake/ui/seat.hpp"

#include <algorithm>
#include <array>

#include "pearlwake/base/cast.hpp"
#include "pearlwake/base/geometry.hpp"
#include "pearlwake/ui/controls.hpp"

namespace pearlwake::ui {
namespace {

// In the order of store::Control. They are fixed, since the player's own keys may lie on either half.
using KeyboardHalf = std::array<platform::Key, index_of(store::Control::fire) + 1>;
constexpr std::array<KeyboardHalf, 2> keyboard_halves{{
    {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D, SDL_SCANCODE_SPACE},
    {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN},
}};

std::optional<SeatInput> seat_key(const platform::KeyEvent& key) {
    if (key.repeat) return std::nullopt;
    for (const Seat::Kind kind : {Seat::Kind::left_keys, Seat::Kind::right_keys}) {
        const KeyboardHalf& half = keyboard_halves[index_of(kind)];
        const auto found = std::ranges::find(half, key.key);
        if (found != half.end()) return SeatInput{{kind}, static_cast<store::Control>(found - half.begin()), key.down};
    }
    return std::nullopt;
}

SeatInput seat_button(const platform::PadEvent& pad, const store::Bindings& buttons) {
    SeatInput input{.seat = {Seat::Kind::pad, pad.pad}, .down = pad.down};
    for (std::size_t control = 0; control <= index_of(store::Control::fire); ++control) {
        if (std::ranges::count(buttons[control], platform::pad_button_names[index_of(pad.button)]) > 0) {
            input.control = static_cast<store::Control>(control);
        }
    }
    return input;
}

}  // namespace

std::optional<SeatInput> seat_input_of(const platform::Event& event, const store::Bindings& buttons) {
    if (const auto* key = std::get_if<platform::KeyEvent>(&event)) return seat_key(*key);
    if (const auto* pad = std::get_if<platform::PadEvent>(&event)) return seat_button(*pad, buttons);
    if (const auto* touch = std::get_if<platform::GestureEvent>(&event)) {
        return SeatInput{{Seat::Kind::touch}, static_cast<store::Control>(touch->gesture), touch->down};
    }
    return std::nullopt;
}

std::string name_of(Seat seat) {
    if (seat.is_computer()) return "Computer";
    if (seat.kind == Seat::Kind::pad) return "Pad " + std::to_string(seat.pad + 1);
    if (seat.kind == Seat::Kind::touch) return "Touch";
    if (seat.kind == Seat::Kind::right_keys) return "Arrows";
    std::string letters;
    for (std::size_t way = 0; way < index_of(store::Control::fire); ++way) {
        letters += (way > 0 ? " " : "") + platform::key_label(keyboard_halves[index_of(seat.kind)][way]);
    }
    return letters;
}

std::string action_key_of(Seat seat) {
    if (seat.kind == Seat::Kind::touch) return "Tap";
    if (seat.kind > Seat::Kind::right_keys) return {};
    return label_of_key(platform::key_name(keyboard_halves[index_of(seat.kind)].back()));
}

}  // namespace pearlwake::ui
