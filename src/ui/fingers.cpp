#include "pearlwake/ui/fingers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pearlwake::ui {
namespace {

using platform::Gesture;
using platform::GestureEvent;
using platform::MouseAction;
using platform::MouseButton;

// In units of the layout. A finger that moves less than this has tapped.
constexpr double stroke_length = 18;
// A swipe nearer to the diagonal than this waits until its way is clear.
constexpr double clear_slant = 1.3;

bool is_for_steering(Touch use) {
    return use == Touch::steers || use == Touch::steps;
}

platform::MouseEvent as_mouse(MouseAction action, MouseButton button, int x, int y) {
    return {.action = action, .button = button, .x = x, .y = y, .clicks = 1, .by_finger = true};
}

Fingers::Events tap_events() {
    return {GestureEvent{Gesture::tap, true}, GestureEvent{Gesture::tap, false}};
}

}  // namespace

Fingers::Events Fingers::read(const platform::TouchEvent& touch, Touch use, double scale) {
    if (touch.action == MouseAction::press) return land(touch, use);
    const auto found = down_.find(touch.finger);
    if (found == down_.end()) return {};
    if (touch.action == MouseAction::release) return lift(down_.extract(found).mapped(), touch);
    Finger& finger = found->second;
    if (finger.use == Touch::draws) return {as_mouse(MouseAction::move, MouseButton::left, touch.x, touch.y)};
    return is_for_steering(finger.use) ? swipe(finger, touch, scale) : drag(finger, touch, scale);
}

Fingers::Events Fingers::let_go() {
    const std::optional<Gesture> held = std::exchange(held_, {});
    return held ? Events{GestureEvent{*held, false}} : Events{};
}

Fingers::Events Fingers::land(const platform::TouchEvent& touch, Touch use) {
    const bool is_second = std::ranges::any_of(down_, [use](const auto& other) { return other.second.use == use; });
    // While one finger steers, another can only mean a flash, which then need not wait for it to lift.
    if (is_second) return is_for_steering(use) ? tap_events() : Events{};
    down_[touch.finger] = {use, touch.x, touch.y};
    if (is_for_steering(use)) return {};
    Events events{as_mouse(MouseAction::move, MouseButton::none, touch.x, touch.y)};
    if (use == Touch::draws) events.emplace_back(as_mouse(MouseAction::press, MouseButton::left, touch.x, touch.y));
    return events;
}

// Each turn is measured from the last, so one finger can steer without lifting.
Fingers::Events Fingers::swipe(Finger& finger, const platform::TouchEvent& touch, double scale) {
    const int across = std::abs(touch.x - finger.x);
    const int along = std::abs(touch.y - finger.y);
    if (std::max(across, along) < stroke_length * scale) return {};
    finger.stroke = Stroke::spent;
    if (std::max(across, along) < std::min(across, along) * clear_slant) return {};
    const Gesture way = across > along ? (touch.x < finger.x ? Gesture::left : Gesture::right)
                                       : (touch.y < finger.y ? Gesture::up : Gesture::down);
    finger.x = touch.x;
    finger.y = touch.y;
    if (held_ == way) return {};
    Events events = let_go();
    held_ = way;
    events.emplace_back(GestureEvent{way, true});
    return events;
}

Fingers::Events Fingers::drag(Finger& finger, const platform::TouchEvent& touch, double scale) {
    const double across = (touch.x - finger.x) / scale;
    const double down = (touch.y - finger.y) / scale;
    if (finger.stroke == Stroke::none_yet && std::hypot(across, down) >= stroke_length) {
        finger.stroke = std::abs(across) > std::abs(down) ? Stroke::sideways : Stroke::upright;
    }
    if (finger.stroke == Stroke::sideways) return {as_mouse(MouseAction::move, MouseButton::left, touch.x, finger.y)};
    if (finger.stroke != Stroke::upright || std::abs(down) < stroke_length) return {};
    finger.y = touch.y;
    return {platform::WheelEvent{.up = down > 0 ? 1 : -1, .dragged_down = down}};
}

Fingers::Events Fingers::lift(Finger finger, const platform::TouchEvent& touch) {
    if (finger.use == Touch::draws) return {as_mouse(MouseAction::release, MouseButton::left, touch.x, touch.y)};
    if (finger.stroke != Stroke::none_yet) return finger.use == Touch::steps ? let_go() : Events{};
    if (is_for_steering(finger.use)) return tap_events();
    return {as_mouse(MouseAction::press, MouseButton::left, finger.x, finger.y),
            as_mouse(MouseAction::release, MouseButton::left, finger.x, finger.y)};
}

}  // namespace pearlwake::ui
