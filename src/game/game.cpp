// One tick. Stored replays depend on the order of its systems.
#include "pearlwake/game/game.hpp"

#include <algorithm>

#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

void play(Turn& turn) {
    const bool has_presses = read_helms(turn);
    if (has_presses) run_escapes(turn);
    refresh_notes(turn);
    release_hunters(turn);
    run_schedule(turn);
    run_frenzy(turn);
    run_treasure(turn);
    run_hiding(turn);
    refresh_notes(turn);
    run_moods(turn);
    if (has_presses) run_flashes(turn);

    note_places(turn);
    move_swimmers(turn);  // subs take pearls on the way, and coral blooms
    run_cannons(turn);
    if (turn.world.pearls_left == 0) test_goal(turn);
    collide(turn);
    snap_wakes(turn);
    run_hulls(turn);

    ++turn.world.play_tick;
    ++turn.world.ticks_played;
}

}  // namespace

World new_game(const Arena& arena, Seed seed, int start_level, Seats seats) {
    World world;
    world.level = arena.dive() != nullptr ? 1 : std::clamp(start_level, 1, max_start_level);
    world.lives = arena.rules().lives;
    world.luck = {seed};
    world.seats = seats;
    world.sub_count = seats.subs();
    // The first sub has a slightly better start, so a race draws lots for it.
    if (seats.rules().is_race) world.first_player = world.luck.below(seats.players);
    seat_players(world);

    Events unheard;
    Turn turn(world, arena, unheard);
    begin_level(turn, arena.rules().first_ready_pause);
    return world;
}

// The systems are inlined here, all but the rare work that they mark `noinline`.
[[gnu::flatten]] Events step(World& world, const Arena& arena, Inputs inputs) {
    Events events;
    if (world.phase == Phase::finished) return events;
    Turn turn(world, arena.now(world), events, inputs);
    if (world.phase == Phase::playing) {
        play(turn);
    } else if (world.phase == Phase::choosing) {
        take_fitting(turn);
    } else {
        run_pause(turn);
    }
    ++world.now;
    return events;
}

}  // namespace pearlwake
