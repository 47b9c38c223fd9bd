#include "pearlwake/platform/mixer.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <span>

#include "pearlwake/base/geometry.hpp"

namespace pearlwake::platform {
// Not anonymous, since Mixer::Parts holds these types.
namespace mixing {

constexpr int sample_rate = 22050;
constexpr int buffer_samples = 512;
constexpr int voice_count = 12;  // those that are heard, and those still fading out
constexpr std::array<int, 3> voices_in_lane{1, 1, 3};
constexpr int full_gain = 1 << 14;
constexpr int gain_step = full_gain / 64;  // a fade takes 3 ms
constexpr Sint64 max_wav_bytes = 16 << 20;

struct ChunkDeleter {
    void operator()(Mix_Chunk* chunk) const { Mix_FreeChunk(chunk); }
};
using Chunk = std::unique_ptr<Mix_Chunk, ChunkDeleter>;

// One of SDL_mixer's channels. Its own fades step once a buffer, which clicks, so the gain is ramped here.
struct Voice {
    std::atomic<int> wanted_gain = 0;
    std::atomic<int> gain = 0;
    std::optional<Lane> lane;  // none once it has been told to stop
    std::uint64_t started = 0;
};

void ramp_gain(int /*channel*/, void* stream, int bytes, void* user) {
    Voice& voice = *static_cast<Voice*>(user);
    const int wanted = voice.wanted_gain;
    int gain = voice.gain;
    for (Sint16& sample : std::span(static_cast<Sint16*>(stream), bytes / sizeof(Sint16))) {
        gain += std::clamp(wanted - gain, -gain_step, gain_step);
        sample = static_cast<Sint16>(sample * gain / full_gain);
    }
    voice.gain = gain;
}

class AudioDevice {
public:
    AudioDevice()
        : started_(SDL_InitSubSystem(SDL_INIT_AUDIO) == 0),
          open_(started_ && Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 1, buffer_samples, nullptr, 0) == 0) {
        if (open_) Mix_AllocateChannels(voice_count);
    }
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice() {
        if (open_) Mix_CloseAudio();
        if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }

    [[nodiscard]] bool is_open() const { return open_; }

private:
    bool started_;
    bool open_;
};

}  // namespace mixing

using namespace mixing;

std::optional<std::string> wav_fault(const Path& file) {
    SDL_RWops* source = SDL_RWFromFile(to_text(file).c_str(), "rb");
    if (source == nullptr) return SDL_GetError();
    if (SDL_RWsize(source) > max_wav_bytes) {
        SDL_RWclose(source);
        return "it is larger than the limit of 16 MiB";
    }
    SDL_AudioSpec format{};
    Uint8* samples = nullptr;
    Uint32 length = 0;
    if (SDL_LoadWAV_RW(source, 1, &format, &samples, &length) == nullptr) return SDL_GetError();
    SDL_FreeWAV(samples);
    if (length == 0) return "it holds no samples";
    return std::nullopt;
}

// In this order, so that the clips are freed first, and the voices outlive the audio thread.
struct Mixer::Parts {
    std::array<Voice, voice_count> voices;
    std::optional<AudioDevice> device;
    std::vector<Chunk> clips;
    std::vector<Path> files;
    std::array<int, 3> gains{full_gain, full_gain, full_gain};
    std::uint64_t plays = 0;

    Mix_Chunk* load(std::size_t clip) {
        if (!device) device.emplace();
        if (!device->is_open()) return nullptr;
        if (!clips[clip]) clips[clip].reset(Mix_LoadWAV(to_text(files[clip]).c_str()));
        return clips[clip].get();
    }

    // By their gain and not by the clock, so that a late audio thread still finishes the fade.
    void free_faded_voices() {
        for (int channel = 0; channel < voice_count; ++channel) {
            if (!voices[channel].lane && voices[channel].gain == 0) Mix_HaltChannel(channel);
        }
    }

    // Fades out all but the newest `keep` sounds of a lane.
    void thin_out(Lane lane, int keep) {
        const auto is_heard = [&](int channel) { return voices[channel].lane == lane && Mix_Playing(channel) != 0; };
        for (int channel = 0; channel < voice_count; ++channel) {
            if (!is_heard(channel)) continue;
            int newer = 0;
            for (int other = 0; other < voice_count; ++other) {
                if (is_heard(other) && voices[other].started > voices[channel].started) ++newer;
            }
            if (newer < keep) continue;
            voices[channel].lane.reset();
            voices[channel].wanted_gain = 0;
        }
    }
};

Mixer::Mixer() : parts_(std::make_unique<Parts>()) {}
Mixer::~Mixer() = default;

void Mixer::set_clips(std::vector<Path> files) {
    parts_->clips.resize(files.size());
    parts_->files.resize(files.size());
    for (std::size_t clip = 0; clip < files.size(); ++clip) {
        if (files[clip] != parts_->files[clip]) parts_->clips[clip].reset();
    }
    parts_->files = std::move(files);
}

void Mixer::set_volume(Lane lane, int percent) {
    // Squared, so that equal steps sound about equal.
    const int gain = full_gain * percent * percent / (100 * 100);
    parts_->gains[index_of(lane)] = gain;
    for (Voice& voice : parts_->voices) {
        if (voice.lane == lane) voice.wanted_gain = gain;
    }
}

void Mixer::play(std::size_t clip, Lane lane) {
    Mix_Chunk* chunk = parts_->load(clip);
    if (chunk == nullptr) return;
    parts_->thin_out(lane, voices_in_lane[index_of(lane)] - 1);
    parts_->free_faded_voices();
    const int channel = Mix_GroupAvailable(-1);
    if (channel < 0) return;

    Voice& voice = parts_->voices[channel];
    voice.lane = lane;
    voice.started = ++parts_->plays;
    voice.gain = 0;
    voice.wanted_gain = parts_->gains[index_of(lane)];
    // SDL_mixer drops a channel's effects when its sound ends.
    Mix_RegisterEffect(channel, ramp_gain, nullptr, &voice);
    Mix_PlayChannel(channel, chunk, lane == Lane::loop ? -1 : 0);
}

void Mixer::stop(Lane lane) {
    parts_->thin_out(lane, 0);
}

}  // namespace pearlwake::platform
