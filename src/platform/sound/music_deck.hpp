// Streams the music. Ogg Vorbis at the device's rate is decoded here, so that two mixes can overlap; SDL_mixer plays
// any other file, and the deck only sets its level.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "audio_device.hpp"
#include "pearlwake/platform/mixer.hpp"
#include "pearlwake/platform/owned.hpp"
#include "pearlwake/platform/vorbis.hpp"
#include "sdl_mixer.hpp"
#include "signal.hpp"

namespace pearlwake::platform::mixing {

class MusicDeck {
public:
    void set_gain(float gain);
    void want(std::optional<Music> music);
    // Begins again if the file that is playing has been saved since.
    void check_file();
    // Call it before the device closes.
    void release_device();
    // While a device is open. A file that is there but will not play is added to `faults`.
    void poll(Clock::time_point now, AudioDevice& device, Diagnostics& faults);

    // These two are for the audio thread.
    [[nodiscard]] bool is_silent();
    // `out` holds what SDL_mixer has played.
    void add_to(std::span<Stereo> out);

private:
    void begin(AudioDevice& device, Diagnostics& faults);
    void begin_other(const Path& file, AudioDevice& device);
    void blend_to_wanted_mix();
    void note_playing(const Path& mix);
    void add_stream(VorbisFile& stream, std::span<Stereo> out, float first_share, float last_share);

    std::optional<Music> wanted_;
    std::optional<Music> playing_;
    std::filesystem::file_time_type saved_at_;
    Clock::time_point next_try_;
    Owned<Mix_Music, free_music> other_;
    bool other_is_paused_ = false;
    float gain_ = 1;

    // Guards the rest. SDL_mixer is never called under it, since the audio thread takes SDL's lock first.
    std::mutex mutex_;
    Ramp level_;
    std::unique_ptr<VorbisFile> stream_;
    std::unique_ptr<VorbisFile> incoming_;
    float incoming_share_ = 0;
    std::vector<std::int16_t> decoded_;
};

}  // namespace pearlwake::platform::mixing
