#include "pearlwake/play/steering.hpp"

#include <algorithm>
#include <utility>

namespace pearlwake::play {
namespace {

// Two quick presses are two steps. A longer queue would leave the sub moving after the player has stopped.
constexpr std::size_t most_steps_waiting = 2;
// Keyboards repeat faster than this, and fingers do not.
constexpr Ticks repeat_gap = 4;

}  // namespace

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
    queue_step(way);
    tap_ = way;
    tap_left_ = keystroke_memory;
    tap_taken_in_.reset();
}

void Steering::clear() {
    held_.clear();
    steps_.clear();
    tap_ = Direction::none;
}

Direction Steering::next(const World& world, const Arena& arena, ActorId actor) {
    actor_ = actor;
    ++ticks_since_press_;
    if (world.phase == Phase::dying || world.phase == Phase::cleared) {
        steps_.clear();
        tap_ = Direction::none;
    }
    if (arena.rules().step_time > 0) return next_step(world, arena.rules());
    age_tap(world);
    return tap_ != Direction::none ? tap_ : held(world, arena);
}

// A keyboard's repeat keeps the sub moving, but gives way to a real press, or it would overshoot the turn.
void Steering::queue_step(Direction way) {
    const bool is_repeat = std::exchange(ticks_since_press_, 0) <= repeat_gap && way == tap_;
    if (is_repeat && !steps_.empty()) return;
    if (!steps_.empty() && (last_step_is_repeat_ || steps_.size() == most_steps_waiting)) steps_.pop_back();
    steps_.push_back(way);
    last_step_is_repeat_ = is_repeat;
}

Direction Steering::next_step(const World& world, const Rules& rules) {
    if (world.phase != Phase::playing) return Direction::none;
    // Between steps the input stays as it was, which moves nobody and keeps the replay short.
    if ((world.play_tick + 1) % rules.step_time != 0) return world.helms[actor_].held;
    if (steps_.empty()) return held_.empty() ? Direction::none : held_.back();
    const Direction way = steps_.front();
    steps_.erase(steps_.begin());
    return way;
}

// When the newest key has run the sub into a wall, an older one that leads round the corner takes over.
Direction Steering::held(const World& world, const Arena& arena) const {
    if (held_.empty()) return Direction::none;
    const Direction newest = held_.back();
    const Ways exits = arena.exits(world, world.cell(actor_));
    if (world.motion[actor_].heading != newest || exits.has(newest)) return newest;
    const auto older = std::find_if(held_.rbegin(), held_.rend(),
                                    [&](Direction way) { return way != opposite(newest) && exits.has(way); });
    return older == held_.rend() ? newest : *older;
}

void Steering::age_tap(const World& world) {
    if (world.phase != Phase::playing || tap_ == Direction::none) return;

    // A tap that was taken lasts to the end of the junction, or a key that is still down would turn the sub back.
    const Cell cell = world.cell(actor_);
    if (!tap_taken_in_ && world.motion[actor_].heading == tap_) {
        tap_taken_in_ = cell;
        tap_left_ = tap_memory;
    }
    if (tap_taken_in_.value_or(cell) != cell || tap_left_-- == 0) tap_ = Direction::none;
}

}  // namespace pearlwake::play
