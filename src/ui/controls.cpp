#include "pearlwake/ui/controls.hpp"

#include <algorithm>

#include "pearlwake/base/geometry.hpp"

namespace pearlwake::ui {
namespace {

using platform::PadButton;

struct ActionBinding {
    Action action;
    platform::Key key;
    PadButton button;
    std::string_view key_label;
    std::string_view button_label;
};

// These cannot be remapped, so no choice of keys locks the player out of the menus. An action's first row labels it.
constexpr std::array<ActionBinding, 12> action_bindings{{
    {Action::up, SDL_SCANCODE_UP, PadButton::up, "↑↓", "↑↓"},
    {Action::left, SDL_SCANCODE_LEFT, PadButton::left, "←→", "←→"},
    {Action::down, SDL_SCANCODE_DOWN, PadButton::down, "↑↓", "↑↓"},
    {Action::right, SDL_SCANCODE_RIGHT, PadButton::right, "←→", "←→"},
    {Action::previous, SDL_SCANCODE_PAGEUP, PadButton::left_shoulder, "PgUp", "LB"},
    {Action::next, SDL_SCANCODE_PAGEDOWN, PadButton::right_shoulder, "PgDn", "RB"},
    {Action::confirm, SDL_SCANCODE_RETURN, PadButton::a, "Enter", "A"},
    {Action::confirm, SDL_SCANCODE_KP_ENTER, PadButton::start},
    {Action::confirm, SDL_SCANCODE_SPACE, PadButton::a},
    {Action::back, SDL_SCANCODE_ESCAPE, PadButton::b, "Esc", "B"},
    {Action::secondary, SDL_SCANCODE_TAB, PadButton::x, "Tab", "X"},
    {Action::tertiary, SDL_SCANCODE_F2, PadButton::y, "F2", "Y"},
}};

constexpr std::chrono::milliseconds first_repeat_wait{380};
constexpr std::chrono::milliseconds repeat_wait{90};

template <class Input>
Action action_on(Input input, Input ActionBinding::* member) {
    const auto row = std::ranges::find(action_bindings, input, member);
    return row == action_bindings.end() ? Action::none : row->action;
}

bool repeats(Action action) {
    return action >= Action::up && action <= Action::next;
}

bool types_text(platform::Key key) {
    return (key >= SDL_SCANCODE_A && key <= SDL_SCANCODE_0) || key == SDL_SCANCODE_BACKSPACE ||
           (key >= SDL_SCANCODE_SPACE && key <= SDL_SCANCODE_SLASH) || key == SDL_SCANCODE_NONUSBACKSLASH ||
           key == SDL_SCANCODE_INTERNATIONAL1 || key == SDL_SCANCODE_INTERNATIONAL3 ||
           (key >= SDL_SCANCODE_KP_DIVIDE && key <= SDL_SCANCODE_KP_PERIOD && key != SDL_SCANCODE_KP_ENTER);
}

std::optional<store::Control> control_on(const store::Bindings& bindings, std::string_view name) {
    for (std::size_t control = 0; control < bindings.size(); ++control) {
        if (std::ranges::count(bindings[control], name) > 0) return static_cast<store::Control>(control);
    }
    return std::nullopt;
}

std::optional<int> pad_of(const UserInput& input) {
    const auto* pad = input.as<platform::PadEvent>();
    return pad != nullptr ? std::optional(pad->pad) : std::nullopt;
}

Action menu_move_of(std::optional<store::Control> control) {
    if (!control || *control > store::Control::right) return Action::none;
    return static_cast<Action>(index_of(Action::up) + index_of(*control));
}

}  // namespace

store::KnownNames known_inputs() {
    return {[](const std::string& name) { return platform::key_named(name).has_value(); },
            [](const std::string& name) { return std::ranges::count(platform::pad_button_names, name) > 0; }};
}

std::string label_of_key(const std::string& name) {
    const auto key = platform::key_named(name);
    if (!key) return name;
    const auto fixed = std::ranges::find(action_bindings, *key, &ActionBinding::key);
    const bool has_short_name =
        fixed != action_bindings.end() && fixed->action > Action::right && !fixed->key_label.empty();
    return has_short_name ? std::string(fixed->key_label) : platform::key_label(*key);
}

void Controls::bind(const store::Settings& settings) {
    keys_ = settings.keys;
    buttons_ = settings.buttons;
    // The file may spell a name in any case.
    for (store::InputNames& names : keys_) {
        for (std::string& name : names) {
            if (const auto key = platform::key_named(name)) name = platform::key_name(*key);
        }
    }
}

UserInput Controls::read(platform::Event event, view::Spot pointer, bool typing) {
    UserInput input{.event = std::move(event), .pointer = pointer};
    if (const auto* key = input.as<platform::KeyEvent>()) read_key(*key, typing, input);
    if (const auto* pad = input.as<platform::PadEvent>()) read_pad(*pad, input);
    if (const auto* mouse = input.as<platform::MouseEvent>()) read_mouse(*mouse, input);
    if (const auto* touch = input.as<platform::GestureEvent>()) read_gesture(*touch, input);
    if (const auto* plug = input.as<platform::PadPlugEvent>()) read_plug(*plug);
    read_seat(input);
    if (const auto* change = input.as<platform::WindowEvent>()) {
        away_ = input.interrupts() || (away_ && *change != platform::WindowEvent::focus_gained);
    }
    if (input.is_any_press()) away_ = false;
    return input;
}

void Controls::read_key(const platform::KeyEvent& key, bool typing, UserInput& input) {
    const std::string name = platform::key_name(key.place());
    if (!key.down) return release_control(name, input);
    // A keypad key may act as an arrow, but a binding of the key itself comes first.
    std::optional<store::Control> control = control_on(keys_, name);
    if (!control) control = control_on(keys_, platform::key_name(key.key));
    device_ = Device::keyboard;
    if (key.ctrl && key.letter == 'r' && !key.repeat) input.action = Action::restart;
    // Steering is never a shortcut, since Ctrl or Alt may be held to fire.
    const Action move = menu_move_of(control);
    const bool is_shortcut = (key.ctrl || key.alt) && key.letter != 0 && move == Action::none;
    if (input.action == Action::restart || is_shortcut || (typing && types_text(key.key))) return;

    if (!key.repeat) press_control(name, control, input);
    Action action = action_on(key.key, &ActionBinding::key);
    if (action == Action::none) action = move;
    if (!key.alt && (!key.repeat || repeats(action))) input.action = action;
}

void Controls::read_pad(const platform::PadEvent& pad, UserInput& input) {
    const std::string_view name = platform::pad_button_names[index_of(pad.button)];
    pad.down ? press_control(name, control_on(buttons_, name), input) : release_control(name, input);
    const Action action = action_on(pad.button, &ActionBinding::button);
    if (pad.down) {
        device_ = Device::pad;
        pad_make_ = pad.make;
        pad_in_use_ = pad.pad;
        input.action = action;
        held_action_ = repeats(action) ? action : Action::none;
        next_repeat_.reset();
    } else if (action == held_action_) {
        held_action_ = Action::none;
    }
}

void Controls::read_plug(const platform::PadPlugEvent& plug) {
    pad_make_ = plug.make;
    std::erase(pads_, plug.pad);
    if (plug.plugged) {
        pads_.push_back(plug.pad);
    } else {
        device_ = Device::keyboard;
    }
}

void Controls::read_seat(UserInput& input) {
    input.of_seat = seat_input_of(input.event, buttons_);
    if (!input.of_seat || !input.of_seat->control) return;
    const std::pair held{input.of_seat->seat, *input.of_seat->control};
    std::erase(held_at_seats_, held);
    if (input.of_seat->down) held_at_seats_.push_back(held);
}

Action Controls::click_target_at(view::Spot spot, bool by_finger) const {
    constexpr double reach_of_finger = 12;
    for (const double reach : {0.0, by_finger ? reach_of_finger : 0}) {
        const auto target = std::find_if(click_targets_.rbegin(), click_targets_.rend(),
                                         [&](const auto& one) { return one.first.inset(-reach).contains(spot); });
        if (target != click_targets_.rend()) return target->second;
    }
    return Action::none;
}

void Controls::read_gesture(const platform::GestureEvent& touch, UserInput& input) {
    const auto control = static_cast<store::Control>(touch.gesture);
    const std::string name = "Touch " + std::string(store::control_names[index_of(control)]);
    if (!touch.down) return release_control(name, input);
    device_ = Device::touch;
    press_control(name, control, input);
}

void Controls::read_mouse(const platform::MouseEvent& mouse, UserInput& input) {
    device_ = mouse.by_finger ? Device::touch : Device::mouse;
    if (!input.clicked()) return;
    input.action = click_target_at(input.pointer, mouse.by_finger);
    // It was a click on a hint, and so on nothing else.
    if (input.action != Action::none) input.event = platform::WindowEvent::changed;
}

void Controls::press_control(std::string_view name, std::optional<store::Control> control, UserInput& input) {
    release_control(name, input);
    if (control) held_.push_back({pad_of(input), std::string(name), *control});
    input.control = control;
    input.down = control.has_value();
}

// A control on two keys is released with the last of them.
void Controls::release_control(std::string_view name, UserInput& input) {
    const auto held =
        std::ranges::find_if(held_, [&](const Held& one) { return one.pad == pad_of(input) && one.name == name; });
    if (held == held_.end()) return;
    const store::Control control = held->control;
    held_.erase(held);
    if (!is_held(control)) input.control = control;
}

std::optional<UserInput> Controls::repeat(platform::Clock::time_point now) {
    if (!is_repeating()) return std::nullopt;
    if (!next_repeat_) next_repeat_ = now + first_repeat_wait;
    if (now < *next_repeat_) return std::nullopt;
    next_repeat_ = now + repeat_wait;
    return UserInput{.event = platform::WindowEvent::changed, .action = held_action_};
}

bool Controls::is_held(store::Control control) const {
    return std::ranges::count(held_, control, &Held::control) > 0;
}

bool Controls::is_held(Seat seat, store::Control control) const {
    return std::ranges::count(held_at_seats_, std::pair{seat, control}) > 0;
}

std::string Controls::with_keys(std::string text) const {
    for (std::size_t control = 0; control < store::control_names.size(); ++control) {
        const std::string mark = "{" + std::string(store::control_names[control]) + "}";
        std::string key = label(static_cast<store::Control>(control));
        if (key.empty()) key = control_titles[control];
        for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at + key.size())) {
            text.replace(at, mark.size(), key);
        }
    }
    return text;
}

std::string Controls::label(Action action) const {
    const bool pad = device_ == Device::pad;
    if (action == Action::restart) return pad ? "" : "Ctrl+R";
    const auto row = std::ranges::find(action_bindings, action, &ActionBinding::action);
    if (row == action_bindings.end()) return {};
    return pad ? in_pad_words(row->button_label) : std::string(row->key_label);
}

std::string Controls::label(store::Control control) const {
    if (device_ == Device::touch) return control == store::Control::fire ? "Tap" : "";
    const store::InputNames& names = (device_ == Device::pad ? buttons_ : keys_)[index_of(control)];
    if (names.empty()) return {};
    return device_ == Device::pad ? in_pad_words(names.front()) : label_of_key(names.front());
}

std::vector<std::string> Controls::key_labels(store::Control control) const {
    std::vector<std::string> labels;
    for (const std::string& name : keys_[index_of(control)]) labels.push_back(label_of_key(name));
    return labels;
}

std::vector<std::string> Controls::button_labels(store::Control control) const {
    std::vector<std::string> labels;
    for (const std::string& name : buttons_[index_of(control)]) labels.push_back(in_pad_words(name));
    return labels;
}

std::string Controls::in_pad_words(std::string_view text) const {
    const std::size_t space = text.find(' ');
    if (space != std::string_view::npos) {
        return in_pad_words(text.substr(0, space)) + ' ' + in_pad_words(text.substr(space + 1));
    }
    const auto& names = platform::pad_button_names;
    const auto name = std::ranges::find(names, text);
    if (name == names.end()) return std::string(text);
    return std::string(platform::pad_button_label(static_cast<PadButton>(name - names.begin()), pad_make_));
}

}  // namespace pearlwake::ui
