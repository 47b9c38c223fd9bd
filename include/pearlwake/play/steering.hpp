// Turns key presses into the direction that the rules see as held, so that turning is forgiving.
// The newest key wins, a held key is taken at the first opening, and a tap is remembered for a moment.
#pragma once

#include <optional>
#include <vector>

#include "pearlwake/game/game.hpp"

namespace pearlwake::play {

class Steering {
public:
    static constexpr Ticks tap_memory = 15;
    // Long enough to bridge the wait before a keyboard starts to repeat.
    static constexpr Ticks keystroke_memory = 36;

    // A repeated press of a key that is down changes nothing.
    void press(Direction way);
    void release(Direction way);
    // For a terminal, which reports no releases.
    void keystroke(Direction way);
    // When focus is lost or a menu opens.
    void clear();

    // Call it once before each step, with the sub or hunter that these keys steer.
    Direction next(const World& world, const Arena& arena, ActorId actor = first_sub);

private:
    [[nodiscard]] Direction held(const World& world, const Arena& arena) const;
    void age_tap(const World& world);
    void queue_step(Direction way);
    Direction next_step(const World& world, const Rules& rules);

    ActorId actor_ = first_sub;
    std::vector<Direction> held_;  // the newest last
    Direction tap_ = Direction::none;
    Ticks tap_left_ = 0;
    std::optional<Cell> tap_taken_in_;

    // Under rules that move a cell at a time: the presses that wait for their steps.
    std::vector<Direction> steps_;
    Ticks ticks_since_press_ = 0;
    bool last_step_is_repeat_ = false;
};

}  // namespace pearlwake::play
