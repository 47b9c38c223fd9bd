// The cheat that moves a sub to the safest cell it could reach: the one that the nearest hunter needs longest to reach.
#include "pearlwake/game/search.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

std::vector<int> distances_from_hunters(const World& world, const Arena& arena) {
    std::vector<int> distances(arena.place_count(), Arena::max_places);
    const auto note = [&](const Reached& reached) {
        int& distance = distances[arena.place_number(reached.cell)];
        distance = std::min(distance, reached.distance);
        return false;
    };
    for (const ActorId hunter : world.hunters()) {
        const HunterState state = world.minds[hunter].state;
        if (state == HunterState::gone) continue;
        const Cell from = state == HunterState::outside ? world.cell(hunter) : cell_of(arena.home(hunter));
        note({from});
        search(world, arena, from, note);
    }
    return distances;
}

void escape(Turn& turn, ActorId sub) {
    World& world = turn.world;
    const Arena& arena = turn.arena;
    const std::vector<int> distances = distances_from_hunters(world, arena);
    Cell safest = world.cell(sub);
    search(world, arena, safest, [&](const Reached& reached) {
        const bool safer = distances[arena.place_number(reached.cell)] > distances[arena.place_number(safest)];
        if (safer && arena.level().tiles.contains(reached.cell)) safest = reached.cell;
        return false;
    });
    world.motion[sub].at = centre_of(safest);
    world.trails[sub].begin_at(centre_of(safest));
    world.cheated = true;
    turn.report(Event::escaped, sub);
}

}  // namespace

[[gnu::noinline]] void run_escapes(Turn& turn) {
    for (const ActorId sub : turn.world.subs()) {
        if (turn.input_of(sub).escape) escape(turn, sub);
    }
}

}  // namespace pearlwake
