// The owner of SDL_mixer. The device opens at the first sound, so it never delays the first frame. Without one, all
// of this does nothing.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pearlwake/base/files.hpp"

namespace pearlwake::platform {

// One tune, one loop and three effects sound at once; a further one takes the place of the oldest.
enum class Lane : std::uint8_t { tune, loop, effect };

// Why a WAV file cannot be played, if it cannot. Needs no device.
std::optional<std::string> wav_fault(const Path& file);

class Mixer {
public:
    Mixer();
    ~Mixer();

    // Clips are numbered by their place in the list, and each is read when it first plays.
    void set_clips(std::vector<Path> files);
    void set_volume(Lane lane, int percent);

    // Sounds begin and end through a short fade, so nothing clicks.
    void play(std::size_t clip, Lane lane);
    void stop(Lane lane);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace pearlwake::platform
