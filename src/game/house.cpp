// The ghost house: who waits, who is let out when, and the scripted moves in and out.
#include "pacman/game/motion.hpp"
#include "pacman/game/systems.hpp"

namespace pacman {
namespace {

// The first four ghosts have the arcade's parts: Blinky's, Pinky's, Inky's and Clyde's.
constexpr ActorId clyde_part = 3;

Release release_of(const Turn& turn) {
    const bool pacman_eats_dots = turn.arena.goal() != Goal::ghosts;
    return turn.rules.release == Release::dots && !pacman_eats_dots ? Release::at_once : turn.rules.release;
}

// Every other ghost leaves when its timer runs out.
bool waits_for_dots(const Turn& turn, ActorId ghost) {
    return ghost >= 1 && ghost <= clyde_part && release_of(turn) == Release::dots && turn.arena.has_house(ghost);
}

Ticks shy_time(const Turn& turn, ActorId ghost) {
    if (release_of(turn) != Release::clock) return 0;
    return at_or_last(turn.rules.shy_time.at(turn.world.level), ghost % 4);
}

Ticks first_wait(const Turn& turn, ActorId ghost) {
    if (ghost <= clyde_part || release_of(turn) == Release::at_once) return shy_time(turn, ghost);
    return shy_time(turn, clyde_part) + ((ghost - clyde_part) * turn.rules.extra_ghost_interval);
}

bool is_waiting_for_dots(const Turn& turn, ActorId ghost) {
    return ghost < turn.world.ghost_count && turn.world.minds[ghost].state == GhostState::waiting &&
           waits_for_dots(turn, ghost);
}

ActorId first_waiting(const Turn& turn) {
    for (ActorId ghost = 1; ghost <= clyde_part; ++ghost) {
        if (is_waiting_for_dots(turn, ghost)) return ghost;
    }
    return nobody;
}

ActorId released_by_dots(Turn& turn, ActorId first) {
    World& world = turn.world;
    const auto is_due = [&](ActorId ghost) {
        return world.global_dots == turn.arena.house_dots_after_death()[ghost] && is_waiting_for_dots(turn, ghost);
    };
    if (world.counts_globally && is_due(clyde_part)) world.counts_globally = false;
    if (!world.counts_globally)
        return world.minds[first].house_dots >= turn.figures->house_dots[first] ? first : nobody;
    if (is_due(1)) return 1;
    return is_due(2) ? 2 : nobody;
}

// With no house around it, a ghost must not come to life on top of Pac-Man.
void release_on_time(Turn& turn, ActorId ghost) {
    Mind& mind = turn.world.minds[ghost];
    if (mind.timer > 0) {
        --mind.timer;
    } else if (turn.arena.has_house(ghost)) {
        mind.released = true;
    } else if (turn.world.cell(ghost) != turn.world.cell(pacman_id)) {
        set_off(turn, ghost);
    }
}

void step_towards(Motion& motion, Direction way) {
    if (way == Direction::none) return;
    motion.heading = way;
    slide(motion);
}

void start_leaving(Mind& mind) {
    mind.state = GhostState::leaving;
    mind.released = false;
    mind.waypoint = 0;
}

void wait_at_seat(Motion& motion, Mind& mind, const GhostStart& start) {
    if (start.bobs) {
        step_towards(motion, motion.heading);
        if (motion.at.y <= start.seat.y - bob_pixels) motion.heading = Direction::down;
        if (motion.at.y >= start.seat.y + bob_pixels) motion.heading = Direction::up;
    }
    if (mind.released) start_leaving(mind);
}

Pixel reviving_place(const GhostStart& start) {
    return start.seat.moved(Direction::down, start.bobs ? bob_pixels : 0);
}

[[gnu::noinline]] void revive(Turn& turn, ActorId ghost) {
    Mind& mind = turn.world.minds[ghost];
    const bool has_house = turn.arena.has_house(ghost);
    turn.events.add(Event::ghost_revived);
    turn.world.motion[ghost].heading = Direction::up;
    mind.state = GhostState::waiting;
    mind.timer = std::max(shy_time(turn, ghost), has_house ? 0 : turn.rules.revive_time);
    if (has_house && mind.timer == 0 && !waits_for_dots(turn, ghost)) start_leaving(mind);
}

}  // namespace

void seat_ghost(Turn& turn, ActorId ghost) {
    Mind& mind = turn.world.minds[ghost];
    if (mind.state == GhostState::gone) return;
    const GhostStart& start = turn.arena.level().ghosts[ghost];
    const bool has_house = turn.arena.has_house(ghost);
    mind = {.kind = mind.kind,
            .state = GhostState::waiting,
            .frightened = turn.arena.goal() == Goal::ghosts,
            .wounds = mind.wounds,
            .house_dots = mind.house_dots,
            .timer = first_wait(turn, ghost)};
    turn.world.motion[ghost] = {has_house ? start.start : turn.arena.home(ghost),
                                ghost == 1 ? Direction::down : Direction::up};
    if (has_house ? start.start != start.seat : mind.timer == 0) set_off(turn, ghost);
}

void release_ghosts(Turn& turn) {
    World& world = turn.world;
    ActorId first = nobody;
    for_each_ghost(world, [&](ActorId ghost) {
        if (world.minds[ghost].state != GhostState::waiting) return;
        if (!waits_for_dots(turn, ghost)) {
            release_on_time(turn, ghost);
        } else if (first == nobody) {
            first = ghost;
        }
    });
    ActorId chosen = first == nobody ? nobody : released_by_dots(turn, first);
    if (chosen == nobody && world.idle_ticks++ > turn.figures->house_idle_time) {
        world.idle_ticks = 0;
        chosen = first;
    }
    if (chosen != nobody) world.minds[chosen].released = true;
}

void count_dot_for_house(Turn& turn) {
    World& world = turn.world;
    world.idle_ticks = 0;
    if (world.counts_globally) {
        ++world.global_dots;
    } else if (const ActorId first = first_waiting(turn); first != nobody) {
        ++world.minds[first].house_dots;
    }
}

void step_in_house(Turn& turn, ActorId ghost) {
    if (!turn.arena.has_house(ghost)) return;
    Motion& motion = turn.world.motion[ghost];
    Mind& mind = turn.world.minds[ghost];
    const GhostStart& start = turn.arena.level().ghosts[ghost];

    if (mind.state == GhostState::waiting) {
        wait_at_seat(motion, mind, start);
    } else if (mind.state == GhostState::leaving) {
        const Pixel next = start.way_out[mind.waypoint];
        step_towards(motion, sideways_first(motion.at, next));
        if (motion.at == next && ++mind.waypoint == start.way_out.size()) set_off(turn, ghost);
    } else {
        const Pixel next = mind.waypoint == 0 ? reviving_place(start) : start.way_out[mind.waypoint - 1];
        step_towards(motion, sideways_last(motion.at, next));
        if (motion.at != next) return;
        if (mind.waypoint == 0) {
            revive(turn, ghost);
        } else {
            --mind.waypoint;
        }
    }
}

void arrive_home(Turn& turn, ActorId ghost) {
    if (!turn.arena.has_house(ghost)) {
        revive(turn, ghost);
        return;
    }
    Mind& mind = turn.world.minds[ghost];
    mind.state = GhostState::entering;
    mind.waypoint = static_cast<std::uint16_t>(turn.arena.level().ghosts[ghost].way_out.size() - 1);
}

void put_home(Turn& turn, ActorId ghost) {
    const bool has_house = turn.arena.has_house(ghost);
    turn.world.motion[ghost].at = has_house ? reviving_place(turn.arena.level().ghosts[ghost]) : turn.arena.home(ghost);
    revive(turn, ghost);
}

}  // namespace pacman
