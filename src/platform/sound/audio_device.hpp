// The owner of SDL's audio and of the open device, which may come and go.
#pragma once

#include <SDL.h>

#include <atomic>
#include <chrono>

#include "pearlwake/platform/clock.hpp"

namespace pearlwake::platform::mixing {

class AudioDevice {
public:
    // It is handed each buffer, of 16-bit stereo, which holds silence or the music of SDL_mixer.
    using Filler = void (*)(void* user, Uint8* buffer, int bytes);

    AudioDevice(Filler filler, void* user) : filler_(filler), user_(user) {}
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

    [[nodiscard]] bool was_tried() const { return was_tried_; }
    [[nodiscard]] bool is_open() const { return is_open_; }
    // It is open, but has been unplugged.
    [[nodiscard]] bool is_lost() const { return is_lost_; }

    void open();
    void close();
    // SDL_mixer decodes only for a device that it opened, so from now on it opens this one. Throws InputError if it is
    // not installed.
    void hand_to_sdl_mixer();
    // Opens a device if one may have come. A try can take milliseconds, so tries that fail grow rarer.
    void look_again(Clock::time_point now);

private:
    static int note_loss(void* self, SDL_Event* event);
    static void fill_plainly(void* self, Uint8* buffer, int bytes);
    bool open_plainly();
    bool open_through_sdl_mixer();
    [[nodiscard]] int listed_devices() const;

    Filler filler_;
    void* user_;
    bool was_tried_ = false;
    bool has_driver_ = false;
    bool is_open_ = false;
    bool uses_sdl_mixer_ = false;
    SDL_AudioDeviceID plain_device_ = 0;
    std::atomic<bool> is_lost_ = false;
    int listed_ = 0;
    Clock::time_point last_try_;
    std::chrono::seconds wait_{1};
};

}  // namespace pearlwake::platform::mixing
