#include "pearlwake/server/trail.hpp"

#include <utility>

namespace pearlwake::server {

void Trail::observe(const World& world) {
    constexpr std::uint64_t letters = '~' - '!' + 1;
    const Pixel at = world.motion[first_sub].at;
    path_ = Random{path_ + static_cast<std::uint64_t>((at.y * max_maze_side * pixels_per_cell) + at.x)}.next();
    if (std::exchange(score_, world.score) == world.score) return;
    scoring_path_ = path_;
    marks_ += static_cast<char>('!' + (path_ % letters));
    marks_ += static_cast<char>('!' + (path_ / letters % letters));
}

}  // namespace pearlwake::server
