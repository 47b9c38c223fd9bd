// The course of a game: levels, lives, and the pauses between them.
#include <algorithm>

#include "pearlwake/game/pearls.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

void lay_pearls_again(Turn& turn) {
    lay_all_pearls(turn.world, turn.arena);
    turn.world.pearls_taken = 0;
    turn.world.pearls_came_back = !turn.arena.goal().hunters_are_prey;
}

void begin_life(Turn& turn, Ticks ready_pause) {
    World& world = turn.world;
    static_cast<LifeState&>(world) = {};
    world.devices.switch_position = 0;
    if (world.pearls_left == 0) lay_pearls_again(turn);
    for (const ActorId sub : world.subs()) {
        world.motion[sub] = {turn.arena.start_of(sub)};
        world.trails[sub].begin_at(world.motion[sub].at);
        world.wakes[sub].beads = std::min(world.wakes[sub].beads, turn.rules.most_beads);  // a reef may allow fewer
        add_beads(turn, sub, turn.rules.first_beads - world.wakes[sub].beads);
    }
    clear_treasure(turn);
    for (const ActorId hunter : world.hunters()) seat_hunter(turn, hunter);
    begin_pause(world, Phase::ready, ready_pause);
}

void end_death(Turn& turn) {
    World& world = turn.world;
    if (world.seats.rules().has_rounds) return end_round(turn);
    if (--world.lives == 0) {
        turn.report(Event::game_over);
        begin_pause(world, Phase::game_over, turn.rules.game_over_pause);
        return;
    }
    world.wakes = {};
    world.dens_count_together = world.frenzy_suspended = true;
    begin_life(turn, turn.rules.ready_pause);
}

void end_level(Turn& turn) {
    World& world = turn.world;
    if (world.seats.rules().has_rounds) return end_round(turn);
    if (world.levels_cleared == turn.rules.levels_to_win || turn.arena.is_last_reef(world)) return win_game(turn);
    if (turn.arena.dive() != nullptr) return offer_fittings(turn);
    turn.figures = &turn.arena.figures(++world.level);
    begin_level(turn, turn.rules.ready_pause);
}

[[gnu::noinline]] void end_pause(Turn& turn) {
    switch (turn.world.phase) {
        case Phase::ready:
            turn.report(Event::play_began);
            begin_pause(turn.world, Phase::playing, 0);
            break;
        case Phase::hunter_caught: end_catch(turn); break;
        case Phase::dying: end_death(turn); break;
        case Phase::cleared: end_level(turn); break;
        default: begin_pause(turn.world, Phase::finished, 0); break;
    }
}

bool is_opening_cut_short(const Turn& turn) {
    const auto steers = [](Input input) { return input.direction != Direction::none; };
    return turn.world.phase == Phase::ready && turn.world.ticks_played == 0 && turn.rules.steering_starts_game &&
           turn.world.seats.players == 1 && std::ranges::any_of(turn.inputs, steers);
}

bool is_goal_met(const Turn& turn) {
    const World& world = turn.world;
    const GoalInfo& goal = turn.arena.goal();
    const auto is_left_to_beat = [&](ActorId hunter) {
        return world.minds[hunter].state != HunterState::gone && goal.is_quarry(world.minds[hunter].species);
    };
    return (!goal.needs_pearls || world.pearls_left == 0) && std::ranges::none_of(world.hunters(), is_left_to_beat);
}

}  // namespace

void begin_level(Turn& turn, Ticks ready_pause) {
    World& world = turn.world;
    const Arena& arena = turn.arena;
    static_cast<LevelState&>(world) = {.hunter_count = arena.hunter_count(),
                                       .pearls_left = arena.pearl_count(),
                                       .survey = arena.first_survey(),
                                       .items = arena.items()};
    for (const ActorId hunter : world.hunters()) {
        world.minds[hunter].species = arena.species(hunter);
        // Prey that no sub can ever meet would make the maze endless.
        if (arena.goal().hunters_are_prey && !arena.can_reach(cell_of(arena.home(hunter)))) {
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

void run_pause(Turn& turn) {
    World& world = turn.world;
    if (world.phase == Phase::ready && world.phase_tick == 0) turn.report(Event::ready);
    if (world.phase == Phase::hunter_caught) drift_home(turn);
    if (++world.phase_tick >= world.phase_length || is_opening_cut_short(turn)) end_pause(turn);
}

void lose_life(Turn& turn, ActorId sub, ActorId killer) {
    ++turn.world.deaths;
    turn.report(Event::sub_caught, sub, killer);
    begin_pause(turn.world, Phase::dying, turn.rules.death_pause);
}

void win_game(Turn& turn) {
    turn.world.won = true;
    turn.report(Event::victory);
    begin_pause(turn.world, Phase::victory, turn.rules.game_over_pause);
}

[[gnu::noinline]] void test_goal(Turn& turn) {
    World& world = turn.world;
    if (world.phase != Phase::playing) return;
    if (is_goal_met(turn)) {
        ++world.levels_cleared;
        turn.report(Event::level_cleared);
        begin_pause(world, Phase::cleared, turn.rules.clear_pause);
    } else if (world.pearls_left == 0 && turn.arena.goal().hunters_are_prey) {
        lose_life(turn, first_sub, nobody);
    } else if (world.pearls_left == 0) {
        lay_pearls_again(turn);  // so that there is always a crystal to beat the boss with
    }
}

}  // namespace pearlwake
