// A sound in memory. An Ogg file is decoded as it first plays, so that no frame waits for it.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "audio_device.hpp"
#include "pearlwake/base/diagnostic.hpp"
#include "pearlwake/platform/vorbis.hpp"

namespace pearlwake::platform::mixing {

enum class Encoding : std::uint8_t { unknown, wav, ogg, mp3 };

// By the file's first bytes.
Encoding encoding_of(const Path& file);

struct Clip {
    // Throws an InputError. MP3 needs a device that SDL_mixer has opened.
    explicit Clip(const Path& file);

    void decode_to(std::int64_t frame);

    Encoding encoding;
    int rate = 0;
    int channels = 0;
    std::int64_t frames = 0;
    std::vector<std::int16_t> samples;

private:
    void open_ogg(const Path& file);
    void read_wav(const Path& file);
    void read_mp3(const Path& file);

    std::unique_ptr<VorbisFile> undecoded_;
};

// The clips that were played last.
class ClipCache {
public:
    // Throws an InputError.
    std::shared_ptr<Clip> load(const Path& file, AudioDevice& device);
    void clear() { entries_.clear(); }

private:
    struct Entry {
        Path file;
        std::shared_ptr<Clip> clip;
    };

    void drop_idle();

    std::vector<Entry> entries_;  // the latest first
};

}  // namespace pearlwake::platform::mixing
