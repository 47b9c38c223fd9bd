#include "clip.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <string_view>

#include "pearlwake/platform/owned.hpp"
#include "pearlwake/platform/sound_file.hpp"
#include "sdl_mixer.hpp"

namespace pearlwake::platform::mixing {
namespace {

constexpr std::int64_t max_clip_bytes = 16 << 20;
constexpr std::int64_t cached_bytes = 512 << 10;
constexpr std::int64_t longest_cached_bytes = 128 << 10;
constexpr const char* clip_too_large = "it is larger than the limit of 16 MiB of samples";

}  // namespace

Encoding encoding_of(const Path& file) {
    if (std::error_code unreadable; !std::filesystem::is_regular_file(file, unreadable)) return Encoding::unknown;
    std::array<char, 12> bytes{};
    std::ifstream(file, std::ios::binary).read(bytes.data(), bytes.size());
    const std::string_view start(bytes.data(), bytes.size());
    if (start.starts_with("RIFF") && start.ends_with("WAVE")) return Encoding::wav;
    if (start.starts_with("OggS")) return Encoding::ogg;
    const bool is_mp3_frame = start[0] == '\xFF' && (start[1] & 0xE6) == 0xE2;
    return is_mp3_frame || start.starts_with("ID3") ? Encoding::mp3 : Encoding::unknown;
}

Clip::Clip(const Path& file) : encoding(encoding_of(file)) {
    switch (encoding) {
        case Encoding::ogg: open_ogg(file); break;
        case Encoding::wav: read_wav(file); break;
        case Encoding::mp3: read_mp3(file); break;
        case Encoding::unknown: throw InputError(to_text(file), "it is not an Ogg Vorbis, MP3 or WAV file");
    }
    if (frames == 0) throw InputError(to_text(file), "it holds no samples");
}

void Clip::open_ogg(const Path& file) {
    undecoded_ = VorbisFile::open(file);
    if (!undecoded_) throw InputError(to_text(file), "it is damaged, or not mono or stereo Vorbis");
    rate = undecoded_->rate();
    channels = undecoded_->channels();
    frames = undecoded_->frames();
    if (frames > max_clip_bytes / 2 / channels) throw InputError(to_text(file), clip_too_large);
    samples.reserve(frames * channels);
}

// It keeps its own rate, since the voices resample as they play.
void Clip::read_wav(const Path& file) {
    if (std::error_code unreadable; std::filesystem::file_size(file, unreadable) > max_clip_bytes) {
        throw InputError(to_text(file), clip_too_large);
    }
    SDL_AudioSpec format{};
    Uint8* loaded = nullptr;
    Uint32 length = 0;
    if (SDL_LoadWAV(to_text(file).c_str(), &format, &loaded, &length) == nullptr) {
        throw InputError(to_text(file), SDL_GetError());
    }
    const Owned<Uint8, SDL_FreeWAV> bytes(loaded);
    rate = format.freq;
    channels = std::min<int>(format.channels, 2);
    SDL_AudioCVT conversion{};
    if (SDL_BuildAudioCVT(&conversion, format.format, format.channels, rate, AUDIO_S16SYS, channels, rate) < 0) {
        throw InputError(to_text(file), SDL_GetError());
    }
    if (length == 0) return;
    samples.resize((std::size_t{length} * conversion.len_mult / 2) + 1);
    std::memcpy(samples.data(), bytes.get(), length);
    conversion.buf = reinterpret_cast<Uint8*>(samples.data());
    conversion.len = static_cast<int>(length);
    SDL_ConvertAudio(&conversion);
    frames = conversion.len_cvt / 2 / channels;
    samples.resize(frames * channels);
    samples.shrink_to_fit();
}

void Clip::read_mp3(const Path& file) {
    const Owned<Mix_Chunk, free_chunk> chunk(PEARLWAKE_MIX(LoadWAV_RW)(SDL_RWFromFile(to_text(file).c_str(), "rb"), 1));
    if (!chunk) throw InputError(to_text(file), SDL_GetError());
    if (chunk->alen > max_clip_bytes) throw InputError(to_text(file), clip_too_large);
    rate = sample_rate;
    channels = 2;
    frames = chunk->alen / 2 / channels;
    const auto* first = reinterpret_cast<const std::int16_t*>(chunk->abuf);
    samples.assign(first, first + (frames * channels));
}

void Clip::decode_to(std::int64_t frame) {
    const std::size_t had = samples.size();
    const std::size_t wanted = std::min(frame, frames) * channels;
    if (wanted <= had) return;
    samples.resize(wanted);
    undecoded_->read(std::span(samples).subspan(had));
    if (frame >= frames) undecoded_.reset();
}

std::shared_ptr<Clip> ClipCache::load(const Path& file, AudioDevice& device) {
    if (const auto found = std::ranges::find(entries_, file, &Entry::file); found != entries_.end()) {
        std::rotate(entries_.begin(), found, found + 1);
    } else {
        if (encoding_of(file) == Encoding::mp3) device.hand_to_sdl_mixer();
        entries_.insert(entries_.begin(), {file, std::make_shared<Clip>(file)});
    }
    std::shared_ptr<Clip> clip = entries_.front().clip;
    drop_idle();
    return clip;
}

// Only an Ogg file can be opened again without holding up a frame, so the others stay. A long one is seldom played.
void ClipCache::drop_idle() {
    std::int64_t kept = 0;
    for (Entry& entry : entries_) {
        if (entry.clip->encoding != Encoding::ogg || entry.clip.use_count() > 1) continue;
        const std::int64_t bytes = entry.clip->frames * entry.clip->channels * 2;
        if (bytes > longest_cached_bytes || kept + bytes > cached_bytes) {
            entry.clip.reset();
        } else {
            kept += bytes;
        }
    }
    std::erase_if(entries_, [](const Entry& entry) { return !entry.clip; });
}

}  // namespace pearlwake::platform::mixing
