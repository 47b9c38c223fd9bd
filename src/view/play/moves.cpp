#include "pearlwake/view/play/moves.hpp"

#include <algorithm>
#include <cmath>

namespace pearlwake::view {
namespace {

// Anything farther in one tick is a tunnel, a portal or a new start.
constexpr int longest_move = 12;
// Under rules that move a cell at a time. It is short, so that the picture is never far behind the game.
constexpr Ticks longest_glide = 8;

bool is_jump(Pixel from, Pixel to) {
    return squared_distance(from, to) > longest_move * longest_move;
}

Spot between(Pixel from, Pixel to, double share) {
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

}  // namespace

void Moves::observe(const World& before, const World& world, const Arena& arena) {
    const Ticks glide = std::clamp(arena.rules().step_time, 1, longest_glide);
    for (ActorId actor = 0; actor < treasure_id; ++actor) {
        faced_left_[actor] = faces_left(actor, before);
        const Pixel from = before.motion[actor].at;
        const Pixel to = world.motion[actor].at;
        if (from != to) moves_[actor] = {from, to, before.now, is_jump(from, to) ? 0 : actor < first_shot ? glide : 1};
    }
}

Spot Moves::place_of(ActorId actor, const World& world, double time) const {
    const Move& move = moves_[actor];
    const Pixel now = world.motion[actor].at;
    if (move.length == 0 || now != move.to) return {now.x, now.y};
    return between(move.from, move.to, std::clamp((time - move.start) / move.length, 0.0, 1.0));
}

// It lags along the trail by as much as the sub does.
Spot Moves::place_on_trail(ActorId sub, int steps_behind, const World& world, double time) const {
    const Spot drawn = place_of(sub, world, time);
    const Pixel now = world.motion[sub].at;
    const double lag = std::max(std::abs(drawn.x - now.x), std::abs(drawn.y - now.y));
    const Pixel nearer = world.trails[sub].behind(steps_behind + static_cast<int>(lag));
    const Pixel farther = world.trails[sub].behind(steps_behind + static_cast<int>(lag) + 1);
    return between(nearer, farther, is_jump(nearer, farther) ? 0 : lag - std::floor(lag));
}

bool Moves::faces_left(ActorId actor, const World& world) const {
    const Direction heading = world.motion[actor].heading;
    return is_horizontal(heading) ? heading == Direction::left : faced_left_[actor];
}

}  // namespace pearlwake::view
