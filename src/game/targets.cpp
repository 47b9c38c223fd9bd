// The hunters' personalities: a row of data and a targeting function each.
#include "pearlwake/game/steering.hpp"

namespace pearlwake {
namespace {

// What a hunter knows when it picks its target.
struct Outlook {
    const World& world;
    const Arena& arena;
    ActorId hunter;
    Cell from;
    Cell sub;
};

// Facing up, the arcade's arithmetic overflows and also goes left.
Cell ahead_of_sub(const Outlook& outlook, int cells) {
    const Direction heading = outlook.world.sub().heading;
    return outlook.sub.moved(heading, cells).moved(Direction::left, heading == Direction::up ? cells : 0);
}

Cell corner(const Outlook& outlook) {
    return outlook.arena.level().hunters[outlook.hunter].roam_target;
}

Cell pursue(const Outlook& outlook) {
    return outlook.sub;
}

Cell ambush(const Outlook& outlook) {
    return ahead_of_sub(outlook, outlook.arena.rules().nettle_lead);
}

Cell flank(const Outlook& outlook) {
    const Cell pivot = ahead_of_sub(outlook, outlook.arena.rules().iris_lead);
    const Cell bosun = outlook.world.cell(std::max(outlook.arena.bosun(), 0));
    return {(2 * pivot.x) - bosun.x, (2 * pivot.y) - bosun.y};
}

Cell dither(const Outlook& outlook) {
    const Rules& rules = outlook.arena.rules();
    const bool far_off = squared_distance(outlook.from, outlook.sub) >= rules.cinque_range * rules.cinque_range;
    return far_off == (rules.cinque_hunts == CinqueHunts::far_off) ? outlook.sub : corner(outlook);
}

// The pearl in the midst of those that are left.
Cell guard(const Outlook& outlook) {
    const World& world = outlook.world;
    if (world.minds[outlook.hunter].mood == Mood::lunging || world.pearls_left == 0) return outlook.sub;
    const auto for_each_pearl = [&](const auto& visit) {
        world.items.for_each([&](Cell cell) {
            if (is_pearl_or_crystal(outlook.arena.place(cell).tile)) visit(cell);
        });
    };
    Cell sum;
    for_each_pearl([&](Cell pearl) { sum = {sum.x + pearl.x, sum.y + pearl.y}; });
    const Cell middle{sum.x / world.pearls_left, sum.y / world.pearls_left};
    Cell nearest{-2 * max_maze_side, -2 * max_maze_side};
    for_each_pearl([&](Cell pearl) {
        if (squared_distance(pearl, middle) < squared_distance(nearest, middle)) nearest = pearl;
    });
    return nearest;
}

// The next junction on Pip's way, round any corners; Pip himself once the hunter is in his path or close by.
Cell cut_off(const Outlook& outlook) {
    constexpr int farthest_guess = 8;
    constexpr int close_by = 3;
    if (squared_distance(outlook.from, outlook.sub) <= close_by * close_by) return outlook.sub;
    Cell cell = outlook.sub;
    Direction heading = outlook.world.sub().heading;
    for (int steps = 0; steps < farthest_guess; ++steps) {
        const Ways onward = outlook.arena.exits(outlook.world, cell).without(opposite(heading));
        if (onward.empty() || (onward.count() > 1 && (steps > 1 || !onward.has(heading)))) break;
        if (!onward.has(heading)) heading = onward.first();
        cell = outlook.arena.next_cell(outlook.world, cell, heading);
        if (cell == outlook.from) return outlook.sub;
    }
    return cell;
}

struct Personality {
    Tactic tactic;
    Cell (*target)(const Outlook&);
    bool roams;
};

constexpr std::array<Personality, hunter_names.size()> personalities{{
    {Tactic::nearest_exit, pursue, true},    // Bosun
    {Tactic::nearest_exit, ambush, true},    // Nettle
    {Tactic::nearest_exit, flank, true},     // Iris
    {Tactic::nearest_exit, dither, true},    // Cinque
    {Tactic::shortest_path, guard, false},   // Warden
    {Tactic::half_hearted, pursue, true},    // Toro
    {Tactic::nearest_exit, pursue, true},    // Misty
    {Tactic::wander, pursue, false},         // Sprout
    {Tactic::half_hearted, pursue, false},   // Ziggy
    {Tactic::shortest_path, cut_off, true},  // Yarrow
    {Tactic::shortest_path, pursue, true},   // Queenie
}};

}  // namespace

Aim aim_of(const World& world, const Arena& arena, ActorId hunter, Cell from) {
    const Mind& mind = world.minds[hunter];
    if (mind.state == HunterState::drifting) return {Tactic::go_home, cell_of(arena.home(hunter))};

    const Outlook outlook{world, arena, hunter, from, world.cell(sub_id)};
    const bool roles_swapped = arena.goal() == Goal::hunters;
    if (roles_swapped && mind.hiding) {
        constexpr int too_near = 4;
        const bool in_danger = squared_distance(from, outlook.sub) <= too_near * too_near;
        return {in_danger ? Tactic::flee : Tactic::forage, outlook.sub};
    }
    if (arena.rules().hunter_steering == HunterSteering::random) return {Tactic::wander};
    if (mind.hiding) return {Tactic::panic};

    const Personality& personality = personalities[index_of(mind.kind)];
    const bool is_frenzy = world.frenzy_stage > 0 && hunter == arena.bosun();
    if (world.is_roaming() && personality.roams && !is_frenzy && !roles_swapped) {
        return {Tactic::nearest_exit, corner(outlook)};
    }
    return {personality.tactic, personality.target(outlook)};
}

}  // namespace pearlwake
