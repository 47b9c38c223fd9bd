// What one of several players steers with.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "pearlwake/platform/events.hpp"
#include "pearlwake/store/settings.hpp"

namespace pearlwake::ui {

struct Seat {
    enum class Kind : std::uint8_t { left_keys, right_keys, pad, touch, computer };

    Kind kind = Kind::computer;
    int pad = 0;

    [[nodiscard]] bool is_computer() const { return kind == Kind::computer; }
    bool operator==(const Seat&) const = default;
};

// In the players' order.
using Party = std::vector<Seat>;

// A press or release, as it counts for the one seat that it came from.
struct SeatInput {
    Seat seat;
    std::optional<store::Control> control;  // a direction, or fire; nothing for a pad's other buttons
    bool down = true;
};

// Nothing for a repeat, or for a key of neither half of the keyboard.
std::optional<SeatInput> seat_input_of(const platform::Event& event, const store::Bindings& buttons);

// "W A S D", "Arrows", "Pad 2", "Touch" or "Computer"; keys are in the layout's own letters.
std::string name_of(Seat seat);
// Empty for a pad or the computer.
std::string action_key_of(Seat seat);

}  // namespace pearlwake::ui
