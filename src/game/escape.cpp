// The cheat that moves Pac-Man to the safest cell he could reach: the one that the nearest ghost needs longest to
// reach.
#include "pacman/game/search.hpp"
#include "pacman/game/systems.hpp"

namespace pacman {
namespace {

std::vector<int> distances_from_ghosts(const World& world, const Arena& arena) {
    std::vector<int> distances(arena.place_count(), Arena::max_places);
    const auto note = [&](const Reached& reached) {
        int& distance = distances[arena.place_number(reached.cell)];
        distance = std::min(distance, reached.distance);
        return false;
    };
    for (ActorId ghost = 0; ghost < world.ghost_count; ++ghost) {
        const GhostState state = world.minds[ghost].state;
        if (state == GhostState::gone) continue;
        const Cell from = state == GhostState::outside ? world.cell(ghost) : cell_of(arena.home(ghost));
        note({from});
        search(world, arena, from, note);
    }
    return distances;
}

}  // namespace

void escape(Turn& turn) {
    World& world = turn.world;
    const Arena& arena = turn.arena;
    const std::vector<int> distances = distances_from_ghosts(world, arena);
    Cell safest = world.cell(pacman_id);
    search(world, arena, safest, [&](const Reached& reached) {
        const bool safer = distances[arena.place_number(reached.cell)] > distances[arena.place_number(safest)];
        if (safer && arena.level().tiles.contains(reached.cell)) safest = reached.cell;
        return false;
    });
    world.pacman().at = centre_of(safest);
    world.cheated = true;
    turn.events.add(Event::escaped);
}

}  // namespace pacman
