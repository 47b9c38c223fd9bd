#include "pacman/play/steering.hpp"

#include <algorithm>
#include <utility>

namespace pacman::play {

void Steering::press(Direction way) {
    if (way == Direction::none || std::ranges::find(held_, way) != held_.end()) return;
    held_.push_back(way);
    keystroke(way);
    tap_left_ = tap_memory;
}

void Steering::release(Direction way) {
    std::erase(held_, way);
}

void Steering::keystroke(Direction way) {
    tap_ = way;
    tap_left_ = keystroke_memory;
    tap_taken_in_.reset();
}

void Steering::clear() {
    held_.clear();
    tap_ = Direction::none;
}

Direction Steering::next(const World& world, const Arena& arena) {
    // The engine itself keeps a press until the next cell-sized step, and a press must move him only once.
    if (arena.rules().step_time > 0) {
        const Direction pressed = std::exchange(tap_, Direction::none);
        return pressed != Direction::none || held_.empty() ? pressed : held_.back();
    }
    age_tap(world);
    return tap_ != Direction::none ? tap_ : held(world, arena);
}

// When the newest key has run him into a wall, an older one that leads round the corner takes over.
Direction Steering::held(const World& world, const Arena& arena) const {
    if (held_.empty()) return Direction::none;
    const Direction newest = held_.back();
    const Ways exits = arena.exits(world, world.cell(pacman_id));
    if (world.pacman().heading != newest || exits.has(newest)) return newest;
    const auto older = std::find_if(held_.rbegin(), held_.rend(),
                                    [&](Direction way) { return way != opposite(newest) && exits.has(way); });
    return older == held_.rend() ? newest : *older;
}

void Steering::age_tap(const World& world) {
    if (world.phase == Phase::dying || world.phase == Phase::cleared) tap_ = Direction::none;
    if (world.phase != Phase::playing || tap_ == Direction::none) return;

    // A tap that was taken lasts until he has left the junction, or a key that is still down would turn him back.
    const Cell cell = world.cell(pacman_id);
    if (!tap_taken_in_ && world.pacman().heading == tap_) {
        tap_taken_in_ = cell;
        tap_left_ = tap_memory;
    }
    if (tap_taken_in_.value_or(cell) != cell || tap_left_-- == 0) tap_ = Direction::none;
}

}  // namespace pacman::play
