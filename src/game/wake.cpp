// The wake: pearls thread beads onto it, and hunters snap it.
#include <algorithm>

#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

// The first that lies in the cell; 0 for none.
int bead_in(const World& world, ActorId sub, Cell cell) {
    if (!world.trails[sub].may_have_crossed(cell, world.wakes[sub].beads * pixels_per_cell)) return 0;
    for (int bead = 1; bead <= world.wakes[sub].beads; ++bead) {
        if (cell_of(world.trails[sub].bead(bead)) == cell) return bead;
    }
    return 0;
}

[[gnu::noinline]] void snap(Turn& turn, ActorId sub, int bead, ActorId biter) {
    World& world = turn.world;
    int& beads = world.wakes[sub].beads;
    const bool holds = world.snaps_survived[sub] < turn.rules.snaps_survived;
    const int lost = holds ? 0 : beads - bead + 1;
    beads -= lost;
    ++(holds ? world.snaps_survived[sub] : world.snaps);
    turn.report_at(world.trails[sub].bead(bead), Event::snapped, sub, lost);
    if (biter >= first_sub) return;
    // A string that holds needs time to slip by, or it would be bitten again at once.
    stun_hunter(world, biter, Stun::gulping, std::max(turn.rules.gulp_time, holds ? ticks_per_second : 0));
}

}  // namespace

void add_beads(Turn& turn, ActorId sub, int count) {
    int& beads = turn.world.wakes[sub].beads;
    if (count <= 0 || beads >= turn.rules.most_beads) return;
    beads = std::min(beads + count, turn.rules.most_beads);
    turn.world.longest_wake = std::max(turn.world.longest_wake, beads);
    turn.report(Event::bead_added, sub, beads);
    note_who_is_near(turn);
}

void thread_pearl(Turn& turn, ActorId sub) {
    Wake& wake = turn.world.wakes[sub];
    if (++wake.pearls < turn.rules.pearls_per_bead) return;
    wake.pearls = 0;
    add_beads(turn, sub, 1);
}

void snap_wakes(Turn& turn) {
    World& world = turn.world;
    if ((world.notes.nearby.empty() && world.sub_count == 1) || world.phase != Phase::playing) return;
    for (const ActorId sub : world.subs()) {
        if (world.wakes[sub].beads == 0) continue;
        for (const ActorId hunter : world.notes.nearby) {
            const Mind& mind = world.minds[hunter];
            if (!mind.is_dangerous() || mind.stun != Stun::none) continue;
            if (const int bead = bead_in(world, sub, world.cell(hunter)); bead > 0) snap(turn, sub, bead, hunter);
        }
        if (!world.seats.rules().is_race) continue;
        // Rivals who swim together would snap each other all the time, so only a bead away from its sub counts.
        for (const ActorId rival : world.subs()) {
            if (world.cell(rival) == world.cell(sub) || world.hulls[rival].state != HullState::sound) continue;
            if (const int bead = bead_in(world, sub, world.cell(rival)); bead > 0) snap(turn, sub, bead, rival);
        }
    }
}

}  // namespace pearlwake
