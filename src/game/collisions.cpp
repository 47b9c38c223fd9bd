// Pip meeting a hunter.
#include <utility>

#include "pearlwake/game/systems.hpp"

namespace pearlwake {
namespace {

void catch_hunter(Turn& turn, ActorId hunter) {
    World& world = turn.world;
    const int points = at_or_last(turn.rules.hunter_points, world.hunter_chain++);
    world.minds[hunter].hiding = false;
    turn.events.add(Event::hunter_caught);
    if (turn.rules.catch_pause == 0) {
        add_shown_score(turn, points, world.motion[hunter].at);
        send_off(turn, hunter);
        return;
    }
    add_score(turn, points);
    world.caught_hunter = hunter;
    world.caught_points = points;
    begin_pause(world, Phase::hunter_caught, turn.rules.catch_pause);
}

// False if nothing comes of it.
[[gnu::noinline]] bool meet(Turn& turn, ActorId hunter) {
    const Mind& mind = turn.world.minds[hunter];
    if (mind.state != HunterState::outside || (!mind.hiding && turn.rules.invincible)) return false;
    if (mind.hiding) {
        catch_hunter(turn, hunter);
    } else {
        lose_life(turn, hunter);
    }
    return true;
}

// Two linked portals are one place.
Cell meeting_place(const Turn& turn, Pixel at) {
    const Cell cell = cell_of(at);
    if (!turn.arena.place(cell).is_portal) return cell;
    const Cell twin = turn.arena.portal_exit(turn.world, cell);
    return turn.arena.place_number(twin) < turn.arena.place_number(cell) ? twin : cell;
}

[[gnu::noinline]] void collide_fully(Turn& turn, const Motions& before) {
    World& world = turn.world;
    const Cell sub = meeting_place(turn, world.sub().at);
    const Cell sub_was = meeting_place(turn, before[sub_id].at);
    for (ActorId hunter = 0; hunter < world.hunter_count; ++hunter) {
        const Cell at = meeting_place(turn, world.motion[hunter].at);
        if (at != sub && (at != sub_was || meeting_place(turn, before[hunter].at) != sub)) continue;
        if (world.phase == Phase::hunter_caught) {
            begin_pause(world, Phase::playing, 0);
            send_off(turn, std::exchange(world.caught_hunter, nobody));
        }
        if (world.phase == Phase::playing) meet(turn, hunter);
    }
}

}  // namespace

// Unless the rules say otherwise, one meeting a tick, in the hunters' order.
void collide(Turn& turn, const Motions* before) {
    const World& world = turn.world;
    if (turn.rules.collide_fully) return collide_fully(turn, before != nullptr ? *before : world.motion);
    const Pixel sub = world.sub().at;
    const bool changed_cell = before != nullptr && !in_same_cell((*before)[sub_id].at, sub);
    bool settled = world.phase != Phase::playing;
    for_each_hunter(world, [&](ActorId hunter) {
        const Pixel at = world.motion[hunter].at;
        const bool swapped =
            changed_cell && in_same_cell((*before)[hunter].at, sub) && in_same_cell((*before)[sub_id].at, at);
        if (in_same_cell(at, sub) || swapped) settled = settled || meet(turn, hunter);
    });
}

// A hunter that was eaten or shot goes home, unless that was the end of it.
void send_off(Turn& turn, ActorId hunter) {
    Mind& mind = turn.world.minds[hunter];
    ++turn.world.hunters_caught;
    mind.state = HunterState::drifting;
    mind.hiding = false;
    mind.mood = Mood::calm;
    const bool is_boss = mind.kind == HunterKind::queenie;
    if (is_boss) turn.events.add(Event::boss_hit);
    if (turn.arena.goal() == Goal::hunters || (is_boss && ++mind.wounds >= turn.rules.boss_hits)) {
        mind.state = HunterState::gone;
        test_goal(turn);
    } else if (turn.rules.drift_speed == 0) {
        put_home(turn, hunter);
    }
}

}  // namespace pearlwake
