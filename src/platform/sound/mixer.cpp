#include "pearlwake/platform/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "audio_device.hpp"
#include "clip.hpp"
#include "music_deck.hpp"
#include "voices.hpp"

namespace pearlwake::platform {
namespace {

constexpr float music_under_jingle = 0.12F;
constexpr float loudest_sample = 32000;

// Squared, so that equal steps sound about equal.
float gain_of_volume(int percent) {
    return static_cast<float>(percent * percent) / (100 * 100);
}

}  // namespace

struct Mixer::Parts {
    mixing::ClipCache clips;
    mixing::Voices voices;
    Diagnostics faults;
    bool is_wanted = true;
    bool has_shown_frame = false;

    // The audio thread's own.
    std::vector<mixing::Stereo> music;
    std::vector<mixing::Stereo> sounds;
    mixing::Ramp music_level{1, 1};
    mixing::Ramp limiter{1, 1};

    mixing::MusicDeck deck;
    // Last, so that the audio thread ends before anything that it uses.
    mixing::AudioDevice device{[](void* parts, Uint8* buffer, int bytes) {
                                   const std::span samples(reinterpret_cast<Sint16*>(buffer), bytes / sizeof(Sint16));
                                   static_cast<Parts*>(parts)->fill(samples);
                               },
                               this};

    void fill(std::span<Sint16> samples) {
        if (deck.is_silent() && voices.is_silent()) {
            std::ranges::fill(samples, 0);
            music_level = limiter = {1, 1};
            return;
        }
        const std::size_t frames = samples.size() / 2;
        music.resize(frames);
        for (std::size_t at = 0; at < frames; ++at) {
            music[at] = {static_cast<float>(samples[2 * at]), static_cast<float>(samples[(2 * at) + 1])};
        }
        deck.add_to(music);
        sounds.assign(frames, {});
        const bool has_jingle = voices.add_to(sounds);
        music_level.target = has_jingle ? music_under_jingle : 1;
        for (std::size_t at = 0; at < frames; ++at) {
            const float level = music_level.advance(has_jingle ? 0.15F : 0.8F);
            const float left = (music[at].left * level) + sounds[at].left;
            const float right = (music[at].right * level) + sounds[at].right;
            // A theme's files may be as loud as they can be, so their sum is turned down, and not clipped.
            const float peak = std::max(std::abs(left), std::abs(right));
            if (peak * limiter.advance(1) > loudest_sample) limiter.value = loudest_sample / peak;
            samples[2 * at] = static_cast<Sint16>(left * limiter.value);
            samples[(2 * at) + 1] = static_cast<Sint16>(right * limiter.value);
        }
    }
};

Mixer::Mixer() : parts_(std::make_unique<Parts>()) {}

Mixer::~Mixer() {
    parts_->deck.release_device();
}

void Mixer::set_volumes(int music, int effects) {
    parts_->is_wanted = music > 0 || effects > 0;
    parts_->deck.set_gain(gain_of_volume(music));
    parts_->voices.set_gains(gain_of_volume(music), gain_of_volume(effects));
}

void Mixer::play(const Path& file, Lane lane, Placing placing) {
    if (parts_->is_wanted && !parts_->device.was_tried()) parts_->device.open();
    // A loop is still wanted when a device comes; any other sound would be late.
    if (!parts_->device.is_open() && (lane != Lane::loop || mixing::encoding_of(file) == mixing::Encoding::mp3)) return;
    try {
        parts_->voices.play(parts_->clips.load(file, parts_->device), lane, placing);
    } catch (const InputError& error) {
        if (is_there(file)) parts_->faults.push_back(error.diagnostics().front());
    }
}

void Mixer::stop(Lane lane) {
    parts_->voices.stop(lane);
}

void Mixer::set_music(std::optional<Music> music) {
    parts_->deck.want(std::move(music));
}

void Mixer::forget_files() {
    parts_->clips.clear();
    parts_->deck.check_file();
}

void Mixer::poll(Clock::time_point now) {
    if (!std::exchange(parts_->has_shown_frame, true)) return;
    mixing::AudioDevice& device = parts_->device;
    if (device.is_lost()) {
        parts_->deck.release_device();
        device.close();
    }
    if (!device.is_open() && parts_->is_wanted) device.look_again(now);
    if (device.is_open()) parts_->deck.poll(now, device, parts_->faults);
}

bool Mixer::lacks_device() const {
    return parts_->device.was_tried() && !parts_->device.is_open();
}

Diagnostics Mixer::take_faults() {
    return std::exchange(parts_->faults, {});
}

}  // namespace pearlwake::platform
