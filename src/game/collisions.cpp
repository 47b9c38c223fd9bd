// Pac-Man meeting a ghost.
#include "pacman/game/systems.hpp"

namespace pacman {
namespace {

void eat_ghost(Turn& turn, ActorId ghost) {
    World& world = turn.world;
    const int points = at_or_last(turn.rules.ghost_points, world.ghost_chain++);
    world.minds[ghost].frightened = false;
    turn.events.add(Event::ghost_eaten);
    if (turn.rules.ghost_eaten_pause == 0) {
        add_shown_score(turn, points, world.motion[ghost].at);
        send_off(turn, ghost);
        return;
    }
    add_score(turn, points);
    world.eaten_ghost = ghost;
    world.eaten_points = points;
    begin_pause(world, Phase::ghost_eaten, turn.rules.ghost_eaten_pause);
}

// False if nothing comes of it.
[[gnu::noinline]] bool meet(Turn& turn, ActorId ghost) {
    const Mind& mind = turn.world.minds[ghost];
    if (mind.state != GhostState::outside || (!mind.frightened && turn.rules.invincible)) return false;
    if (mind.frightened) {
        eat_ghost(turn, ghost);
    } else {
        lose_life(turn, ghost);
    }
    return true;
}

}  // namespace

// One meeting a tick, in the ghosts' order.
void collide(Turn& turn, const Motions* before) {
    const World& world = turn.world;
    const Pixel pacman = world.pacman().at;
    const bool changed_cell = before != nullptr && !in_same_cell((*before)[pacman_id].at, pacman);
    bool settled = world.phase != Phase::playing;
    for_each_ghost(world, [&](ActorId ghost) {
        const Pixel at = world.motion[ghost].at;
        const bool swapped =
            changed_cell && in_same_cell((*before)[ghost].at, pacman) && in_same_cell((*before)[pacman_id].at, at);
        if (in_same_cell(at, pacman) || swapped) settled = settled || meet(turn, ghost);
    });
}

// A ghost that was eaten or shot goes home, unless that was the end of it.
void send_off(Turn& turn, ActorId ghost) {
    Mind& mind = turn.world.minds[ghost];
    ++turn.world.ghosts_eaten;
    mind.state = GhostState::eyes;
    mind.frightened = false;
    mind.mood = Mood::calm;
    const bool is_boss = mind.kind == GhostKind::queenie;
    if (is_boss) turn.events.add(Event::boss_hit);
    if (turn.arena.goal() == Goal::ghosts || (is_boss && ++mind.wounds >= turn.rules.boss_hits)) {
        mind.state = GhostState::gone;
        test_goal(turn);
    } else if (turn.rules.eyes_speed == 0) {
        put_home(turn, ghost);
    }
}

}  // namespace pacman
