// What a hunter aims at: home, safety, its corner, or what its habit says.
#include "pearlwake/game/sight.hpp"
#include "pearlwake/game/steering.hpp"

namespace pearlwake {

Cell Outlook::corner() const {
    return arena.level().hunters[hunter].roam_target;
}

Cell Outlook::ahead_of_sub(int cells) const {
    const Direction heading = world.motion[sub].heading;
    return sub_cell().moved(heading, cells).moved(Direction::left, heading == Direction::up ? cells : 0);
}

Cell Outlook::junction_ahead() const {
    constexpr int farthest_guess = 8;
    Cell cell = sub_cell();
    Direction heading = world.motion[sub].heading;
    for (int steps = 0; steps < farthest_guess && (steps == 0 || cell != from); ++steps) {
        const Ways onward = arena.exits(world, cell).without(opposite(heading));
        if (onward.empty() || (onward.count() > 1 && (steps > 1 || !onward.has(heading)))) break;
        if (!onward.has(heading)) heading = onward.first();
        cell = arena.next_cell(world, cell, heading);
    }
    return cell;
}

Aim aim_of(const World& world, const Arena& arena, ActorId hunter, Cell from) {
    const Mind& mind = world.minds[hunter];
    if (mind.state == HunterState::drifting) return {Tactic::go_home, cell_of(arena.home(hunter))};

    const Outlook outlook{world, arena, hunter, from, nearest_sub(world, from)};
    const bool is_prey = arena.goal().hunters_are_prey;
    if (is_prey && mind.hiding) {
        constexpr int too_near = 4;
        const bool in_danger = squared_distance(from, outlook.sub_cell()) <= too_near * too_near;
        return {in_danger ? Tactic::flee : Tactic::forage, outlook.sub_cell()};
    }
    if (arena.rules().hunter_steering == HunterSteering::random) return {Tactic::wander};
    if (mind.hiding) return {Tactic::panic};

    const Habit& habit = arena.habit(hunter);
    const bool is_frenzied = world.frenzy_stage > 0 && hunter == arena.leader();
    if (world.is_roaming() && habit.roams && !is_frenzied && !is_prey) return {Tactic::nearest_exit, outlook.corner()};
    return {habit.tactic, habit.target(outlook)};
}

}  // namespace pearlwake
