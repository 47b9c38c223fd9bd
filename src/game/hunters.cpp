// How hunters move outside the den: along centre lines, planning one cell ahead.
#include <algorithm>

#include "pearlwake/game/motion.hpp"
#include "pearlwake/game/pearls.hpp"
#include "pearlwake/game/steering.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

bool walks_the_maze(const Mind& mind) {
    return mind.state == HunterState::outside || mind.state == HunterState::drifting;
}

void plan_ahead(Turn& turn, ActorId hunter) {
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

// Where hunters are prey, they take the pearls.
void graze(Turn& turn, ActorId hunter) {
    World& world = turn.world;
    const Cell cell = world.cell(hunter);
    const Tile tile = turn.arena.place(cell).tile;
    if (!is_pearl_or_crystal(tile) || !world.items.has(cell)) return;
    remove_pearl(world, turn.arena, cell);
    turn.report(Event::hunter_took_pearl, hunter, world.pearls_left);
    if (tile == Tile::crystal) embolden_hunters(turn, hunter);
}

// Its player takes the place of its habit, but not of its way home.
bool is_piloted(const World& world, ActorId hunter) {
    return world.pilots[hunter].is_player() && world.minds[hunter].state == HunterState::outside;
}

// It goes the way that is held if it can, and else follows the corridor.
Direction piloted_way(const Turn& turn, ActorId hunter) {
    const Ways exits = hunter_exits(turn.world, turn.arena, hunter, turn.world.cell(hunter));
    const Direction heading = turn.world.motion[hunter].heading;
    const Helm helm = turn.world.helms[hunter];
    for (const Direction way : {helm.held, helm.tapped, heading}) {
        if (exits.has(way)) return way;
    }
    return exits.onward(heading).first();
}

[[gnu::noinline]] void steer_at_centre(Turn& turn, ActorId hunter) {
    Mind& mind = turn.world.minds[hunter];
    if (mind.state == HunterState::outside && turn.arena.goal().hunters_are_prey) graze(turn, hunter);
    if (is_piloted(turn.world, hunter)) {
        mind.planned = piloted_way(turn, hunter);
        mind.must_reverse = false;
        if (mind.planned == turn.world.helms[hunter].tapped) turn.world.helms[hunter].tapped = Direction::none;
    } else if (const auto at_centre = turn.arena.habit(hunter).at_centre; at_centre != nullptr) {
        if (mind.state == HunterState::outside && at_centre(turn, hunter)) return;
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

// True if its speed may have changed.
bool walk(Turn& turn, ActorId hunter) {
    Motion& motion = turn.world.motion[hunter];
    Mind& mind = turn.world.minds[hunter];
    const bool sets_out = mind.planned == Direction::none && past_centre(motion) == 0;
    if (sets_out) {
        take_exit(turn, hunter, Direction::none);
        if (mind.planned == Direction::none) return true;
    }
    const Direction heading = motion.heading;
    const Mood mood = mind.mood;
    const bool has_entered = advance(motion, turn.arena);
    const bool teleported = has_entered && take_portal(motion, turn.world, turn.arena);
    if (mind.state == HunterState::drifting && close_in_on_home(turn, hunter)) return true;

    const int offset = past_centre(motion);
    if (teleported) {
        if (is_piloted(turn.world, hunter)) mind.planned = piloted_way(turn, hunter);
        take_exit(turn, hunter, heading);
    } else if (offset == 0) {
        steer_at_centre(turn, hunter);
    } else if (offset == 1) {
        plan_ahead(turn, hunter);
    }
    const bool has_own_speed = turn.arena.habit(hunter).speed != nullptr;
    return sets_out || has_entered || mind.mood != mood || (has_own_speed && motion.heading != heading);
}

}  // namespace

// In the maze a hunter steers on reaching a cell's centre, and plans on leaving it, unless the way lies straight on.
// A seam ends its glide too, and so does any cell's edge while it looks for its home.
int hunter_glide(const Turn& turn, ActorId hunter) {
    const Mind& mind = turn.world.minds[hunter];
    if (!walks_the_maze(mind)) return glide_in_den(turn, hunter);
    const Motion& motion = turn.world.motion[hunter];
    const bool drifts = mind.state == HunterState::drifting;
    if (drifts && in_same_cell(motion.at, turn.arena.home(hunter))) return 0;

    const Place& place = turn.arena.place(cell_of(motion.at));
    const int offset = past_centre(motion);
    if (offset < 0) return -offset - 1;
    if (offset == 0) {
        const bool has_choice = !place.straights.has(motion.heading) || drifts || info(mind.species).crosses_rock;
        if (has_choice || mind.planned != motion.heading) return 0;
    }
    return drifts || place.seams.has(motion.heading) ? steps_within_cell(motion) : pixels_per_cell - offset - 1;
}

bool step_hunter(Turn& turn, ActorId hunter) {
    const HunterState state = turn.world.minds[hunter].state;
    if (walks_the_maze(turn.world.minds[hunter])) return walk(turn, hunter);
    step_in_den(turn, hunter);
    return turn.world.minds[hunter].state != state;
}

// The scripted moves, and the way home, are still made by pixel: a cell's worth at a time.
void hop_hunter(Turn& turn, ActorId hunter) {
    Motion& motion = turn.world.motion[hunter];
    Mind& mind = turn.world.minds[hunter];
    if (mind.stands_still()) return;
    if (mind.state != HunterState::outside) {
        for (int pixel = 0; pixel < pixels_per_cell && mind.state != HunterState::outside; ++pixel) {
            step_hunter(turn, hunter);
        }
        return;
    }
    motion.at = centre_of(cell_of(motion.at));
    mind.planned = Direction::none;
    steer_at_centre(turn, hunter);
    if (mind.planned == Direction::none || mind.stands_still()) return;
    hop(motion, turn.arena, mind.planned);
    take_portal(motion, turn.world, turn.arena);
    mind.planned = Direction::none;
}

[[gnu::noinline]] void drift_home(Turn& turn) {
    for (int pass = steps_on_tick(turn.world.now)[turn.rules.drift_speed]; pass > 0; --pass) {
        for (const ActorId hunter : turn.world.hunters()) {
            if (turn.world.minds[hunter].is_homebound()) step_hunter(turn, hunter);
        }
    }
}

// From a place beside a cell's centre, such as a wide curtain's doorstep, a hunter first makes for that centre.
[[gnu::noinline]] void set_off(Turn& turn, ActorId hunter) {
    Motion& motion = turn.world.motion[hunter];
    Mind& mind = turn.world.minds[hunter];
    mind.state = HunterState::outside;
    turn.world.notes_are_stale = true;
    turn.world.timers[hunter] = 0;
    mind.planned = sideways_first(motion.at, centre_of(cell_of(motion.at)));
    if (mind.planned != Direction::none) motion.heading = mind.planned;
}

void replan_hunters(Turn& turn) {
    for (const ActorId hunter : turn.world.hunters()) {
        if (walks_the_maze(turn.world.minds[hunter]) && past_centre(turn.world.motion[hunter]) != 0)
            plan_ahead(turn, hunter);
    }
}

}  // namespace pearlwake
