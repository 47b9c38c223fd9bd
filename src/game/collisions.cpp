// A sub meeting a hunter.
#include <algorithm>
#include <utility>

#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

void catch_hunter(Turn& turn, ActorId sub, ActorId hunter) {
    World& world = turn.world;
    world.minds[hunter].hiding = false;
    award(turn, sub, at_or_last(turn.rules.hunter_points, world.hunter_chain++), Event::hunter_caught, hunter,
          world.motion[hunter].at);
    if (turn.rules.catch_pause == 0) return send_off(turn, hunter);
    world.caught_hunter = hunter;
    begin_pause(world, Phase::hunter_caught, turn.rules.catch_pause);
}

// False if nothing comes of it.
[[gnu::noinline]] bool meet(Turn& turn, ActorId sub, ActorId hunter) {
    World& world = turn.world;
    const Mind& mind = world.minds[hunter];
    if (hunter == world.caught_hunter) return false;
    const bool is_prey = mind.state == HunterState::outside && mind.hiding;
    const bool is_threat = mind.is_dangerous() && !turn.rules.invincible && world.hulls[sub].can_be_caught();
    if ((!is_prey && !is_threat) || world.hulls[sub].state == HullState::bubbled) return false;
    if (world.phase == Phase::hunter_caught) end_catch(turn);
    if (world.phase != Phase::playing) return false;
    if (mind.hiding) {
        catch_hunter(turn, sub, hunter);
    } else {
        catch_sub(turn, sub, hunter);
    }
    return true;
}

// Where collisions are full, two linked portals are one place.
bool is_same_place(const Turn& turn, Cell one, Cell other) {
    if (one == other) return true;
    return turn.rules.collide_fully && turn.arena.place(one).is_portal &&
           turn.arena.portal_exit(turn.world, one) == other;
}

bool have_met(const Turn& turn, ActorId sub, ActorId hunter) {
    const World& world = turn.world;
    if (is_same_place(turn, world.cell(sub), world.cell(hunter))) return true;
    return turn.rules.collide_on_swap && is_same_place(turn, world.cell(sub), cell_of(world.last_motion[hunter].at)) &&
           is_same_place(turn, cell_of(world.last_motion[sub].at), world.cell(hunter));
}

}  // namespace

void note_places(Turn& turn) {
    World& world = turn.world;
    if (!turn.rules.collide_on_swap) return;
    for (const ActorId sub : world.subs()) world.last_motion[sub] = world.motion[sub];
    std::copy_n(world.motion.values.begin(), world.hunter_count, world.last_motion.values.begin());
}

// Its cell, or the next on its glide, is one that a sub has just been in, or has a bead in. Or it is in a portal.
bool is_near_a_sub(const Turn& turn, ActorId hunter) {
    const World& world = turn.world;
    if (world.minds[hunter].state != HunterState::outside) return false;
    const Motion& motion = world.motion[hunter];
    const Cell cell = cell_of(motion.at);
    const Cell next = cell_of(motion.at.moved(motion.heading, world.notes.glides[hunter]));
    for (const ActorId sub : world.subs()) {
        const int steps = std::max(world.wakes[sub].beads, 1) * pixels_per_cell;
        if (world.trails[sub].may_have_crossed(cell, steps) || world.trails[sub].may_have_crossed(next, steps))
            return true;
    }
    return turn.arena.place(cell).is_portal;
}

// Unless collisions are full, there is one meeting a tick, in the hunters' order.
void collide(Turn& turn) {
    const HunterSet nearby = turn.world.notes.nearby;
    if (nearby.empty()) return;
    for (const ActorId sub : turn.world.subs()) {
        for (const ActorId hunter : nearby) {
            if (have_met(turn, sub, hunter) && meet(turn, sub, hunter) && !turn.rules.collide_fully) return;
        }
    }
}

void end_catch(Turn& turn) {
    begin_pause(turn.world, Phase::playing, 0);
    send_off(turn, std::exchange(turn.world.caught_hunter, nobody));
}

// A hunter that was caught or shot drifts home, unless that was the end of it.
void send_off(Turn& turn, ActorId hunter) {
    World& world = turn.world;
    Mind& mind = world.minds[hunter];
    ++world.hunters_caught;
    world.notes_are_stale = true;
    mind.state = HunterState::drifting;
    mind.hiding = false;
    mind.mood = Mood::calm;
    stun_hunter(world, hunter, Stun::none, 0);

    bool is_beaten = turn.arena.goal().hunters_are_prey;
    if (info(mind.species).is_boss) {
        const int wounds = ++world.memories[hunter].wounds;
        turn.report(Event::boss_hit, hunter, wounds);
        is_beaten = is_beaten || wounds >= turn.rules.boss_hits;
    }
    if (is_beaten) {
        mind.state = HunterState::gone;
        turn.report(Event::hunter_gone, hunter);
        test_goal(turn);
    } else if (turn.rules.drift_speed == 0) {
        put_home(turn, hunter);
    }
}

}  // namespace pearlwake
