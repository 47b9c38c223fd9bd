#include "audio_device.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "pearlwake/platform/sound_file.hpp"
#include "sdl_mixer.hpp"

namespace pearlwake::platform::mixing {
namespace {

constexpr int buffer_frames = 1024;
constexpr std::chrono::seconds shortest_wait{1};
constexpr std::chrono::seconds longest_wait{16};

}  // namespace

AudioDevice::~AudioDevice() {
    close();
    if (!has_driver_) return;
    SDL_DelEventWatch(note_loss, this);
    if (uses_sdl_mixer_) PEARLWAKE_MIX(Quit)();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioDevice::open() {
    was_tried_ = true;
    if (!has_driver_) {
        has_driver_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        if (!has_driver_) return;
        SDL_AddEventWatch(note_loss, this);
    }
    is_open_ = uses_sdl_mixer_ ? open_through_sdl_mixer() : open_plainly();
    listed_ = listed_devices();
}

bool AudioDevice::open_plainly() {
    const SDL_AudioSpec format{.freq = sample_rate,
                               .format = AUDIO_S16SYS,
                               .channels = 2,
                               .samples = buffer_frames,
                               .callback = fill_plainly,
                               .userdata = this};
    plain_device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (plain_device_ != 0) SDL_PauseAudioDevice(plain_device_, 0);
    return plain_device_ != 0;
}

void AudioDevice::fill_plainly(void* self, Uint8* buffer, int bytes) {
    std::memset(buffer, 0, bytes);
    const auto& device = *static_cast<AudioDevice*>(self);
    device.filler_(device.user_, buffer, bytes);
}

bool AudioDevice::open_through_sdl_mixer() {
    if (PEARLWAKE_MIX(OpenAudioDevice)(sample_rate, AUDIO_S16SYS, 2, buffer_frames, nullptr, 0) != 0) return false;
    PEARLWAKE_MIX(SetPostMix)(filler_, user_);
    return true;
}

void AudioDevice::close() {
    if (!std::exchange(is_open_, false)) return;
    if (uses_sdl_mixer_) {
        PEARLWAKE_MIX(SetPostMix)(nullptr, nullptr);
        PEARLWAKE_MIX(CloseAudio)();
    } else {
        SDL_CloseAudioDevice(plain_device_);
    }
    is_lost_ = false;
}

void AudioDevice::hand_to_sdl_mixer() {
    if (uses_sdl_mixer_) return;
    sdl_mixer();  // if this throws, the device plays on
    const bool was_open = is_open_;
    close();
    uses_sdl_mixer_ = true;
    if (was_open) open();
}

void AudioDevice::look_again(Clock::time_point now) {
    // SDL keeps its list up to date, so while that is empty there is nothing to try.
    const int listed = listed_devices();
    if (std::exchange(listed_, listed) != listed) wait_ = shortest_wait;
    if ((has_driver_ && listed == 0) || now < last_try_ + wait_) return;
    last_try_ = now;
    open();
    wait_ = is_open_ ? shortest_wait : std::min(2 * wait_, longest_wait);
}

int AudioDevice::listed_devices() const {
    return has_driver_ ? SDL_GetNumAudioDevices(0) : 0;
}

// On whichever thread noticed. Zero stands for a device that was not open.
int AudioDevice::note_loss(void* self, SDL_Event* event) {
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0 && event->adevice.which != 0) {
        static_cast<AudioDevice*>(self)->is_lost_ = true;
    }
    return 0;
}

}  // namespace pearlwake::platform::mixing
