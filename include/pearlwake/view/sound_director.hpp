// Decides what is heard: a game's events become sounds, and its state the loop behind them.
#pragma once

#include <bitset>
#include <optional>
#include <span>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/events.hpp"
#include "pearlwake/platform/mixer.hpp"
#include "pearlwake/view/sounds.hpp"

namespace pearlwake::view {

// Bubbles drifting home, hiding hunters, or else the water. Pauses have none.
std::optional<Sound> loop_for(const World& world, const Arena& arena);

// The effects and tunes that begin on this tick. It remembers the run of pearls, and which hunters have called.
class SoundCues {
public:
    // Valid until the next call.
    std::span<const Sound> after_step(const World& world, const Arena& arena, const Events& events);

private:
    Sound next_pearl_note(Ticks now);
    void add_hunter_calls(const World& world, const Arena& arena);

    std::vector<Sound> sounds_;
    std::bitset<max_hunters> has_called_;
    Ticks last_pearl_at_ = 0;
    int pearls_in_run_ = 0;
};

class SoundDirector {
public:
    // `folder` is assets/sounds. Nothing is opened or read before the first sound.
    explicit SoundDirector(Path folder);

    // The theme's sounds/NAME.wav replace the defaults; an empty path means no theme. A file that cannot be played
    // is reported, and the default stays.
    Diagnostics use_theme(const Path& theme_folder);
    // In percent.
    void set_volumes(int music, int effects, bool muted);

    void play(Sound sound);
    // Call it after every step of a game that is shown.
    void follow(const World& world, const Arena& arena, const Events& events);
    // Ends the loop and the tune, as when a game is paused or left. The next follow() brings the loop back.
    void hush();

private:
    void set_loop(std::optional<Sound> loop);

    Path folder_;
    platform::Mixer mixer_;
    std::optional<Sound> loop_;
    SoundCues cues_;
};

}  // namespace pearlwake::view
