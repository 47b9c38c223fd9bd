// What the parts of the mixer pass to each other.
#pragma once

#include <algorithm>

#include "pearlwake/platform/sound_file.hpp"

namespace pearlwake::platform::mixing {

// On the scale of 16-bit samples.
struct Stereo {
    float left = 0;
    float right = 0;
};

// A gain that moves a little with each sample. SDL_mixer's own fades step once a buffer, which clicks.
struct Ramp {
    float value = 0;
    float target = 0;

    // `seconds` is the time from 0 to 1.
    float advance(float seconds) {
        if (value == target) return value;
        const float step = 1 / (seconds * sample_rate);
        return value = std::clamp(target, value - step, value + step);
    }
    [[nodiscard]] bool is_off() const { return value == 0 && target == 0; }
};

}  // namespace pearlwake::platform::mixing
