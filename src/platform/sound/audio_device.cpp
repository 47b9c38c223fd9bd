#include "audio_device.hpp"

#include <SDL_mixer.h>

#include <algorithm>
#include <utility>

#include "pearlwake/platform/sound_file.hpp"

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
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void AudioDevice::open() {
    was_tried_ = true;
    if (!has_driver_) {
        has_driver_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
        if (!has_driver_) return;
        SDL_AddEventWatch(note_loss, this);
    }
    is_open_ = Mix_OpenAudioDevice(sample_rate, AUDIO_S16SYS, 2, buffer_frames, nullptr, 0) == 0;
    if (is_open_) Mix_SetPostMix(filler_, user_);
    listed_ = listed_devices();
}

void AudioDevice::close() {
    if (!std::exchange(is_open_, false)) return;
    Mix_SetPostMix(nullptr, nullptr);
    Mix_CloseAudio();
    is_lost_ = false;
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
