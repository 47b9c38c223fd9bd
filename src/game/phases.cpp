// The course of a game: levels, lives, and the pauses between them.
#include <utility>

#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

// Equal play gives equal paths for hiding hunters, whatever the game's seed.
constexpr Random hiding_seed{1980};

void lay_pearls_again(Turn& turn) {
    turn.arena.items().for_each([&](Cell cell) {
        if (is_pearl_or_crystal(turn.arena.place(cell).tile)) turn.world.items.add(cell);
    });
    turn.world.pearls_left = turn.arena.pearl_count();
    turn.world.pearls_taken = 0;
}

void begin_life(Turn& turn, Ticks ready_pause) {
    World& world = turn.world;
    if (world.pearls_left == 0) lay_pearls_again(turn);
    const Pixel start = turn.arena.level().sub_start;
    world.sub() = {turn.rules.step_time > 0 ? centre_of(cell_of(start)) : start};
    world.play_tick = world.stall = world.idle_ticks = world.reload = 0;
    world.schedule_phase = world.schedule_tick = world.hiding_left = world.hunter_chain = 0;
    world.frenzy_stage = world.global_pearls = 0;
    world.last_held = world.tapped = Direction::none;
    world.switch_position = 0;
    world.shots = {};
    world.points = {};
    world.hiding_dice = hiding_seed;
    clear_treasure(turn);
    for (ActorId hunter = 0; hunter < world.hunter_count; ++hunter) seat_hunter(turn, hunter);
    begin_pause(world, Phase::ready, ready_pause);
}

void end_death(Turn& turn) {
    World& world = turn.world;
    if (--world.lives == 0) {
        turn.events.add(Event::game_over);
        begin_pause(world, Phase::game_over, turn.rules.game_over_pause);
        return;
    }
    world.counts_globally = world.frenzy_suspended = true;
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
        case Phase::hunter_caught:
            begin_pause(world, Phase::playing, 0);
            send_off(turn, std::exchange(world.caught_hunter, nobody));
            break;
        case Phase::dying: end_death(turn); break;
        case Phase::cleared: end_level(turn); break;
        default: begin_pause(world, Phase::finished, 0); break;
    }
}

bool is_goal_met(const Turn& turn) {
    const Goal goal = turn.arena.goal();
    if (goal == Goal::pearls) return turn.world.pearls_left == 0;
    return std::ranges::all_of(turn.world.hunters(), [&](const Mind& mind) {
        return mind.state == HunterState::gone || (goal == Goal::boss && mind.kind != HunterKind::queenie);
    });
}

}  // namespace

void begin_level(Turn& turn, Ticks ready_pause) {
    World& world = turn.world;
    const Arena& arena = turn.arena;
    world.items = arena.items();
    world.pearls_left = arena.pearl_count();
    world.pearls_taken = world.pearls_laid = world.ammo = world.unarmed_ticks = world.treasure.appearances = 0;
    world.keys = 0;
    world.counts_globally = world.frenzy_suspended = false;
    for (ActorId hunter = 0; hunter < world.hunter_count; ++hunter) {
        world.minds[hunter] = {.kind = arena.hunter_kind(hunter)};
        // A hunter that Pip must eat but can never meet would make the maze endless.
        if (arena.goal() == Goal::hunters && !arena.can_reach(cell_of(arena.home(hunter)))) {
            world.minds[hunter].state = HunterState::gone;
        }
    }
    begin_life(turn, ready_pause);
}

void begin_pause(World& world, Phase phase, Ticks length) {
    world.phase = phase;
    world.phase_tick = 0;
    world.phase_length = length;
}

Events run_pause(World& world, const Arena& arena, Input input) {
    Turn turn(world, arena);
    if (world.phase == Phase::ready && world.phase_tick == 0) turn.events.add(Event::ready);
    if (world.phase == Phase::dying && world.phase_tick == world.phase_length / 2) turn.events.add(Event::dying_began);
    if (world.phase == Phase::hunter_caught) drift_home(turn);
    const bool is_opening = world.phase == Phase::ready && world.ticks_played == 0;
    const bool is_cut_short = is_opening && turn.rules.steering_starts_game && input.direction != Direction::none;
    if (++world.phase_tick >= world.phase_length || is_cut_short) end_pause(turn);
    return turn.events;
}

void lose_life(Turn& turn, ActorId killer) {
    turn.world.killer = killer;
    ++turn.world.deaths;
    turn.events.add(Event::sub_caught);
    begin_pause(turn.world, Phase::dying, turn.rules.death_pause);
}

void test_goal(Turn& turn) {
    World& world = turn.world;
    if (world.phase != Phase::playing) return;
    if (is_goal_met(turn)) {
        ++world.levels_cleared;
        turn.events.add(Event::level_cleared);
        begin_pause(world, Phase::cleared, turn.rules.clear_pause);
    } else if (world.pearls_left == 0 && turn.arena.goal() == Goal::hunters) {
        lose_life(turn, nobody);
    } else if (world.pearls_left == 0) {
        lay_pearls_again(turn);  // so that there is always a crystal to beat the boss with
    }
}

}  // namespace pearlwake
