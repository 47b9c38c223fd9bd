// A speed is a pattern: how many one-pixel steps an actor takes on each tick.
#pragma once

#include <array>
#include <cstdint>

#include "pearlwake/rules/rules.hpp"

namespace pearlwake {

// 100% is 100 steps in 80 ticks, so every whole percentage repeats within 80.
inline constexpr int speed_cycle = 80;

using StepsBySpeed = std::array<std::uint8_t, max_speed + 1>;
const StepsBySpeed& steps_on_tick(Ticks tick);

}  // namespace pearlwake
