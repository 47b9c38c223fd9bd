// Who moves when, and how fast.
#include <algorithm>

#include "pearlwake/game/motion.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

int sub_speed(const Turn& turn, ActorId sub) {
    if (!turn.world.hulls[sub].can_move()) return 0;
    const bool is_empowered = turn.world.hiding_left > 0 && !turn.arena.goal().hunters_are_prey;
    const int speed = is_empowered ? turn.figures->sub_crystal_speed : turn.figures->sub_speed;
    return std::min(speed + turn.arena.place(turn.world.cell(sub)).boost, max_speed);
}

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

int hunter_speed(const Turn& turn, ActorId hunter) {
    const Mind& mind = turn.world.minds[hunter];
    if (mind.stands_still()) return 0;
    if (mind.state == HunterState::outside) return speed_at_large(turn, hunter);
    return mind.is_homebound() ? turn.rules.drift_speed : turn.rules.hunter_den_speed;
}

[[gnu::noinline]] void work_out_speeds(Turn& turn) {
    World& world = turn.world;
    world.speeds_are_stale = false;
    for (const ActorId sub : world.subs()) world.speeds[sub] = sub_speed(turn, sub);
    for (const ActorId hunter : world.hunters()) world.speeds[hunter] = hunter_speed(turn, hunter);
}

// True if they were stale.
bool refresh_speeds(Turn& turn) {
    if (!turn.world.speeds_are_stale) return false;
    work_out_speeds(turn);
    return true;
}

// Its next step neither reaches the cell's centre, leaves it, nor leaves the cell. Most are so, and only move it.
bool is_between_choices(const Motion& motion) {
    static constexpr auto by_heading_and_pixel = [] {
        std::array<std::array<bool, pixels_per_cell>, all_directions.size()> table{};
        for (const Direction way : all_directions) {
            for (int pixel = 0; pixel < pixels_per_cell; ++pixel) {
                const int offset = past_centre({{pixel, pixel}, way});
                const bool stays = cell_of(Pixel{pixel, pixel}.moved(way)) == Cell{};
                table[index_of(way)][pixel] = offset != -1 && offset != 0 && stays;
            }
        }
        return table;
    }();
    const unsigned along = is_horizontal(motion.heading) ? motion.at.x : motion.at.y;
    return by_heading_and_pixel[index_of(motion.heading)][along % pixels_per_cell];
}

// These say whether the swimmer has a step left after this pass.
bool move_sub(Turn& turn, ActorId sub, const StepsBySpeed& steps, int pass) {
    int& speed = turn.world.speeds[sub];
    Ticks& stall = turn.world.timers[sub];
    if (pass <= steps[speed] && stall == 0) {
        if (step_sub(turn, sub)) speed = sub_speed(turn, sub);
    } else if (pass == steps[speed]) {
        --stall;
    }
    take_treasure(turn, sub);
    return pass < steps[speed];
}

bool move_hunter(Turn& turn, ActorId hunter, const StepsBySpeed& steps, int pass) {
    World& world = turn.world;
    int& speed = world.speeds[hunter];
    const int last_pass = steps[speed];
    if (pass > last_pass) return false;
    if (world.minds[hunter].state == HunterState::outside && is_between_choices(world.motion[hunter])) {
        slide(world.motion[hunter]);
        return pass < last_pass;
    }
    if (step_hunter(turn, hunter)) speed = hunter_speed(turn, hunter);
    return refresh_speeds(turn) || pass < steps[speed];
}

// Everyone takes a first step, then those who are fast enough a second, and so on. Whatever happens on the way, such
// as a crystal being taken, may give someone a further step.
void move_by_pixels(Turn& turn) {
    World& world = turn.world;
    const StepsBySpeed& steps = steps_on_tick(world.play_tick);
    refresh_speeds(turn);
    bool has_more = true;
    for (int pass = 1; has_more; ++pass) {
        has_more = false;
        for (const ActorId sub : world.subs()) has_more |= move_sub(turn, sub, steps, pass);
        if (world.pearls_left == 0) return;
        has_more |= refresh_speeds(turn);
        ActorId hunter = 0;
        if (world.hunter_count >= 4) {
            // Written out, so that the processor learns each one's rhythm apart from the others'.
#pragma GCC unroll 4
            for (; hunter < 4; ++hunter) has_more |= move_hunter(turn, hunter, steps, pass);
        }
        for (; hunter < world.hunter_count; ++hunter) has_more |= move_hunter(turn, hunter, steps, pass);
    }
}

[[gnu::noinline]] void move_by_cells(Turn& turn) {
    World& world = turn.world;
    if ((world.play_tick + 1) % turn.rules.step_time != 0) return;
    for (const ActorId sub : world.subs()) {
        if (world.hulls[sub].can_move()) hop_sub(turn, sub);
        take_treasure(turn, sub);
    }
    if (world.pearls_left == 0) return;
    for (const ActorId hunter : world.hunters()) hop_hunter(turn, hunter);
}

}  // namespace

bool read_helms(Turn& turn) {
    World& world = turn.world;
    bool has_presses = false;
    for (int player = 0; player < world.seats.players; ++player) {
        const Input input = player < std::ssize(turn.inputs) ? turn.inputs[player] : Input{};
        Helm& helm = world.helms[world.steered[player]];
        if (input.direction != helm.held && input.direction != Direction::none) helm.tapped = input.direction;
        helm.held = input.direction;
        helm.action_is_new = input.fire && !helm.action;
        helm.action = input.fire;
        has_presses |= input.fire || input.escape;
    }
    return has_presses;
}

int speed_of(const Turn& turn, ActorId swimmer) {
    return swimmer < first_sub ? hunter_speed(turn, swimmer) : sub_speed(turn, swimmer);
}

void move_swimmers(Turn& turn) {
    if (turn.rules.step_time > 0) {
        move_by_cells(turn);
    } else {
        move_by_pixels(turn);
    }
}

}  // namespace pearlwake
