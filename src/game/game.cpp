// One tick. Stored replays depend on its order.
#include "pearlwake/game/game.hpp"

#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

// An actor takes part in as many passes as its speed has steps on this tick.
void move_by_pixels(Turn& turn, Direction held) {
    const Ticks tick = turn.world.play_tick;
    const StepsBySpeed& steps = steps_on_tick(tick);
    const Passes passes = turn.figures->passes[static_cast<unsigned>(tick) % speed_cycle];
    bool any_homebound = false;
    const auto has_pass = [&](int pass) {
        const bool hurried = turn.world.hiding_left > 0 || turn.world.frenzy_stage > 0;
        return pass <= (hurried ? passes.hurried : passes.usual) ||
               (any_homebound && pass <= steps[turn.rules.drift_speed]);
    };
    for (int pass = 1; pass == 1 || has_pass(pass); ++pass) {
        move_sub(turn, steps, pass, held);
        if (turn.world.treasure.ticks_left > 0) take_treasure(turn);
        if (turn.world.pearls_left == 0) return;
        any_homebound |= move_hunters(turn, steps, pass);
    }
}

void move_by_cells(Turn& turn, Direction held) {
    World& world = turn.world;
    if (held != world.last_held && held != Direction::none) world.tapped = held;
    world.last_held = held;
    if ((world.play_tick + 1) % turn.rules.step_time != 0) return;

    hop_sub(turn, held != Direction::none ? held : world.tapped);
    world.tapped = Direction::none;
    if (world.treasure.ticks_left > 0) take_treasure(turn);
    if (world.pearls_left > 0) hop_hunters(turn);
}

void move_actors(Turn& turn, Input input) {
    if (turn.rules.step_time > 0) {
        move_by_cells(turn, input.direction);
    } else {
        move_by_pixels(turn, input.direction);
    }
    if (!turn.arena.cannons().empty()) run_cannon(turn, input.fire);
    if (turn.world.pearls_left == 0) test_goal(turn);
}

void move_and_collide(Turn& turn, Input input) {
    const std::optional<Motions> before = turn.rules.collide_on_swap ? std::optional(turn.world.motion) : std::nullopt;
    move_actors(turn, input);
    // Two calls, so that the plain one is compiled without the test for swaps.
    if (before) {
        collide(turn, &*before);
    } else {
        collide(turn, nullptr);
    }
}

[[gnu::flatten, gnu::noinline]] Events play(World& world, const Arena& arena, Input input) {
    Turn turn(world, arena);
    if (input.escape) escape(turn);
    release_hunters(turn);
    run_schedule(turn);
    update_frenzy(turn);
    run_treasure_timer(turn);
    run_hiding_timer(turn);
    if (arena.has_moody_hunters()) run_moods(turn);
    move_and_collide(turn, input);
    ++world.play_tick;
    ++world.ticks_played;
    return turn.events;
}

}  // namespace

World new_game(const Arena& arena, Seed seed, int start_level) {
    World world;
    world.level = std::clamp(start_level, 1, max_start_level);
    world.lives = arena.rules().lives;
    world.hunter_count = static_cast<int>(arena.level().hunters.size());
    world.luck = {seed};
    Turn turn(world, arena);
    begin_level(turn, arena.rules().first_ready_pause);
    return world;
}

Events step(World& world, const Arena& arena, Inputs inputs) {
    if (world.phase == Phase::finished) return {};
    const Events events =
        world.phase == Phase::playing ? play(world, arena, inputs[0]) : run_pause(world, arena, inputs[0]);
    ++world.now;
    return events;
}

}  // namespace pearlwake
