// The den: who waits, who is let out when, and the scripted moves in and out.
#include <algorithm>
#include <utility>

#include "pearlwake/game/motion.hpp"
#include "pearlwake/game/sight.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

// The second, third and fourth hunter can wait for pearls.
constexpr ActorId last_counter = 3;

Release release_of(const Turn& turn) {
    const bool sub_takes_pearls = !turn.arena.goal().hunters_are_prey;
    return turn.rules.release == Release::pearls && !sub_takes_pearls ? Release::at_once : turn.rules.release;
}

// Every other hunter leaves when its timer runs out.
bool waits_for_pearls(const Turn& turn, ActorId hunter) {
    return hunter >= 1 && hunter <= last_counter && !turn.world.pilots[hunter].is_player() &&
           release_of(turn) == Release::pearls && turn.arena.has_den(hunter);
}

Ticks shy_time(const Turn& turn, ActorId hunter) {
    if (release_of(turn) != Release::clock) return 0;
    return at_or_last(turn.rules.shy_time.at(turn.world.level), hunter % 4);
}

Ticks first_wait(const Turn& turn, ActorId hunter) {
    if (turn.world.pilots[hunter].is_player()) return 0;
    if (hunter <= last_counter || release_of(turn) == Release::at_once) return shy_time(turn, hunter);
    return shy_time(turn, last_counter) + ((hunter - last_counter) * turn.rules.extra_hunter_interval);
}

ActorId released_by_pearls(Turn& turn, ActorId first) {
    World& world = turn.world;
    const auto is_due = [&](ActorId hunter) {
        return world.pearls_since_death == turn.arena.den_pearls_after_death()[hunter] &&
               world.notes.waiting_for_pearls.has(hunter);
    };
    if (world.dens_count_together && is_due(last_counter)) world.dens_count_together = false;
    if (!world.dens_count_together)
        return world.memories[first].den_pearls >= turn.figures->den_pearls[first] ? first : nobody;
    if (is_due(1)) return 1;
    return is_due(2) ? 2 : nobody;
}

void release(Turn& turn, ActorId hunter) {
    if (!std::exchange(turn.world.minds[hunter].released, true)) note_hunter(turn, hunter);
}

// With no den around it, a hunter must not come to life on top of a sub.
void release_on_time(Turn& turn, ActorId hunter) {
    World& world = turn.world;
    if (world.timers[hunter] > 0) {
        --world.timers[hunter];
    } else if (turn.arena.has_den(hunter)) {
        release(turn, hunter);
    } else if (!is_sub_within(world, world.cell(hunter), 0)) {
        set_off(turn, hunter);
    }
}

void step_towards(Motion& motion, Direction way) {
    if (way == Direction::none) return;
    motion.heading = way;
    slide(motion);
}

void start_leaving(World& world, ActorId hunter) {
    Mind& mind = world.minds[hunter];
    world.notes_are_stale = true;
    mind.state = HunterState::leaving;
    mind.released = false;
    mind.waypoint = 0;
}

void bob(Motion& motion, Pixel seat) {
    step_towards(motion, motion.heading);
    if (motion.at.y <= seat.y - bob_pixels) motion.heading = Direction::down;
    if (motion.at.y >= seat.y + bob_pixels) motion.heading = Direction::up;
}

Pixel reviving_place(const HunterStart& start) {
    return start.seat.moved(Direction::down, start.bobs ? bob_pixels : 0);
}

[[gnu::noinline]] void revive(Turn& turn, ActorId hunter) {
    Mind& mind = turn.world.minds[hunter];
    const bool has_den = turn.arena.has_den(hunter);
    turn.report(Event::hunter_revived, hunter);
    turn.world.motion[hunter].heading = Direction::up;
    mind.state = HunterState::waiting;
    turn.world.timers[hunter] = std::max(shy_time(turn, hunter), has_den ? 0 : turn.rules.revive_time);
    if (has_den && turn.world.timers[hunter] == 0 && !waits_for_pearls(turn, hunter)) start_leaving(turn.world, hunter);
}

}  // namespace

void seat_hunter(Turn& turn, ActorId hunter) {
    Mind& mind = turn.world.minds[hunter];
    if (mind.state == HunterState::gone) return;
    const HunterStart& start = turn.arena.level().hunters[hunter];
    const bool has_den = turn.arena.has_den(hunter);
    mind = {.species = mind.species, .state = HunterState::waiting, .hiding = turn.arena.goal().hunters_are_prey};
    turn.world.timers[hunter] = first_wait(turn, hunter);
    turn.world.motion[hunter] = {has_den ? start.start : turn.arena.home(hunter),
                                 hunter == 1 ? Direction::down : Direction::up};
    if (has_den ? start.start != start.seat : turn.world.timers[hunter] == 0) set_off(turn, hunter);
}

bool is_waiting_for_pearls(const Turn& turn, ActorId hunter) {
    return turn.world.minds[hunter].state == HunterState::waiting && waits_for_pearls(turn, hunter);
}

bool sits_still(const Turn& turn, ActorId hunter) {
    const Mind& mind = turn.world.minds[hunter];
    return mind.state == HunterState::waiting && !mind.released &&
           !(turn.arena.has_den(hunter) && turn.arena.level().hunters[hunter].bobs);
}

// It stops a step short of the end of its bob, or of the next turn on its way out.
int glide_in_den(const Turn& turn, ActorId hunter) {
    const Mind& mind = turn.world.minds[hunter];
    const Motion& motion = turn.world.motion[hunter];
    const HunterStart& start = turn.arena.level().hunters[hunter];
    Pixel end = motion.at;
    if (mind.state == HunterState::waiting && !mind.released) {
        end = start.seat.moved(motion.heading, bob_pixels);
    } else if (mind.state == HunterState::leaving) {
        const Pixel next = start.way_out[mind.waypoint];
        if (sideways_first(motion.at, next) == motion.heading) end = next;
    }
    return std::max(pixels_ahead(motion, end) - 1, 0);
}

void release_hunters(Turn& turn) {
    World& world = turn.world;
    for (const ActorId hunter : world.notes.waiting_for_time) release_on_time(turn, hunter);
    const ActorId first = world.notes.waiting_for_pearls.empty() ? nobody : *world.notes.waiting_for_pearls.begin();
    ActorId chosen = first == nobody ? nobody : released_by_pearls(turn, first);
    if (chosen == nobody && world.idle_ticks++ > turn.figures->den_idle_time) {
        world.idle_ticks = 0;
        chosen = first;
    }
    if (chosen != nobody) release(turn, chosen);
}

void count_pearl_for_den(Turn& turn) {
    World& world = turn.world;
    world.idle_ticks = 0;
    if (world.dens_count_together) {
        ++world.pearls_since_death;
        return;
    }
    for (ActorId hunter = 1; hunter <= last_counter && hunter < world.hunter_count; ++hunter) {
        if (!is_waiting_for_pearls(turn, hunter)) continue;
        ++world.memories[hunter].den_pearls;
        return;
    }
}

void step_in_den(Turn& turn, ActorId hunter) {
    if (!turn.arena.has_den(hunter)) return;
    Motion& motion = turn.world.motion[hunter];
    Mind& mind = turn.world.minds[hunter];
    const HunterStart& start = turn.arena.level().hunters[hunter];

    if (mind.state == HunterState::waiting) {
        if (start.bobs) bob(motion, start.seat);
        if (mind.released) start_leaving(turn.world, hunter);
    } else if (mind.state == HunterState::leaving) {
        const Pixel next = start.way_out[mind.waypoint];
        step_towards(motion, sideways_first(motion.at, next));
        if (motion.at == next && ++mind.waypoint == start.way_out.size()) set_off(turn, hunter);
    } else {
        const Pixel next = mind.waypoint == 0 ? reviving_place(start) : start.way_out[mind.waypoint - 1];
        step_towards(motion, sideways_last(motion.at, next));
        if (motion.at != next) return;
        if (mind.waypoint == 0) {
            revive(turn, hunter);
        } else {
            --mind.waypoint;
        }
    }
}

void arrive_home(Turn& turn, ActorId hunter) {
    if (!turn.arena.has_den(hunter)) {
        revive(turn, hunter);
        return;
    }
    Mind& mind = turn.world.minds[hunter];
    mind.state = HunterState::entering;
    mind.waypoint = static_cast<std::uint16_t>(turn.arena.level().hunters[hunter].way_out.size() - 1);
}

void put_home(Turn& turn, ActorId hunter) {
    const bool has_den = turn.arena.has_den(hunter);
    turn.world.motion[hunter].at =
        has_den ? reviving_place(turn.arena.level().hunters[hunter]) : turn.arena.home(hunter);
    revive(turn, hunter);
}

}  // namespace pearlwake
