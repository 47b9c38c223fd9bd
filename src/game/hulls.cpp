// What befalls a sub among other subs: a bubble, a rescue, a rival's flash.
#include <algorithm>

#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

constexpr Ticks grace_time = 90;

void set_hull(World& world, ActorId sub, HullState state, Ticks length) {
    world.hulls[sub].state = state;
    world.hulls[sub].ticks_left = length;
    world.notes_are_stale = true;
}

void set_free(Turn& turn, ActorId sub, ActorId rescuer) {
    set_hull(turn.world, sub, HullState::spared, grace_time);
    turn.world.trails[sub].begin_at(turn.world.motion[sub].at);
    turn.report(Event::sub_freed, sub, rescuer);
}

ActorId friend_touching(const World& world, ActorId sub) {
    for (const ActorId other : world.subs()) {
        const bool is_near =
            squared_distance(world.motion[sub].at, world.motion[other].at) <= pixels_per_cell * pixels_per_cell;
        if (is_near && world.hulls[other].state != HullState::bubbled) return other;
    }
    return nobody;
}

[[gnu::noinline]] void run_bubble(Turn& turn, ActorId sub) {
    World& world = turn.world;
    const Hull& hull = world.hulls[sub];
    if (world.seats.rules().is_race) {
        if (hull.ticks_left > 0) return;
        world.motion[sub] = {turn.arena.start_of(sub)};
        set_free(turn, sub, nobody);
    } else if (const ActorId rescuer = friend_touching(world, sub); rescuer != nobody) {
        set_free(turn, sub, rescuer);
    } else if (hull.ticks_left == 0 && world.phase == Phase::playing) {
        lose_life(turn, sub, hull.captor);
    }
}

}  // namespace

void catch_sub(Turn& turn, ActorId sub, ActorId hunter) {
    World& world = turn.world;
    const bool is_race = world.seats.rules().is_race;
    const bool has_friend = std::ranges::any_of(
        world.subs(), [&](ActorId other) { return other != sub && world.hulls[other].state != HullState::bubbled; });
    if (!is_race && !has_friend) return lose_life(turn, sub, hunter);
    set_hull(world, sub, HullState::bubbled, is_race ? turn.rules.rival_wait : turn.rules.rescue_time);
    world.hulls[sub].captor = hunter;
    world.wakes[sub] = {};
    turn.report(Event::sub_bubbled, sub, hunter);
}

void dazzle_sub(Turn& turn, ActorId sub) {
    if (turn.world.hulls[sub].state != HullState::sound) return;
    set_hull(turn.world, sub, HullState::dazzled, std::max(turn.rules.flash_time / 2, 1));
    turn.report(Event::dazzled, sub);
}

void run_hulls(Turn& turn) {
    World& world = turn.world;
    if (world.sub_count == 1) return;
    for (const ActorId sub : world.subs()) {
        Hull& hull = world.hulls[sub];
        if (hull.state == HullState::sound) continue;
        hull.ticks_left = std::max(hull.ticks_left - 1, 0);
        if (hull.state == HullState::bubbled) {
            run_bubble(turn, sub);
        } else if (hull.ticks_left == 0) {
            set_hull(world, sub, HullState::sound, 0);
        }
    }
}

}  // namespace pearlwake
