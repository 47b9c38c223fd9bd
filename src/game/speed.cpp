#include "pearlwake/game/speed.hpp"

#include <algorithm>
#include <string_view>

#include "pearlwake/game/systems.hpp"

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

int speed_at_large(const Turn& turn, ActorId hunter) {
    const World& world = turn.world;
    const Figures& figures = *turn.figures;
    const Mind& mind = world.minds[hunter];
    const SpeciesInfo& species = info(mind.species);
    const Place& place = turn.arena.place(world.cell(hunter));
    if (species.fixed_speed != nullptr) return turn.rules.*species.fixed_speed;

    int speed = figures.hunter_speed + species.extra_speed + (species.speed_per_wound * world.memories[hunter].wounds);
    if (world.frenzy_stage > 0 && hunter == turn.arena.leader()) speed = figures.frenzy_speed[world.frenzy_stage - 1];
    if (const auto own_speed = turn.arena.habit(hunter).speed) speed = own_speed(turn, hunter, speed);
    if (mind.hiding) speed = figures.hunter_hiding_speed;
    if (place.slow) speed = figures.hunter_tunnel_speed;
    return std::clamp(speed + place.boost, min_speed, max_speed);
}

}  // namespace

int sub_speed(const Turn& turn, ActorId sub) {
    if (!turn.world.hulls[sub].can_move()) return 0;
    const bool is_empowered = turn.world.hiding_left > 0 && !turn.arena.goal().hunters_are_prey;
    const int speed = is_empowered ? turn.figures->sub_crystal_speed : turn.figures->sub_speed;
    return std::min(speed + turn.arena.place(turn.world.cell(sub)).boost, max_speed);
}

int hunter_speed(const Turn& turn, ActorId hunter) {
    const Mind& mind = turn.world.minds[hunter];
    if (mind.stands_still() || sits_still(turn, hunter)) return 0;
    if (mind.state == HunterState::outside) return speed_at_large(turn, hunter);
    return mind.is_homebound() ? turn.rules.drift_speed : turn.rules.hunter_den_speed;
}

const StepsBySpeed& steps_on_tick(Ticks tick) {
    return step_table[static_cast<unsigned>(tick) % speed_cycle];
}

}  // namespace pearlwake
