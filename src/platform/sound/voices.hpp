// The clips that are sounding, each at its own pitch and side.
#pragma once

#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "clip.hpp"
#include "pearlwake/platform/mixer.hpp"
#include "signal.hpp"

namespace pearlwake::platform::mixing {

class Voices {
public:
    void set_gains(float jingles, float others);
    void play(std::shared_ptr<Clip> clip, Lane lane, Placing placing);
    void stop(Lane lane);

    // On the audio thread. Adds them to `out`, and says whether a jingle is among them.
    bool add_to(std::span<Stereo> out);
    [[nodiscard]] bool is_silent();

private:
    struct Voice {
        std::shared_ptr<Clip> clip;
        Lane lane;
        double speed;  // in the clip's frames for each of ours
        Stereo balance;
        Ramp gain;
        double position = 0;
        bool is_stopping = false;

        void add_to(std::span<Stereo> out);
        [[nodiscard]] bool is_over() const;
    };

    void thin_out(Lane lane, int keep);
    [[nodiscard]] float gain_of(Lane lane) const { return lane == Lane::jingle ? jingle_gain_ : other_gain_; }

    std::mutex mutex_;
    std::vector<Voice> voices_;  // the oldest first
    float jingle_gain_ = 1;
    float other_gain_ = 1;
};

}  // namespace pearlwake::platform::mixing
