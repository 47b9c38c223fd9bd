// The ghosts' personalities: a row of data and a targeting function each.
#include "pacman/game/steering.hpp"

namespace pacman {
namespace {

// What a ghost knows when it picks its target.
struct Outlook {
    const World& world;
    const Arena& arena;
    ActorId ghost;
    Cell from;
    Cell pacman;
};

// Facing up, the arcade's arithmetic overflows and also goes left.
Cell ahead_of_pacman(const Outlook& outlook, int cells) {
    const Direction heading = outlook.world.pacman().heading;
    return outlook.pacman.moved(heading, cells).moved(Direction::left, heading == Direction::up ? cells : 0);
}

Cell corner(const Outlook& outlook) {
    return outlook.arena.level().ghosts[outlook.ghost].scatter_target;
}

Cell pursue(const Outlook& outlook) {
    return outlook.pacman;
}

Cell ambush(const Outlook& outlook) {
    return ahead_of_pacman(outlook, outlook.arena.rules().pinky_lead);
}

Cell flank(const Outlook& outlook) {
    const Cell pivot = ahead_of_pacman(outlook, outlook.arena.rules().inky_lead);
    const Cell blinky = outlook.world.cell(std::max(outlook.arena.blinky(), 0));
    return {(2 * pivot.x) - blinky.x, (2 * pivot.y) - blinky.y};
}

Cell dither(const Outlook& outlook) {
    const Rules& rules = outlook.arena.rules();
    const bool far_off = squared_distance(outlook.from, outlook.pacman) >= rules.clyde_range * rules.clyde_range;
    return far_off == (rules.clyde_chases == ClydeChases::far_off) ? outlook.pacman : corner(outlook);
}

// The dot in the midst of those that are left.
Cell guard(const Outlook& outlook) {
    const World& world = outlook.world;
    if (world.minds[outlook.ghost].mood == Mood::lunging || world.dots_left == 0) return outlook.pacman;
    const auto for_each_dot = [&](const auto& visit) {
        world.items.for_each([&](Cell cell) {
            if (is_dot_or_energizer(outlook.arena.place(cell).tile)) visit(cell);
        });
    };
    Cell sum;
    for_each_dot([&](Cell dot) { sum = {sum.x + dot.x, sum.y + dot.y}; });
    const Cell middle{sum.x / world.dots_left, sum.y / world.dots_left};
    Cell nearest{-2 * max_maze_side, -2 * max_maze_side};
    for_each_dot([&](Cell dot) {
        if (squared_distance(dot, middle) < squared_distance(nearest, middle)) nearest = dot;
    });
    return nearest;
}

// The next junction on Pac-Man's way, round any corners; Pac-Man himself once the ghost is in his path or close by.
Cell cut_off(const Outlook& outlook) {
    constexpr int farthest_guess = 8;
    constexpr int close_by = 3;
    if (squared_distance(outlook.from, outlook.pacman) <= close_by * close_by) return outlook.pacman;
    Cell cell = outlook.pacman;
    Direction heading = outlook.world.pacman().heading;
    for (int steps = 0; steps < farthest_guess; ++steps) {
        const Ways onward = outlook.arena.exits(outlook.world, cell).without(opposite(heading));
        if (onward.empty() || (onward.count() > 1 && (steps > 1 || !onward.has(heading)))) break;
        if (!onward.has(heading)) heading = onward.first();
        cell = outlook.arena.next_cell(outlook.world, cell, heading);
        if (cell == outlook.from) return outlook.pacman;
    }
    return cell;
}

struct Personality {
    Tactic tactic;
    Cell (*target)(const Outlook&);
    bool scatters;
};

constexpr std::array<Personality, ghost_names.size()> personalities{{
    {Tactic::nearest_exit, pursue, true},    // Blinky
    {Tactic::nearest_exit, ambush, true},    // Pinky
    {Tactic::nearest_exit, flank, true},     // Inky
    {Tactic::nearest_exit, dither, true},    // Clyde
    {Tactic::shortest_path, guard, false},   // Warden
    {Tactic::half_hearted, pursue, true},    // Toro
    {Tactic::nearest_exit, pursue, true},    // Misty
    {Tactic::wander, pursue, false},         // Sprout
    {Tactic::half_hearted, pursue, false},   // Ziggy
    {Tactic::shortest_path, cut_off, true},  // Slinky
    {Tactic::shortest_path, pursue, true},   // Queenie
}};

}  // namespace

Aim aim_of(const World& world, const Arena& arena, ActorId ghost, Cell from) {
    const Mind& mind = world.minds[ghost];
    if (mind.state == GhostState::eyes) return {Tactic::go_home, cell_of(arena.home(ghost))};

    const Outlook outlook{world, arena, ghost, from, world.cell(pacman_id)};
    const bool roles_swapped = arena.goal() == Goal::ghosts;
    if (roles_swapped && mind.frightened) {
        constexpr int too_near = 4;
        const bool in_danger = squared_distance(from, outlook.pacman) <= too_near * too_near;
        return {in_danger ? Tactic::flee : Tactic::forage, outlook.pacman};
    }
    if (arena.rules().ghost_steering == GhostSteering::random) return {Tactic::wander};
    if (mind.frightened) return {Tactic::panic};

    const Personality& personality = personalities[index_of(mind.kind)];
    const bool is_elroy = world.elroy_stage > 0 && ghost == arena.blinky();
    if (world.is_scatter() && personality.scatters && !is_elroy && !roles_swapped) {
        return {Tactic::nearest_exit, corner(outlook)};
    }
    return {personality.tactic, personality.target(outlook)};
}

}  // namespace pacman
