// The bubble cannon: firing, the flight of shots, and cannons that come back.
#include <algorithm>

#include "pearlwake/game/motion.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

constexpr int shot_pixels_per_tick = 4;
constexpr Ticks shot_life = 2 * ticks_per_second;
constexpr Ticks reload_time = 20;

[[gnu::noinline]] void fire_shot(Turn& turn, ActorId sub) {
    World& world = turn.world;
    const ActorIds shots = World::shots();
    const auto shot = std::ranges::find_if(shots, [&](ActorId slot) { return !world.is_present(slot); });
    if (world.ammo[sub] == 0 || world.reload[sub] > 0 || shot == shots.end()) return;
    world.motion[*shot] = {centre_of(world.cell(sub)), world.motion[sub].heading};
    world.timers[*shot] = shot_life;
    world.gunners[*shot] = sub;
    --world.ammo[sub];
    world.reload[sub] = reload_time;
    turn.report(Event::shot_fired, sub);
}

bool hit_hunter(Turn& turn, ActorId shot) {
    World& world = turn.world;
    for (const ActorId hunter : world.hunters()) {
        if (world.minds[hunter].state != HunterState::outside || world.cell(hunter) != world.cell(shot)) continue;
        const bool is_spare = world.hits_scored++ >= std::ssize(turn.arena.cannons()) * turn.rules.cannon_shots;
        const int points = is_spare && turn.rules.points_run_out ? 0 : turn.rules.shot_points;
        award(turn, world.gunners[shot], points, Event::hunter_shot, hunter, world.motion[hunter].at);
        send_off(turn, hunter);
        return true;
    }
    return false;
}

// False once it has hit a hunter or a wall. It is tested before and after moving, so no hunter slips past.
[[gnu::noinline]] bool fly(Turn& turn, ActorId shot) {
    Motion& motion = turn.world.motion[shot];
    for (int pixel = 0; pixel < shot_pixels_per_tick; ++pixel) {
        if (hit_hunter(turn, shot)) return false;
        const bool is_open = turn.arena.exits(turn.world, cell_of(motion.at)).has(motion.heading);
        if (past_centre(motion) == 0 && !is_open) return false;
        if (advance(motion, turn.arena)) take_portal(motion, turn.world, turn.arena);
    }
    return !hit_hunter(turn, shot);
}

void return_cannons(Turn& turn, bool is_armed) {
    World& world = turn.world;
    world.unarmed_ticks = is_armed ? 0 : world.unarmed_ticks + 1;
    if (turn.rules.cannon_return_time == 0 || world.unarmed_ticks != turn.rules.cannon_return_time) return;
    for (const Cell cell : turn.arena.cannons()) world.items.add(cell);
    world.notes_are_stale = true;
}

}  // namespace

void run_cannons(Turn& turn) {
    World& world = turn.world;
    if (turn.arena.cannons().empty()) return;
    bool is_armed = false;
    for (const ActorId sub : world.subs()) {
        if (world.reload[sub] > 0) --world.reload[sub];
        if (world.helms[sub].action && world.hulls[sub].can_move()) fire_shot(turn, sub);
        is_armed |= world.ammo[sub] > 0;
    }
#pragma GCC unroll 4
    for (ActorId shot = first_shot; shot < first_shot + max_shots; ++shot) {
        if (!world.is_present(shot)) continue;
        world.timers[shot] = fly(turn, shot) ? world.timers[shot] - 1 : 0;
        if (!world.is_present(shot)) turn.report(Event::shot_ended, shot);
    }
    return_cannons(turn, is_armed);
}

}  // namespace pearlwake
