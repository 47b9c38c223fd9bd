#include <cmath>

#include "pearlwake/platform/clock.hpp"
#include "support/catch.hpp"

using namespace pearlwake::platform;
using namespace std::chrono_literals;

TEST_CASE("the game advances evenly at any refresh rate and speed, whatever the scheduler's jitter") {
    const int rate = GENERATE(60, 75, 120, 144, 240);
    const double speed = GENERATE(1.0, 0.7, 0.5);
    Pacer pacer;
    int ticks = 0;
    double shown = 0;
    for (int frame = 1; frame <= 2 * rate; ++frame) {
        const auto now = Clock::time_point(10s) + (frame * 1'000'000'000ns / rate) + (frame % 3 * 400us);
        ticks += pacer.ticks_due(now, {rate, true}, speed);
        const double time = ticks - 1 + pacer.blend();
        REQUIRE(std::abs(time - shown - (60 * speed / rate)) < 1e-6);
        shown = time;
    }
    CHECK(std::abs(ticks - (120 * speed)) <= 1);
}

TEST_CASE("a late frame is made up for, and a stall is not") {
    Pacer pacer;
    const Clock::time_point start(10s);
    pacer.ticks_due(start, {});
    CHECK(pacer.ticks_due(start + 50ms, {}) == 3);
    CHECK(pacer.ticks_due(start + 3s, {}) == 1);
}
