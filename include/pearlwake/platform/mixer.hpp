// All that is heard. The device opens after the first frame, and again whenever it has come back. Without one, or
// without a file, the mixer is silent.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/base/files.hpp"
#include "pearlwake/platform/clock.hpp"

namespace pearlwake::platform {

// One jingle, one loop and eight effects sound at once; a further one takes the place of the oldest. The music gives
// way to a jingle, and shares its volume.
enum class Lane : std::uint8_t { jingle, loop, effect };

struct Placing {
    int semitones = 0;
    float side = 0;  // from -1, the left, to 1
};

struct Music {
    Path first_mix;  // says which music it is, and stands in for a mix that is missing
    Path mix;

    bool operator==(const Music&) const = default;
};

class Mixer {
public:
    Mixer();
    ~Mixer();

    // In percent.
    void set_volumes(int music, int effects);

    // Sounds begin and end through a short fade, so nothing clicks.
    void play(const Path& file, Lane lane, Placing placing = {});
    void stop(Lane lane);
    // It loops. Another mix of the same music fades in at the same place. With none, the music waits where it is.
    void set_music(std::optional<Music> music);
    // For when files may have changed. Music whose files have not plays on.
    void forget_files();

    // Once a frame: looks after the device, and moves the music on.
    void poll(Clock::time_point now);
    // It was looked for, and is not there.
    [[nodiscard]] bool lacks_device() const;
    // The files that were there, but turned out not to play.
    Diagnostics take_faults();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace pearlwake::platform
