// World::notes, from what each system has to say.
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

[[gnu::noinline, gnu::flatten]] void take_notes(Turn& turn) {
    World& world = turn.world;
    Notes& notes = world.notes;
    for (const ActorId sub : world.subs()) {
        notes.speeds[sub] = sub_speed(turn, sub);
        notes.glides[sub] = sub_glide(turn, sub);
    }
    for (const ActorId hunter : world.hunters()) note_hunter(turn, hunter);
    world.notes_are_stale = false;
}

}  // namespace

bool refresh_notes(Turn& turn) {
    if (!turn.world.notes_are_stale) return false;
    take_notes(turn);
    return true;
}

[[gnu::noinline, gnu::flatten]] void note_hunter(Turn& turn, ActorId hunter) {
    Notes& notes = turn.world.notes;
    const bool waits = turn.world.minds[hunter].state == HunterState::waiting;
    notes.speeds[hunter] = hunter_speed(turn, hunter);
    notes.glides[hunter] = hunter_glide(turn, hunter);
    notes.nearby.set(hunter, is_near_a_sub(turn, hunter));
    notes.restless.set(hunter, is_restless(turn, hunter));
    notes.waiting_for_pearls.set(hunter, is_waiting_for_pearls(turn, hunter));
    notes.waiting_for_time.set(hunter, waits && !notes.waiting_for_pearls.has(hunter));
}

// For a sub that has entered a cell. No glide crosses more than one edge.
void note_hunters_beside(World& world, ActorId sub) {
    const Cell cell = world.cell(sub);
    for (const ActorId hunter : world.hunters()) {
        if (squared_distance(cell, world.cell(hunter)) <= 1) world.notes.nearby.set(hunter, true);
    }
}

[[gnu::noinline, gnu::flatten]] void note_who_is_near(Turn& turn) {
    for (const ActorId hunter : turn.world.hunters()) turn.world.notes.nearby.set(hunter, is_near_a_sub(turn, hunter));
}

}  // namespace pearlwake
