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

}  // namespace

// One meeting a tick, in the ghosts' order.
void collide(Turn& turn, const ActorCells* cells_before) {
    const World& world = turn.world;
    if (world.phase != Phase::playing) return;
    const Cell pacman = world.cell(pacman_id);
    for (ActorId ghost = 0; ghost < world.ghost_count; ++ghost) {
        const Cell cell = world.cell(ghost);
        const bool swapped =
            cells_before != nullptr && (*cells_before)[ghost] == pacman && (*cells_before)[pacman_id] == cell;
        if ((cell != pacman && !swapped) || world.minds[ghost].state != GhostState::outside) continue;
        if (world.minds[ghost].frightened) {
            eat_ghost(turn, ghost);
            return;
        }
        if (!turn.rules.invincible) {
            lose_life(turn, ghost);
            return;
        }
    }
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
