#include "pearlwake/base/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

namespace pearlwake {
namespace {

constexpr int bar_length = 30;

}  // namespace

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)),
      next_draw_(std::chrono::steady_clock::now() + std::chrono::seconds(1)),
      on_terminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
    if (drawn_) std::fprintf(stderr, "\r%*s\r", static_cast<int>(label_.size()) + bar_length + 8, "");
}

void ProgressBar::show(std::int64_t done, std::int64_t total) {
    const auto now = std::chrono::steady_clock::now();
    if (!on_terminal_ || now < next_draw_ || total <= 0) return;
    next_draw_ = now + std::chrono::milliseconds(100);
    drawn_ = true;
    done = std::clamp<std::int64_t>(done, 0, total);
    const std::string bar(static_cast<std::size_t>(done * bar_length / total), '#');
    fmt::print(stderr, "\r{} [{:<{}}] {:3}%", label_, bar, bar_length, done * 100 / total);
}

}  // namespace pearlwake
