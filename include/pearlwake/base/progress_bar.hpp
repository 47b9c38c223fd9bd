// A progress bar on standard error. It appears only on a terminal, and only once the work has taken a second.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace pearlwake {

class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(std::int64_t done, std::int64_t total);

private:
    std::string label_;
    std::chrono::steady_clock::time_point next_draw_;
    bool on_terminal_;
    bool drawn_ = false;
};

}  // namespace pearlwake
