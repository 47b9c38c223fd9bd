// How hunters move outside the den: along centre lines, planning one cell ahead.
#include "pearlwake/game/motion.hpp"
#include "pearlwake/game/steering.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

// Queenie starts slower than her hunters, and every wound spurs her on.
constexpr int boss_handicap = 10;
constexpr int boss_speed_per_wound = 5;

bool is_homebound(const Mind& mind) {
    return mind.state == HunterState::drifting || mind.state == HunterState::entering;
}

bool walks_the_maze(const Mind& mind) {
    return mind.state == HunterState::outside || mind.state == HunterState::drifting;
}

bool stands_still(const Mind& mind) {
    return mind.mood == Mood::winding_up || mind.mood == Mood::dazed || mind.state == HunterState::gone;
}

int speed_at_large(const Turn& turn, ActorId hunter, int usual_speed) {
    const World& world = turn.world;
    const Figures& figures = *turn.figures;
    if (turn.arena.place(world.cell(hunter)).slow) return figures.hunter_tunnel_speed;
    if (world.minds[hunter].hiding) return figures.hunter_hiding_speed;
    if (world.frenzy_stage > 0 && hunter == turn.arena.bosun()) return figures.frenzy_speed[world.frenzy_stage - 1];
    return usual_speed;
}

int speed_of(const Turn& turn, ActorId hunter) {
    const Mind& mind = turn.world.minds[hunter];
    if (stands_still(mind)) return 0;
    if (is_homebound(mind)) return turn.rules.drift_speed;
    if (mind.state != HunterState::outside) return turn.rules.hunter_den_speed;
    if (mind.kind == HunterKind::misty) return turn.rules.misty_speed;
    int speed = mind.mood == Mood::charging ? turn.rules.toro_charge_speed : turn.figures->hunter_speed;
    if (mind.kind == HunterKind::queenie) {
        speed = std::clamp(speed - boss_handicap + (boss_speed_per_wound * mind.wounds), 5, max_speed);
    }
    return speed_at_large(turn, hunter, speed);
}

// Five of a hunter's eight steps through a cell only move it: they do not leave the centre, reach it, or leave the
// cell.
bool next_step_is_plain(const Motion& motion) {
    // Bit n is for pixel n of the cell.
    static constexpr std::array<unsigned, 4> plain_pixels{0b11001110, 0b11100110, 0b01100111, 0b01110011};
    const int along = is_horizontal(motion.heading) ? motion.at.x : motion.at.y;
    return (plain_pixels[index_of(motion.heading)] >> (along & 7) & 1U) != 0;
}

[[gnu::noinline]] void plan_ahead(Turn& turn, ActorId hunter) {
    const Motion& motion = turn.world.motion[hunter];
    const Cell here = cell_of(motion.at);
    const Cell next = past_centre(motion) < 0 ? here : turn.arena.next_cell(turn.world, here, motion.heading);
    turn.world.minds[hunter].planned = choose_exit(turn.world, turn.arena, hunter, next, motion.heading);
}

// On a cell's centre. A plan that does not fit the cell, as at the start or beyond a portal, is made again.
[[gnu::noinline]] void take_exit(Turn& turn, ActorId hunter, Direction arrived_on) {
    World& world = turn.world;
    Mind& mind = world.minds[hunter];
    const Cell cell = world.cell(hunter);
    if (!hunter_exits(world, turn.arena, hunter, cell).has(mind.planned)) {
        mind.planned = choose_exit(world, turn.arena, hunter, cell, arrived_on);
    }
    if (mind.planned != Direction::none) {
        world.motion[hunter].heading = mind.planned;
    } else if (mind.state == HunterState::drifting || cell != cell_of(turn.arena.home(hunter))) {
        put_home(turn, hunter);  // a gate or a portal has cut it off
    }
}

void steer_at_centre(Turn& turn, ActorId hunter) {
    Mind& mind = turn.world.minds[hunter];
    if (mind.state == HunterState::outside) {
        const Cell cell = turn.world.cell(hunter);
        if (mind.kind == HunterKind::sprout || turn.arena.goal() == Goal::hunters) graze(turn, hunter, cell);
        if (mind.kind == HunterKind::toro && steer_toro(turn, hunter, cell)) return;
    }
    const Direction heading = turn.world.motion[hunter].heading;
    if (mind.must_reverse) {
        mind.must_reverse = false;
        mind.planned = opposite(heading);
    }
    take_exit(turn, hunter, heading);
}

// In the cell of its home, it keeps to the centre lines as far as the very pixel.
[[gnu::noinline]] bool close_in_on_home(Turn& turn, ActorId hunter) {
    Motion& motion = turn.world.motion[hunter];
    const Pixel home = turn.arena.home(hunter);
    if (cell_of(motion.at) != cell_of(home)) return false;
    if (motion.at == home) {
        arrive_home(turn, hunter);
        return true;
    }
    const bool home_is_on_row = home.y == centre_of(cell_of(home)).y;
    motion.heading = home_is_on_row ? sideways_last(motion.at, home) : sideways_first(motion.at, home);
    turn.world.minds[hunter].planned = motion.heading;
    return true;
}

[[gnu::noinline]] void walk(Turn& turn, ActorId hunter) {
    Motion& motion = turn.world.motion[hunter];
    Mind& mind = turn.world.minds[hunter];
    if (mind.planned == Direction::none && past_centre(motion) == 0) {
        take_exit(turn, hunter, Direction::none);
        if (mind.planned == Direction::none) return;
    }
    const Direction heading = motion.heading;
    const bool teleported = advance(motion, turn.arena) && take_portal(motion, turn.world, turn.arena);
    if (mind.state == HunterState::drifting && close_in_on_home(turn, hunter)) return;
    const int offset = past_centre(motion);
    if (teleported) {
        take_exit(turn, hunter, heading);
    } else if (offset == 0) {
        steer_at_centre(turn, hunter);
    } else if (offset == 1) {
        plan_ahead(turn, hunter);
    }
}

void step_hunter(Turn& turn, ActorId hunter) {
    if (walks_the_maze(turn.world.minds[hunter])) {
        walk(turn, hunter);
    } else {
        step_in_den(turn, hunter);
    }
}

void hop_hunter(Turn& turn, ActorId hunter) {
    Motion& motion = turn.world.motion[hunter];
    Mind& mind = turn.world.minds[hunter];
    motion.at = centre_of(cell_of(motion.at));
    mind.planned = Direction::none;
    steer_at_centre(turn, hunter);
    if (mind.planned == Direction::none || stands_still(mind)) return;
    hop(motion, turn.arena, mind.planned);
    take_portal(motion, turn.world, turn.arena);
    mind.planned = Direction::none;
}

}  // namespace

bool move_hunters(Turn& turn, const StepsBySpeed& steps, int pass) {
    bool any_homebound = false;
    for_each_hunter(turn.world, [&](ActorId hunter) {
        const Mind& mind = turn.world.minds[hunter];
        if (mind.state != HunterState::outside || mind.kind > HunterKind::cinque) {
            any_homebound |= is_homebound(mind);
            if (steps[speed_of(turn, hunter)] >= pass) step_hunter(turn, hunter);
        } else if (steps[speed_at_large(turn, hunter, turn.figures->hunter_speed)] >= pass) {
            Motion& motion = turn.world.motion[hunter];
            if (next_step_is_plain(motion)) {
                slide(motion);
            } else {
                walk(turn, hunter);
            }
        }
    });
    return any_homebound;
}

void drift_home(Turn& turn) {
    for (int pass = steps_on_tick(turn.world.now)[turn.rules.drift_speed]; pass > 0; --pass) {
        for (ActorId hunter = 0; hunter < turn.world.hunter_count; ++hunter) {
            if (is_homebound(turn.world.minds[hunter])) step_hunter(turn, hunter);
        }
    }
}

// The scripted moves, and the way home, are still made by pixel: a cell's worth at a time.
void hop_hunters(Turn& turn) {
    for (ActorId hunter = 0; hunter < turn.world.hunter_count; ++hunter) {
        const Mind& mind = turn.world.minds[hunter];
        if (stands_still(mind)) continue;
        if (mind.state == HunterState::outside) {
            hop_hunter(turn, hunter);
            continue;
        }
        for (int pixel = 0; pixel < pixels_per_cell && mind.state != HunterState::outside; ++pixel)
            step_hunter(turn, hunter);
    }
}

// From a place beside a cell's centre, such as the arcade's doorstep, a hunter first makes for that centre.
void set_off(Turn& turn, ActorId hunter) {
    Motion& motion = turn.world.motion[hunter];
    Mind& mind = turn.world.minds[hunter];
    mind.state = HunterState::outside;
    mind.timer = 0;
    mind.planned = sideways_first(motion.at, centre_of(cell_of(motion.at)));
    if (mind.planned != Direction::none) motion.heading = mind.planned;
}

void replan_hunters(Turn& turn) {
    for (ActorId hunter = 0; hunter < turn.world.hunter_count; ++hunter) {
        if (walks_the_maze(turn.world.minds[hunter]) && past_centre(turn.world.motion[hunter]) != 0)
            plan_ahead(turn, hunter);
    }
}

}  // namespace pearlwake
