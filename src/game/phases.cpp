// The course of a game: levels, lives, and the pauses between them.
#include <utility>

#include "pacman/game/systems.hpp"

namespace pacman {
namespace {

// As in the arcade, equal play gives equal fright paths whatever the game's seed.
constexpr Random fright_seed{1980};

void lay_dots_again(Turn& turn) {
    turn.arena.items().for_each([&](Cell cell) {
        if (is_dot_or_energizer(turn.arena.place(cell).tile)) turn.world.items.add(cell);
    });
    turn.world.dots_left = turn.arena.dot_count();
    turn.world.dots_eaten = 0;
}

void begin_life(Turn& turn, Ticks ready_pause) {
    World& world = turn.world;
    if (world.dots_left == 0) lay_dots_again(turn);
    const Pixel start = turn.arena.level().pacman_start;
    world.pacman() = {turn.rules.step_time > 0 ? centre_of(cell_of(start)) : start};
    world.play_tick = world.stall = world.idle_ticks = world.reload = 0;
    world.schedule_phase = world.schedule_tick = world.fright_left = world.ghost_chain = 0;
    world.elroy_stage = world.global_dots = 0;
    world.last_held = world.tapped = Direction::none;
    world.switch_position = 0;
    world.shots = {};
    world.points = {};
    world.fright_dice = fright_seed;
    clear_fruit(turn);
    for (ActorId ghost = 0; ghost < world.ghost_count; ++ghost) seat_ghost(turn, ghost);
    begin_pause(world, Phase::ready, ready_pause);
}

void end_death(Turn& turn) {
    World& world = turn.world;
    if (--world.lives == 0) {
        turn.events.add(Event::game_over);
        begin_pause(world, Phase::game_over, turn.rules.game_over_pause);
        return;
    }
    world.counts_globally = world.elroy_suspended = true;
    begin_life(turn, turn.rules.ready_pause);
}

void end_level(Turn& turn) {
    World& world = turn.world;
    if (world.levels_cleared == turn.rules.levels_to_win) {
        world.won = true;
        turn.events.add(Event::victory);
        begin_pause(world, Phase::victory, turn.rules.game_over_pause);
        return;
    }
    if (turn.rules.intermission.at(world.level) != 0) turn.events.add(Event::intermission);
    turn.figures = &turn.arena.figures(++world.level);
    begin_level(turn, turn.rules.ready_pause);
}

[[gnu::noinline]] void end_pause(Turn& turn) {
    World& world = turn.world;
    switch (world.phase) {
        case Phase::ready:
            turn.events.add(Event::play_began);
            begin_pause(world, Phase::playing, 0);
            break;
        case Phase::ghost_eaten:
            begin_pause(world, Phase::playing, 0);
            send_off(turn, std::exchange(world.eaten_ghost, nobody));
            break;
        case Phase::dying: end_death(turn); break;
        case Phase::cleared: end_level(turn); break;
        default: begin_pause(world, Phase::finished, 0); break;
    }
}

bool is_goal_met(const Turn& turn) {
    const Goal goal = turn.arena.goal();
    if (goal == Goal::dots) return turn.world.dots_left == 0;
    return std::ranges::all_of(turn.world.ghosts(), [&](const Mind& mind) {
        return mind.state == GhostState::gone || (goal == Goal::boss && mind.kind != GhostKind::queenie);
    });
}

}  // namespace

void begin_level(Turn& turn, Ticks ready_pause) {
    World& world = turn.world;
    const Arena& arena = turn.arena;
    world.items = arena.items();
    world.dots_left = arena.dot_count();
    world.dots_eaten = world.dots_laid = world.ammo = world.unarmed_ticks = world.fruit.appearances = 0;
    world.keys = 0;
    world.counts_globally = world.elroy_suspended = false;
    for (ActorId ghost = 0; ghost < world.ghost_count; ++ghost) {
        world.minds[ghost] = {.kind = arena.ghost_kind(ghost)};
        // A ghost that Pac-Man must eat but can never meet would make the maze endless.
        if (arena.goal() == Goal::ghosts && !arena.can_reach(cell_of(arena.home(ghost)))) {
            world.minds[ghost].state = GhostState::gone;
        }
    }
    begin_life(turn, ready_pause);
}

void begin_pause(World& world, Phase phase, Ticks length) {
    world.phase = phase;
    world.phase_tick = 0;
    world.phase_length = length;
}

Events run_pause(World& world, const Arena& arena) {
    Turn turn(world, arena);
    if (world.phase == Phase::ready && world.phase_tick == 0) turn.events.add(Event::ready);
    if (world.phase == Phase::dying && world.phase_tick == world.phase_length / 2) turn.events.add(Event::dying_began);
    if (world.phase == Phase::ghost_eaten) move_eyes(turn);
    if (++world.phase_tick >= world.phase_length) end_pause(turn);
    return turn.events;
}

void lose_life(Turn& turn, ActorId killer) {
    turn.world.killer = killer;
    ++turn.world.deaths;
    turn.events.add(Event::caught);
    begin_pause(turn.world, Phase::dying, turn.rules.death_pause);
}

void test_goal(Turn& turn) {
    World& world = turn.world;
    if (world.phase != Phase::playing) return;
    if (is_goal_met(turn)) {
        ++world.levels_cleared;
        turn.events.add(Event::level_cleared);
        begin_pause(world, Phase::cleared, turn.rules.clear_pause);
    } else if (world.dots_left == 0 && turn.arena.goal() == Goal::ghosts) {
        lose_life(turn, nobody);
    } else if (world.dots_left == 0) {
        lay_dots_again(turn);  // so that there is always an energizer to beat the boss with
    }
}

}  // namespace pacman
