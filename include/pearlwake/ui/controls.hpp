// Gives keys, pad buttons and clicks their meanings, and knows which device the player is using.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pearlwake/platform/clock.hpp"
#include "pearlwake/ui/user_input.hpp"

namespace pearlwake::ui {

enum class Device : std::uint8_t { keyboard, mouse, pad, touch };

// In the order of store::Control.
inline constexpr std::array<std::string_view, store::control_names.size()> control_titles{
    "Up", "Left", "Down", "Right", "Flash / fire", "Pause", "Rewind", "Instant escape", "Quit", "Mute"};

store::KnownNames known_inputs();
// What the player's layout prints on the key that the settings name.
std::string label_of_key(const std::string& name);

class Controls {
public:
    void bind(const store::Settings& settings);

    // While `typing`, the keys that type mean nothing.
    UserInput read(platform::Event event, view::Spot pointer, bool typing);
    // Pads do not repeat by themselves. Ask on every frame.
    std::optional<UserInput> repeat(platform::Clock::time_point now);
    [[nodiscard]] bool is_repeating() const { return held_action_ != Action::none; }

    [[nodiscard]] bool is_held(store::Control control) const;
    [[nodiscard]] bool is_held(Seat seat, store::Control control) const;
    // The window has lost the focus, and the player has done nothing since.
    [[nodiscard]] bool is_away() const { return away_; }

    [[nodiscard]] Device device() const { return device_; }
    [[nodiscard]] bool is_pointing() const { return device_ == Device::mouse || device_ == Device::touch; }
    // Until the player uses another.
    void expect(Device device) { device_ = device; }
    // The numbers of those that are plugged in, and of the one that was last pressed.
    [[nodiscard]] const std::vector<int>& pads() const { return pads_; }
    [[nodiscard]] int pad_in_use() const { return pad_in_use_; }
    // The key or button, on the device in use and in the layout's own letters; empty if there is none.
    [[nodiscard]] std::string label(Action action) const;
    [[nodiscard]] std::string label(store::Control control) const;
    [[nodiscard]] std::vector<std::string> key_labels(store::Control control) const;
    [[nodiscard]] std::vector<std::string> button_labels(store::Control control) const;
    // Replaces "{fire}", and any other control's name in braces, with its key or button.
    [[nodiscard]] std::string with_keys(std::string text) const;
    // Replaces Xbox button names with those of the pad in use: "LB RB" may become "L1 R1".
    [[nodiscard]] std::string in_pad_words(std::string_view text) const;

    // Until the next frame is drawn, a click in this box is that action.
    void add_click_target(view::Box box, Action action) { click_targets_.emplace_back(box, action); }
    // A finger, being blunt, need only come near.
    [[nodiscard]] Action click_target_at(view::Spot spot, bool by_finger) const;
    void clear_click_targets() { click_targets_.clear(); }

private:
    void read_key(const platform::KeyEvent& key, bool typing, UserInput& input);
    void read_pad(const platform::PadEvent& pad, UserInput& input);
    void read_plug(const platform::PadPlugEvent& plug);
    void read_seat(UserInput& input);
    void read_mouse(const platform::MouseEvent& mouse, UserInput& input);
    void read_gesture(const platform::GestureEvent& touch, UserInput& input);
    void press_control(std::string_view name, std::optional<store::Control> control, UserInput& input);
    void release_control(std::string_view name, UserInput& input);

    struct Held {
        std::optional<int> pad;
        std::string name;
        store::Control control = store::Control::up;
    };

    store::Bindings keys_;
    store::Bindings buttons_;
    Device device_ = Device::keyboard;
    platform::PadMake pad_make_ = platform::PadMake::xbox;
    std::vector<int> pads_;
    int pad_in_use_ = 0;
    std::vector<Held> held_;
    std::vector<std::pair<Seat, store::Control>> held_at_seats_;
    bool away_ = false;
    Action held_action_ = Action::none;
    std::optional<platform::Clock::time_point> next_repeat_;
    std::vector<std::pair<view::Box, Action>> click_targets_;
};

}  // namespace pearlwake::ui
