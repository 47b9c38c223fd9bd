// How ghosts move outside the house: along centre lines, planning one cell ahead.
#include "pacman/game/motion.hpp"
#include "pacman/game/steering.hpp"
#include "pacman/game/systems.hpp"

namespace pacman {
namespace {

// Queenie starts slower than her ghosts, and every wound spurs her on.
constexpr int boss_handicap = 10;
constexpr int boss_speed_per_wound = 5;

bool is_homebound(const Mind& mind) {
    return mind.state == GhostState::eyes || mind.state == GhostState::entering;
}

bool walks_the_maze(const Mind& mind) {
    return mind.state == GhostState::outside || mind.state == GhostState::eyes;
}

bool stands_still(const Mind& mind) {
    return mind.mood == Mood::winding_up || mind.mood == Mood::dazed || mind.state == GhostState::gone;
}

int speed_at_large(const Turn& turn, ActorId ghost, int usual_speed) {
    const World& world = turn.world;
    const Figures& figures = *turn.figures;
    if (turn.arena.place(world.cell(ghost)).slow) return figures.ghost_tunnel_speed;
    if (world.minds[ghost].frightened) return figures.ghost_fright_speed;
    if (world.elroy_stage > 0 && ghost == turn.arena.blinky()) return figures.elroy_speed[world.elroy_stage - 1];
    return usual_speed;
}

int speed_of(const Turn& turn, ActorId ghost) {
    const Mind& mind = turn.world.minds[ghost];
    if (stands_still(mind)) return 0;
    if (is_homebound(mind)) return turn.rules.eyes_speed;
    if (mind.state != GhostState::outside) return turn.rules.ghost_house_speed;
    if (mind.kind == GhostKind::misty) return turn.rules.misty_speed;
    int speed = mind.mood == Mood::charging ? turn.rules.toro_charge_speed : turn.figures->ghost_speed;
    if (mind.kind == GhostKind::queenie) {
        speed = std::clamp(speed - boss_handicap + (boss_speed_per_wound * mind.wounds), 5, max_speed);
    }
    return speed_at_large(turn, ghost, speed);
}

// Five of a ghost's eight steps through a cell only move it: they do not leave the centre, reach it, or leave the cell.
bool next_step_is_plain(const Motion& motion) {
    // Bit n is for pixel n of the cell.
    static constexpr std::array<unsigned, 4> plain_pixels{0b11001110, 0b11100110, 0b01100111, 0b01110011};
    const int along = is_horizontal(motion.heading) ? motion.at.x : motion.at.y;
    return (plain_pixels[index_of(motion.heading)] >> (along & 7) & 1U) != 0;
}

[[gnu::noinline]] void plan_ahead(Turn& turn, ActorId ghost) {
    const Motion& motion = turn.world.motion[ghost];
    const Cell here = cell_of(motion.at);
    const Cell next = past_centre(motion) < 0 ? here : turn.arena.next_cell(turn.world, here, motion.heading);
    turn.world.minds[ghost].planned = choose_exit(turn.world, turn.arena, ghost, next, motion.heading);
}

// On a cell's centre. A plan that does not fit the cell, as at the start or beyond a portal, is made again.
[[gnu::noinline]] void take_exit(Turn& turn, ActorId ghost, Direction arrived_on) {
    World& world = turn.world;
    Mind& mind = world.minds[ghost];
    const Cell cell = world.cell(ghost);
    if (!ghost_exits(world, turn.arena, ghost, cell).has(mind.planned)) {
        mind.planned = choose_exit(world, turn.arena, ghost, cell, arrived_on);
    }
    if (mind.planned != Direction::none) {
        world.motion[ghost].heading = mind.planned;
    } else if (mind.state == GhostState::eyes || cell != cell_of(turn.arena.home(ghost))) {
        put_home(turn, ghost);  // a gate or a portal has cut it off
    }
}

void steer_at_centre(Turn& turn, ActorId ghost) {
    Mind& mind = turn.world.minds[ghost];
    if (mind.state == GhostState::outside) {
        const Cell cell = turn.world.cell(ghost);
        if (mind.kind == GhostKind::sprout || turn.arena.goal() == Goal::ghosts) graze(turn, ghost, cell);
        if (mind.kind == GhostKind::toro && steer_toro(turn, ghost, cell)) return;
    }
    const Direction heading = turn.world.motion[ghost].heading;
    if (mind.must_reverse) {
        mind.must_reverse = false;
        mind.planned = opposite(heading);
    }
    take_exit(turn, ghost, heading);
}

// In the cell of its home, it keeps to the centre lines as far as the very pixel.
[[gnu::noinline]] bool close_in_on_home(Turn& turn, ActorId ghost) {
    Motion& motion = turn.world.motion[ghost];
    const Pixel home = turn.arena.home(ghost);
    if (cell_of(motion.at) != cell_of(home)) return false;
    if (motion.at == home) {
        arrive_home(turn, ghost);
        return true;
    }
    const bool home_is_on_row = home.y == centre_of(cell_of(home)).y;
    motion.heading = home_is_on_row ? sideways_last(motion.at, home) : sideways_first(motion.at, home);
    turn.world.minds[ghost].planned = motion.heading;
    return true;
}

[[gnu::noinline]] void walk(Turn& turn, ActorId ghost) {
    Motion& motion = turn.world.motion[ghost];
    Mind& mind = turn.world.minds[ghost];
    if (mind.planned == Direction::none && past_centre(motion) == 0) {
        take_exit(turn, ghost, Direction::none);
        if (mind.planned == Direction::none) return;
    }
    const Direction heading = motion.heading;
    const bool teleported = advance(motion, turn.arena) && take_portal(motion, turn.world, turn.arena);
    if (mind.state == GhostState::eyes && close_in_on_home(turn, ghost)) return;
    const int offset = past_centre(motion);
    if (teleported) {
        take_exit(turn, ghost, heading);
    } else if (offset == 0) {
        steer_at_centre(turn, ghost);
    } else if (offset == 1) {
        plan_ahead(turn, ghost);
    }
}

void step_ghost(Turn& turn, ActorId ghost) {
    if (walks_the_maze(turn.world.minds[ghost])) {
        walk(turn, ghost);
    } else {
        step_in_house(turn, ghost);
    }
}

void hop_ghost(Turn& turn, ActorId ghost) {
    Motion& motion = turn.world.motion[ghost];
    Mind& mind = turn.world.minds[ghost];
    motion.at = centre_of(cell_of(motion.at));
    mind.planned = Direction::none;
    steer_at_centre(turn, ghost);
    if (mind.planned == Direction::none || stands_still(mind)) return;
    hop(motion, turn.arena, mind.planned);
    take_portal(motion, turn.world, turn.arena);
    mind.planned = Direction::none;
}

}  // namespace

bool move_ghosts(Turn& turn, const StepsBySpeed& steps, int pass) {
    bool any_homebound = false;
    for_each_ghost(turn.world, [&](ActorId ghost) {
        const Mind& mind = turn.world.minds[ghost];
        if (mind.state != GhostState::outside || mind.kind > GhostKind::clyde) {
            any_homebound |= is_homebound(mind);
            if (steps[speed_of(turn, ghost)] >= pass) step_ghost(turn, ghost);
        } else if (steps[speed_at_large(turn, ghost, turn.figures->ghost_speed)] >= pass) {
            Motion& motion = turn.world.motion[ghost];
            if (next_step_is_plain(motion)) {
                slide(motion);
            } else {
                walk(turn, ghost);
            }
        }
    });
    return any_homebound;
}

void move_eyes(Turn& turn) {
    for (int pass = steps_on_tick(turn.world.now)[turn.rules.eyes_speed]; pass > 0; --pass) {
        for (ActorId ghost = 0; ghost < turn.world.ghost_count; ++ghost) {
            if (is_homebound(turn.world.minds[ghost])) step_ghost(turn, ghost);
        }
    }
}

// The scripted moves, and the way home, are still made by pixel: a cell's worth at a time.
void hop_ghosts(Turn& turn) {
    for (ActorId ghost = 0; ghost < turn.world.ghost_count; ++ghost) {
        const Mind& mind = turn.world.minds[ghost];
        if (stands_still(mind)) continue;
        if (mind.state == GhostState::outside) {
            hop_ghost(turn, ghost);
            continue;
        }
        for (int pixel = 0; pixel < pixels_per_cell && mind.state != GhostState::outside; ++pixel)
            step_ghost(turn, ghost);
    }
}

// From a place beside a cell's centre, such as the arcade's doorstep, a ghost first makes for that centre.
void set_off(Turn& turn, ActorId ghost) {
    Motion& motion = turn.world.motion[ghost];
    Mind& mind = turn.world.minds[ghost];
    mind.state = GhostState::outside;
    mind.timer = 0;
    mind.planned = sideways_first(motion.at, centre_of(cell_of(motion.at)));
    if (mind.planned != Direction::none) motion.heading = mind.planned;
}

void replan_ghosts(Turn& turn) {
    for (ActorId ghost = 0; ghost < turn.world.ghost_count; ++ghost) {
        if (walks_the_maze(turn.world.minds[ghost]) && past_centre(turn.world.motion[ghost]) != 0)
            plan_ahead(turn, ghost);
    }
}

}  // namespace pacman
