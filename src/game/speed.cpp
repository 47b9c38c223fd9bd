#include "pearlwake/game/speed.hpp"

#include <string_view>

namespace pearlwake {
namespace {

// The speeds of `classic` have set patterns, which repeat within 16 ticks.
struct StepPattern {
    int speed;
    std::string_view digits;
};

constexpr std::array<StepPattern, 12> set_patterns{{
    {40, "0101010101010101"},
    {45, "0110101011010101"},
    {50, "0110110101101101"},
    {55, "0110110110110111"},
    {60, "0111011101110111"},
    {75, "0111111111111111"},
    {80, "1111111111111111"},
    {85, "1111111121111111"},
    {90, "1111211111112111"},
    {95, "1111211112111121"},
    {100, "1121112111211121"},
    {105, "1121121121121121"},
}};

// Any other speed spreads its steps evenly.
constexpr auto step_table = [] {
    std::array<StepsBySpeed, speed_cycle> table{};
    for (int tick = 0; tick < speed_cycle; ++tick) {
        std::uint8_t* steps = table[tick].data();
        for (int speed = 0; speed <= max_speed; ++speed) {
            steps[speed] = static_cast<std::uint8_t>(((tick + 1) * speed / speed_cycle) - (tick * speed / speed_cycle));
        }
        for (const auto& [speed, digits] : set_patterns) steps[speed] = digits[tick % digits.size()] - '0';
    }
    return table;
}();

}  // namespace

const StepsBySpeed& steps_on_tick(Ticks tick) {
    return step_table[static_cast<unsigned>(tick) % speed_cycle];
}

}  // namespace pearlwake
