// Records what a Mixer plays, through SDL's disk driver. The tape runs faster than the clock.
#pragma once

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <span>
#include <thread>
#include <tuple>
#include <vector>

#include "support/helpers.hpp"

namespace pearlwake::test {

using Samples = std::vector<std::int16_t>;

inline Samples read_samples(const std::filesystem::path& file, std::size_t header_bytes = 0) {
    Samples samples((std::filesystem::file_size(file) - header_bytes) / sizeof(std::int16_t));
    std::ifstream stream(file, std::ios::binary);
    stream.ignore(static_cast<std::streamsize>(header_bytes));
    stream.read(reinterpret_cast<char*>(samples.data()), std::ssize(samples) * 2);
    return samples;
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
    return 22050.0 * static_cast<double>(rises.size() - 1) / static_cast<double>(rises.back() - rises.front());
}

class Tape {
public:
    explicit Tape(const char* driver = "disk") {
        SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, driver, SDL_HINT_OVERRIDE);
        SDL_setenv("SDL_DISKAUDIOFILE", file_.string().c_str(), 1);
        SDL_setenv("SDL_DISKAUDIODELAY", "4", 1);
        SDL_LogSetPriority(SDL_LOG_CATEGORY_AUDIO, SDL_NUM_LOG_PRIORITIES);  // the driver's banner
    }
    Tape(const Tape&) = delete;
    Tape& operator=(const Tape&) = delete;
    ~Tape() { SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE); }

    [[nodiscard]] bool is_running() const { return std::filesystem::exists(file_); }
    [[nodiscard]] Samples all() const { return read_samples(file_); }

    // A stretch of what is playing now, once any fade is over. It counts samples, so a busy machine only slows it.
    [[nodiscard]] Samples listen() const {
        constexpr std::size_t buffered_bytes = 32768;
        const std::uintmax_t enough = std::filesystem::file_size(file_) + buffered_bytes;
        while (std::filesystem::file_size(file_) < enough) std::this_thread::sleep_for(std::chrono::milliseconds(1));
        const Samples samples = all();
        return {samples.end() - 4096, samples.end()};
    }

    // Of all that has been played, once a short sound has had time to end.
    [[nodiscard]] double pitch() const {
        std::ignore = listen();
        return pitch_of(all());
    }

private:
    ScratchFolder folder_;
    std::filesystem::path file_ = folder_ / "tape.raw";
};

}  // namespace pearlwake::test
