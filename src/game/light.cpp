// Blooms and the flash, which dazzle hunters.
#include <algorithm>

#include "pearlwake/game/company.hpp"
#include "pearlwake/game/sight.hpp"
#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

// It keeps the points for one bloom within an int.
constexpr int longest_chain = 99;

void dazzle(Turn& turn, ActorId sub, ActorId hunter, Ticks length, int points) {
    ++turn.world.dazzles;
    stun_hunter(turn.world, hunter, Stun::dazzled, length);
    award(turn, sub, points, Event::dazzled, hunter, turn.world.motion[hunter].at);
}

void bloom(Turn& turn, ActorId sub, int head) {
    World& world = turn.world;
    const Rules& rules = turn.rules;
    world.bloomed[head] = true;
    ++world.blooms;
    const bool chains = world.play_tick - world.last_bloom_tick <= rules.chain_time;
    world.bloom_chain = chains ? std::min(world.bloom_chain + 1, longest_chain) : 1;
    world.longest_chain = std::max(world.longest_chain, world.bloom_chain);
    world.last_bloom_tick = world.play_tick;
    turn.report(Event::bloomed, sub, head);
    const ActorId owner = world.seats.rules().is_race ? actor_of(world, bloom_owner(world, turn.arena, head)) : sub;
    award(turn, owner, rules.bloom_points * world.bloom_chain, Event::chained, owner, world.motion[sub].at);

    for (const ActorId hunter : world.hunters()) {
        const Mind& mind = world.minds[hunter];
        if (mind.state != HunterState::outside) continue;
        if (!turn.arena.coral().is_near_ring(head, world.cell(hunter), rules.dazzle_reach)) continue;
        dazzle(turn, sub, hunter, rules.dazzle_time, rules.dazzle_points);
        if (rules.dazzle_wounds && info(mind.species).is_boss) send_off(turn, hunter);
    }
    add_beads(turn, sub, rules.bloom_beads);
}

void shine(Turn& turn, ActorId sub) {
    const World& world = turn.world;
    const Direction ahead = world.motion[sub].heading;
    const Direction other = turn.rules.flash_backwards ? opposite(ahead) : ahead;
    const auto is_lit = [&](ActorId actor) {
        return std::ranges::any_of(std::array{ahead, other}, [&](Direction way) {
            return is_in_sight(world, turn.arena, world.cell(sub), way, world.cell(actor), turn.rules.flash_range);
        });
    };
    turn.report(Event::flashed, sub, static_cast<int>(ahead));
    if (other != ahead) turn.report(Event::flashed, sub, static_cast<int>(other));
    for (const ActorId hunter : world.hunters()) {
        if (world.minds[hunter].state == HunterState::outside && is_lit(hunter)) {
            dazzle(turn, sub, hunter, turn.rules.flash_time, 0);
        }
    }
    for (const ActorId rival : world.subs()) {
        if (rival != sub && world.seats.rules().is_race && is_lit(rival)) dazzle_sub(turn, rival);
    }
}

}  // namespace

void bloom_around(Turn& turn, ActorId sub) {
    const Coral& coral = turn.arena.coral();
    for (const int head : coral.heads_beside(turn.world.cell(sub))) {
        if (!turn.world.bloomed[head] && coral.pearls_left(turn.world, head) == 0) bloom(turn, sub, head);
    }
}

[[gnu::noinline]] void run_flashes(Turn& turn) {
    World& world = turn.world;
    for (const ActorId sub : world.subs()) {
        if (!world.helms[sub].action_is_new || !can_flash(world, turn.rules, sub)) continue;
        world.wakes[sub].beads -= turn.rules.flash_beads;
        ++world.flashes;
        shine(turn, sub);
    }
}

}  // namespace pearlwake
