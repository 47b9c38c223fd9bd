// What a game sounds like: its events become sounds, and its state the tune and the loop behind them.
#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/events.hpp"
#include "pearlwake/game/world.hpp"
#include "pearlwake/view/sounds.hpp"
#include "pearlwake/view/tunes.hpp"

namespace pearlwake::view {

Tune tune_for(const Arena& arena);

// Bubbles drifting home, hiding hunters, or else the water. Pauses have none.
std::optional<Sound> loop_for(const World& world, const Arena& arena);

struct Cue {
    Sound sound;
    float side = 0;  // from -1, the left, to 1
};

// It remembers the run of pearls, which hunters have called, and how full the tune is.
class SoundCues {
public:
    // The effects and jingles that begin on this tick. Valid until the next call.
    std::span<const Cue> after_step(const World& world, const Arena& arena, const Events& events);
    // Of the tune, from 1. They follow the longest wake, or under rules with none, the pearls taken.
    [[nodiscard]] int layers() const { return layers_; }

private:
    Sound next_pearl_note(Ticks now);
    void add_hunter_calls(const World& world, const Arena& arena);
    void follow_wake(const World& world, const Arena& arena);

    std::vector<Cue> cues_;
    std::bitset<max_hunters> has_called_;
    Ticks last_pearl_at_ = 0;
    int pearls_in_run_ = 0;
    int layers_ = 1;
    Ticks ticks_too_full_ = 0;
};

}  // namespace pearlwake::view
