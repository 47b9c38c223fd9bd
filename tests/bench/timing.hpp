// For benchmarks in C++. They print a line for each figure, which tests/bench/harness.py reads.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <string_view>
#include <vector>

namespace pearlwake::bench {

inline void figure(std::string_view name, double value, std::string_view unit, std::string_view target = "") {
    fmt::print("{}\t{}\t{}\t{}\n", name, value, unit, target);
}

struct Milliseconds {
    double median = 0;
    double worst = 0;
};

template <class Work>
Milliseconds time_runs(int runs, const Work& work) {
    std::vector<double> times(runs);
    for (double& time : times) {
        const auto began = std::chrono::steady_clock::now();
        work();
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
    }
    std::ranges::sort(times);
    return {times[times.size() / 2], times.back()};
}

}  // namespace pearlwake::bench
