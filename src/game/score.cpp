// Points, and the lives that they earn.
#include <algorithm>

#include "pearlwake/game/systems.hpp"

namespace pearlwake {

void award(Turn& turn, ActorId sub, int points, Event event, ActorId actor, Pixel place) {
    World& world = turn.world;
    if (world.pearls_came_back && turn.rules.points_run_out) points = 0;
    points *= world.wakes[sub].beads + 1;
    world.score += points;
    turn.report_at(place, event, actor, points);
    const auto earned =
        std::ranges::count_if(turn.rules.extra_life_scores, [&](int score) { return world.score >= score; });
    for (; world.extra_lives_given < earned; ++world.extra_lives_given) {
        ++world.lives;
        turn.report(Event::extra_life, sub);
    }
}

}  // namespace pearlwake
