// Decodes an Ogg Vorbis file a little at a time. SDL_mixer streams only one file, and a fade between two needs both.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "pearlwake/base/files.hpp"

namespace pearlwake::platform {

class VorbisFile {
public:
    // Null unless the file is one stream of mono or stereo Vorbis.
    static std::unique_ptr<VorbisFile> open(const Path& file);
    VorbisFile();
    VorbisFile(const VorbisFile&) = delete;
    VorbisFile& operator=(const VorbisFile&) = delete;
    ~VorbisFile();

    [[nodiscard]] int rate() const;
    [[nodiscard]] int channels() const;
    // A frame is a sample for each channel.
    [[nodiscard]] std::int64_t frames() const;
    [[nodiscard]] std::int64_t position() const;

    void seek(std::int64_t frame);
    // From the end to the start. The two overlap a little, which hides the step that compression leaves between them.
    void wrap_round();
    // How many samples it wrote, which is fewer than asked only at the end of the file.
    std::size_t read(std::span<std::int16_t> samples);

private:
    struct Decoder;
    std::unique_ptr<Decoder> decoder_;
};

}  // namespace pearlwake::platform
