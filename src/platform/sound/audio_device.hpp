// The owner of SDL's audio and of the open device, which may come and go.
#pragma once

#include <SDL.h>

#include <atomic>
#include <chrono>

#include "pearlwake/platform/clock.hpp"

namespace pearlwake::platform::mixing {

class AudioDevice {
public:
    // It is handed each buffer, of 16-bit stereo, after SDL_mixer has put its music there.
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
    // Opens a device if one may have come. A try can take milliseconds, so tries that fail grow rarer.
    void look_again(Clock::time_point now);

private:
    static int note_loss(void* self, SDL_Event* event);
    [[nodiscard]] int listed_devices() const;

    Filler filler_;
    void* user_;
    bool was_tried_ = false;
    bool has_driver_ = false;
    bool is_open_ = false;
    std::atomic<bool> is_lost_ = false;
    int listed_ = 0;
    Clock::time_point last_try_;
    std::chrono::seconds wait_{1};
};

}  // namespace pearlwake::platform::mixing
