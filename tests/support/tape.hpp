// Records what a Mixer plays, through SDL's disk driver. The tape runs faster than the clock.
#pragma once

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <functional>
#include <span>
#include <thread>
#include <tuple>
#include <vector>

#include "support/helpers.hpp"

namespace pearlwake::test {

using Samples = std::vector<std::int16_t>;

// The number in each file's name is its pitch.
inline std::filesystem::path tone(const char* name) {
    return std::filesystem::path("tests/support/tones") / name;
}

inline int peak(std::span<const std::int16_t> samples) {
    int most = 0;
    for (const int sample : samples) most = std::max(most, std::abs(sample));
    return most;
}

// From one sample to the next: a large one is heard as a click.
inline int largest_jump(std::span<const std::int16_t> samples) {
    int most = 0;
    for (std::size_t at = 1; at < samples.size(); ++at) most = std::max(most, std::abs(samples[at] - samples[at - 1]));
    return most;
}

// How sharply the wave bends. Low notes bend little, so this shows a click that is small beside them.
inline int sharpest_bend(std::span<const std::int16_t> samples) {
    int most = 0;
    for (std::size_t at = 2; at < samples.size(); ++at) {
        most = std::max(most, std::abs(samples[at] - (2 * samples[at - 1]) + samples[at - 2]));
    }
    return most;
}

// In hertz, of the one note that the samples hold. What is very faint is left out.
inline double pitch_of(std::span<const std::int16_t> samples) {
    const int threshold = peak(samples) / 8;
    std::vector<std::size_t> rises;
    bool is_low = false;
    for (std::size_t at = 0; at < samples.size(); ++at) {
        if (is_low && samples[at] > threshold) rises.push_back(at);
        if (std::abs(samples[at]) > threshold) is_low = samples[at] < 0;
    }
    if (rises.size() < 2) return 0;
    return 44100.0 * static_cast<double>(rises.size() - 1) / static_cast<double>(rises.back() - rises.front());
}

class Tape {
public:
    explicit Tape(const char* driver = "disk") {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver, SDL_HINT_OVERRIDE);
        SDL_setenv("SDL_DISKAUDIOFILE", file_.string().c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "2", 1);
        SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_NUM_LOG_PRIORITIES);  // the driver's banner
        plug_in();
    }
    Tape(const Tape&) = delete;
    Tape& operator=(const Tape&) = delete;
    ~Tape() { SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE); }

    [[nodiscard]] bool is_running() const { return std::filesystem::exists(file_); }
    // The left channel is 0, and the right 1.
    [[nodiscard]] Samples all(std::size_t channel = 0) const {
        Samples both(std::filesystem::file_size(file_) / frame_bytes * 2);
        std::ifstream(file_, std::ios::binary).read(reinterpret_cast<char*>(both.data()), std::ssize(both) * 2);
        Samples samples(both.size() / 2);
        for (std::size_t at = 0; at < samples.size(); ++at) samples[at] = both[(2 * at) + channel];
        return samples;
    }

    // The last tenth of a second, after `seconds` more. It counts samples, so a busy machine only slows it.
    [[nodiscard]] Samples listen(double seconds = 0.4) const {
        const auto recorded = [&] { return is_running() ? std::filesystem::file_size(file_) / frame_bytes : 0; };
        // A step at a time, so that each_frame is called often enough however late this thread runs.
        for (double heard = 0; heard < seconds; heard += 0.1) {
            const std::uintmax_t enough = recorded() + tenth;
            do {
                each_frame();
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
            } while (recorded() < enough);
        }
        const Samples samples = all();
        return {samples.end() - tenth, samples.end()};
    }

    // Of all that has been played, once a short sound has had time to end.
    [[nodiscard]] double pitch() const {
        std::ignore = listen();
        return pitch_of(all());
    }

    // The device fails to open while its file's folder is missing.
    void unplug() const { std::filesystem::remove_all(file_.parent_path()); }
    void plug_in() const { std::filesystem::create_directory(file_.parent_path()); }

    std::function<void()> each_frame = [] {};

private:
    static constexpr std::size_t frame_bytes = 4;
    static constexpr int tenth = 4410;

    ScratchFolder folder_;
    std::filesystem::path file_ = folder_ / "device" / "tape.raw";
};

}  // namespace pearlwake::test
