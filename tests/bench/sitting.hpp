// The whole program at 1920x1080 with no GPU, and a stopwatch for its frames: from the event to the pixels.
#pragma once

#include <SDL_stdinc.h>

#include <ctime>
#include <string>
#include <vector>

#include "bench/timing.hpp"
#include "scenes/visit.hpp"

namespace pearlwake::bench {

class Sitting : public scenes::Visit {
public:
    explicit Sitting(std::string_view maze_text, platform::Size size = {1920, 1080}) : Visit(maze_text) {
        SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
        SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
        launch.renderer = "software";
        launch.window_width = size.width;
        launch.window_height = size.height;
        launch.executor = Executor();
    }

    // `work` runs one frame.
    void time(const auto& work) {
        const double began = thread_milliseconds();
        times_.push_back(time_runs(1, work).worst);
        most_cpu_ = std::max(most_cpu_, thread_milliseconds() - began);
    }
    void time_frames(int count) {
        for (; count > 0; --count) time([this] { frames(); });
    }
    // With the half second after it, in which a new screen fades in.
    void time_press(platform::Key key) {
        time([&] { press(key); });
        time_frames(ticks_per_second / 2);
    }

    // Of the frames timed since the last report. Throws unless they ended in this scene, so that no mishap is timed.
    void report(std::string_view name, std::string_view expected_scene) {
        if (!scene().starts_with(expected_scene)) throw std::runtime_error(fmt::format("{}: at {}", name, scene()));
        std::ranges::sort(times_);
        figure(fmt::format("Worst frame: {} (median {:.2f} ms; worst in CPU time {:.1f} ms)", name,
                           times_[times_.size() / 2], most_cpu_),
               times_.back(), "ms", "16 ms");
        times_.clear();
        most_cpu_ = 0;
    }

private:
    // A busy machine stretches this far less than the time on the clock.
    static double thread_milliseconds() {
        timespec used{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
        return (static_cast<double>(used.tv_sec) * 1e3) + (static_cast<double>(used.tv_nsec) / 1e6);
    }

    std::vector<double> times_;
    double most_cpu_ = 0;
};

}  // namespace pearlwake::bench
