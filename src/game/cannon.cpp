// The cannon: firing, the flight of shots, and cannons that come back.
#include "pearlwake/game/motion.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

constexpr int shot_pixels_per_tick = 4;
constexpr Ticks shot_life = 2 * ticks_per_second;
constexpr Ticks reload_time = 20;

void fire_shot(Turn& turn) {
    World& world = turn.world;
    auto* const slot = std::ranges::find(world.shots, 0, &Shot::ticks_left);
    if (world.ammo == 0 || world.reload > 0 || slot == world.shots.end()) return;
    *slot = {{centre_of(world.cell(sub_id)), world.sub().heading}, shot_life};
    --world.ammo;
    world.reload = reload_time;
    turn.events.add(Event::shot_fired);
}

bool hit_hunter(Turn& turn, Cell cell) {
    World& world = turn.world;
    for (ActorId hunter = 0; hunter < world.hunter_count; ++hunter) {
        if (world.minds[hunter].state != HunterState::outside || world.cell(hunter) != cell) continue;
        turn.events.add(Event::hunter_shot);
        add_shown_score(turn, turn.rules.shot_points, world.motion[hunter].at);
        send_off(turn, hunter);
        return true;
    }
    return false;
}

// False once it has hit a hunter or a wall. It is tested before and after moving, so no hunter slips past.
bool fly(Turn& turn, Motion& motion) {
    for (int pixel = 0; pixel < shot_pixels_per_tick; ++pixel) {
        if (hit_hunter(turn, cell_of(motion.at))) return false;
        if (past_centre(motion) == 0 && !turn.arena.exits(turn.world, cell_of(motion.at)).has(motion.heading))
            return false;
        if (advance(motion, turn.arena)) take_portal(motion, turn.world, turn.arena);
    }
    return !hit_hunter(turn, cell_of(motion.at));
}

void return_cannons(Turn& turn) {
    World& world = turn.world;
    world.unarmed_ticks = world.ammo == 0 ? world.unarmed_ticks + 1 : 0;
    if (turn.rules.cannon_return_time == 0 || world.unarmed_ticks != turn.rules.cannon_return_time) return;
    for (const Cell cell : turn.arena.cannons()) world.items.add(cell);
}

}  // namespace

void run_cannon(Turn& turn, bool fire) {
    if (turn.world.reload > 0) --turn.world.reload;
    if (fire) fire_shot(turn);
    for (Shot& shot : turn.world.shots) {
        if (shot.ticks_left > 0) shot.ticks_left = fly(turn, shot.motion) ? shot.ticks_left - 1 : 0;
    }
    return_cannons(turn);
}

}  // namespace pearlwake
