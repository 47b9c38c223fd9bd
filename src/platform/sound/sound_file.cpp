#include "pearlwake/platform/sound_file.hpp"

#include "clip.hpp"

namespace pearlwake::platform {

using mixing::Encoding;

std::optional<std::string> sound_fault(const Path& file) {
    if (mixing::encoding_of(file) == Encoding::mp3) {
        std::error_code unreadable;
        if (std::filesystem::file_size(file, unreadable) <= 1 << 20) return std::nullopt;
        return "it is larger than the limit of 1 MiB for a sound in MP3";
    }
    try {
        const mixing::Clip clip(file);
        return std::nullopt;
    } catch (const InputError& error) {
        return error.diagnostics().front().message;
    }
}

std::optional<std::string> music_fault(const Path& file) {
    const Encoding encoding = mixing::encoding_of(file);
    if (encoding == Encoding::unknown) return "it is not an Ogg Vorbis, MP3 or WAV file";
    if (encoding == Encoding::ogg && !VorbisFile::open(file)) return "it is damaged, or not mono or stereo Vorbis";
    return std::nullopt;
}

std::optional<std::string> mix_fault(const Path& file, const Path& first_mix) {
    const auto mix = VorbisFile::open(file);
    const auto first = VorbisFile::open(first_mix);
    if (!mix || !first || mix->rate() != sample_rate || first->rate() != sample_rate) {
        return "a tune with several mixes needs them all in Ogg Vorbis at 44100 Hz";
    }
    if (mix->frames() != first->frames()) return "it is not exactly as long as " + to_text(first_mix.filename());
    return std::nullopt;
}

}  // namespace pearlwake::platform
