#include "pearlwake/bot/judge.hpp"

#include <cstdlib>

#include "pearlwake/bot/players.hpp"

namespace pearlwake::bot {
namespace {

constexpr Score life_worth = 1'000'000'000;
constexpr Score victory_worth = 100'000'000;
constexpr Score tick_worth = 1;     // or a victory could be put off for ever
constexpr Score goal_worth = 5000;  // a wound to the boss, or a hunter gone for good
constexpr Score bead_worth = 400;
constexpr Score missing_bead_cost = 12;
constexpr Score trap_worth = 3000;
constexpr Score key_worth = 300;
constexpr Score boss_shot_worth = 400;
constexpr Score step_worth = 2;  // towards the nearest thing worth having

// More steps than any way through the maze has.
int out_of_reach(const Arena& arena) {
    return std::max(1000, 2 * static_cast<int>(arena.floor().size()));
}

Ticks patience_for(const Arena& arena) {
    return 30 * arena.pearl_count();
}

bool is_quarry(const World& world, const Arena& arena, const Mind& mind) {
    if (mind.state != HunterState::outside) return false;
    if (arena.goal().needs_pearls && is_out_of_patience(world, arena)) return false;
    return mind.hiding || (arena.goal().needs_bosses && info(mind.species).is_boss && world.ammo[first_sub] > 0);
}

int steps_apart(Cell from, Cell to) {
    return std::abs(from.x - to.x) + std::abs(from.y - to.y);
}

// Hiding hunters count for more the closer they are, for the time that is left.
Score prospects(const World& world, const Arena& arena) {
    constexpr int ticks_to_gain_a_cell = 9;
    const int reach = std::min(world.hiding_left / ticks_to_gain_a_cell, 30) + 1;
    Score sum = 0;
    int chain = world.hunter_chain;
    for (const ActorId hunter : world.hunters()) {
        if (!is_quarry(world, arena, world.minds[hunter])) continue;
        const int slack = reach - steps_apart(world.cell(hunter), world.cell(first_sub));
        if (slack > 0) sum += Score{at_or_last(arena.rules().hunter_points, chain++)} * slack / (2 * reach);
    }
    return sum;
}

// Hunters at his heels are hunters that a crystal would deliver.
Score following(const World& world) {
    constexpr int near = 10;
    Score sum = 0;
    for (const ActorId hunter : world.hunters()) {
        if (world.minds[hunter].state != HunterState::outside) continue;
        sum += std::max(near - steps_apart(world.cell(hunter), world.cell(first_sub)), 0);
    }
    return sum;
}

// A bead earns more than its pearls did, and a sprung trap is the best that the game offers. A flash dazzles too, but
// that is no trap.
Score reef_worth(const World& world) {
    return (bead_worth * world.wakes[first_sub].beads) + (trap_worth * (world.dazzles - world.flashes));
}

Score progress(const World& world, const Arena& arena) {
    if (arena.goal().needs_pearls) {
        // Rules that give few points for a pearl must not make it less attractive than standing near one.
        const Score pearls_done = (Score{world.levels_cleared} * arena.pearl_count()) +
                                  (world.phase != Phase::playing ? 0 : arena.pearl_count() - world.pearls_left);
        // The last pearl must be worth more than the walk to the first of the next level.
        return (pearls_done * 10) + (step_worth * std::ssize(arena.floor()) * world.levels_cleared);
    }
    Score sum = goal_worth * world.levels_cleared * (max_hunters + (2 * arena.rules().boss_hits));
    for (const ActorId hunter : world.hunters()) {
        sum += goal_worth * (world.memories[hunter].wounds + (world.minds[hunter].state == HunterState::gone ? 1 : 0));
    }
    return sum + (arena.goal().needs_bosses ? boss_shot_worth * world.ammo[first_sub] : 0);
}

}  // namespace

void Compass::add(const Arena& arena, Cell cell, int steps) {
    int& known = steps_[arena.place_number(cell)];
    if (known <= steps) return;
    known = steps;
    queue_.push_back(cell);
}

// Backwards from the goals, since gates make some steps one-way.
void Compass::spread(const World& world, const Arena& arena) {
    for (std::size_t next = 0; next < queue_.size();) {
        const Cell cell = queue_[next++];
        const Cell entered = arena.place(cell).is_portal ? arena.portal_exit(world, cell) : cell;
        for (const Direction way : all_directions) {
            const Cell from = arena.wrapped(entered.moved(opposite(way)));
            if (arena.exits(world, from).has(way)) add(arena, from, steps_from(arena, cell) + 1);
        }
    }
    queue_.clear();
}

void Compass::aim(const World& world, const Arena& arena) {
    steps_.assign(arena.place_count(), out_of_reach(arena));
    world.items.for_each([&](Cell cell) {
        if (is_worth_fetching(world, arena, cell)) add(arena, cell, 0);
    });
    for (const ActorId hunter : world.hunters()) {
        if (is_quarry(world, arena, world.minds[hunter])) add(arena, world.cell(hunter), 0);
    }
    spread(world, arena);
    if (arena.level().portals.empty() || steps_from(arena, world.cell(first_sub)) < out_of_reach(arena)) return;
    steps_.assign(arena.place_count(), out_of_reach(arena));
    for (const Cell cell : arena.floor()) {
        if (arena.place(cell).tile == Tile::portal_switch) add(arena, cell, out_of_reach(arena) / 2);
    }
    spread(world, arena);
}

bool is_out_of_patience(const World& world, const Arena& arena) {
    return world.play_tick > patience_for(arena);
}

Score crystal_price(const World& world, const Arena& arena) {
    const Ticks hiding = arena.rules().hiding_time.at(world.level);
    if (hiding == 0 || !arena.goal().needs_pearls) return 0;
    Score all_hunters = 0;
    for (int chain = 0; chain < std::min(world.hunter_count, 4); ++chain) {
        all_hunters += at_or_last(arena.rules().hunter_points, chain);
    }
    const Ticks patience = patience_for(arena);
    return all_hunters * 9 / 10 * std::clamp(patience - world.play_tick, 0, patience / 2) / (patience / 2);
}

Score cost_of_short_wake(const World& world, const Arena& arena) {
    return missing_bead_cost * (arena.rules().most_beads - world.wakes[first_sub].beads);
}

Score worth(const World& world, const Arena& arena, const Compass& compass) {
    const Score assured = world.score + progress(world, arena) + reef_worth(world) - (life_worth * world.deaths);
    if (world.phase != Phase::playing)
        return assured +
               (world.won || world.phase == Phase::choosing ? victory_worth - (tick_worth * world.ticks_played) : 0);
    const Score hunters = world.hiding_left > 0 ? prospects(world, arena) : following(world) / 4;
    return assured + hunters + (key_worth * std::popcount(world.devices.keys)) -
           (step_worth * compass.steps_from(arena, world.cell(first_sub)));
}

}  // namespace pearlwake::bot
