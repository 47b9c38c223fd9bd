// Points, and the lives that they earn.
#include <algorithm>

#include "pearlwake/game/systems.hpp"

namespace pearlwake {

[[gnu::noinline]] void award(Turn& turn, ActorId sub, int points, Event event, ActorId actor, Pixel place) {
    World& world = turn.world;
    if (world.pearls_came_back && turn.rules.points_run_out) points = 0;
    points *= world.wakes[sub].beads + 1;
    turn.report_at(place, event, actor, points);
    if (world.seats.rules().has_rounds) {
        const std::size_t player = static_cast<unsigned char>(world.pilots[sub].player);
        world.round_scores[player] += points;
        world.score = std::max(world.score, world.scores[player] += points);
        return;
    }
    world.score += points;
    const auto earned =
        std::ranges::count_if(turn.rules.extra_life_scores, [&](int score) { return world.score >= score; });
    for (; world.extra_lives_given < earned; ++world.extra_lives_given) {
        ++world.lives;
        turn.report(Event::extra_life, sub);
    }
}

}  // namespace pearlwake
