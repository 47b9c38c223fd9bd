#include "pearlwake/game/steering.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "pearlwake/game/route_memo.hpp"
#include "pearlwake/game/search.hpp"

namespace pearlwake {
namespace {

// With `sign` -1, the farthest.
Direction nearest_way(Ways ways, Cell from, Cell target, int sign = 1) {
    // A step changes the squared distance by 1 and twice its part of `away`. The way itself breaks ties.
    const Cell away{sign * (from.x - target.x), sign * (from.y - target.y)};
    constexpr int closed = std::numeric_limits<int>::max();
    const auto rank = [&](Direction way, int farther) {
        return ways.has(way) ? (4 * farther) + static_cast<int>(way) : closed;
    };
    const int least = std::min(std::min(rank(Direction::up, -away.y), rank(Direction::left, -away.x)),
                               std::min(rank(Direction::down, away.y), rank(Direction::right, away.x)));
    return least == closed ? Direction::none : static_cast<Direction>(least & 3);
}

Direction panicked_way(Ways ways, Random& dice) {
    Direction way = all_directions[dice.below(4)];
    while (!ways.has(way)) way = clockwise(way);
    return way;
}

// One hunter's view of the maze from one cell.
struct Navigator {
    const World& world;
    const Arena& arena;
    ActorId hunter;
    Cell from;
    bool crosses_rock = info(world.minds[hunter].species).crosses_rock;

    [[nodiscard]] Ways exits(Cell cell) const { return hunter_exits(world, arena, hunter, cell); }

    template <class IsGoal>
    [[nodiscard]] Direction first_step_to(Ways ways, const IsGoal& is_goal) const {
        const auto found = search(
            world, arena, from, ways, [this](Cell cell) { return exits(cell); },
            [&](const Reached& reached) { return is_goal(reached.cell); });
        return found ? found->first_step : Direction::none;
    }

    // Follows the nearest exits until it arrives or is caught repeating itself (Brent's method).
    [[nodiscard]] bool nearest_exits_lead_to(Cell target, Direction heading) const {
        Cell cell = from;
        std::pair landmark{cell, heading};
        for (unsigned steps = 1; cell != target; ++steps) {
            heading = nearest_way(exits(cell).onward(heading), cell, target);
            if (heading == Direction::none) return false;
            cell = arena.next_cell(world, cell, heading);
            if (landmark == std::pair{cell, heading}) return false;
            if (std::has_single_bit(steps)) landmark = {cell, heading};
        }
        return true;
    }

    [[nodiscard]] Direction way_home(Cell home, Direction heading) const {
        if (nearest_exits_lead_to(home, heading)) return nearest_way(exits(from).onward(heading), from, home);
        return first_step_to(exits(from), [&](Cell cell) { return cell == home; });
    }

    [[nodiscard]] Direction shortest_way(Ways ways, Cell target) const {
        const RouteMemo::Question question{arena.place_number(from), arena.place_number(target), ways, world.devices,
                                           crosses_rock};
        const Direction way = arena.routes().answer(
            question, [&] { return first_step_to(ways, [&](Cell cell) { return cell == target; }); });
        return way != Direction::none ? way : nearest_way(ways, from, target);
    }

    [[nodiscard]] Direction way_to_a_pearl(Ways ways) const {
        return first_step_to(
            ways, [&](Cell cell) { return world.items.has(cell) && is_pearl_or_crystal(arena.place(cell).tile); });
    }
};

}  // namespace

[[gnu::noinline]] Direction choose_exit(World& world, const Arena& arena, ActorId hunter, Cell from,
                                        Direction heading) {
    const Navigator navigator{world, arena, hunter, from};
    const Mind& mind = world.minds[hunter];
    const Rules& rules = arena.rules();
    // Random hunters that move a cell at a time have no momentum.
    if (rules.step_time > 0 && rules.hunter_steering == HunterSteering::random) heading = Direction::none;
    const Ways ways = navigator.exits(from).onward(heading);
    if (ways.count() <= 1 && mind.state != HunterState::drifting) return ways.first();

    const Aim aim = aim_of(world, arena, hunter, from);
    const Ways allowed = arena.place(from).no_up ? ways.without(Direction::up) : ways;
    switch (aim.tactic) {
        case Tactic::nearest_exit: return nearest_way(allowed, from, aim.target);
        case Tactic::shortest_path: return navigator.shortest_way(ways, aim.target);
        case Tactic::go_home: return navigator.way_home(aim.target, heading);
        case Tactic::flee: return nearest_way(ways, from, aim.target, -1);
        case Tactic::panic: return panicked_way(ways, world.hiding_dice);
        case Tactic::half_hearted:
            if (world.luck.below(2) == 0) return nearest_way(allowed, from, aim.target);
            break;
        case Tactic::forage:
            if (const Direction way = navigator.way_to_a_pearl(ways); way != Direction::none) return way;
            break;
        case Tactic::wander: break;
    }
    return world.luck.one_of(ways);
}

}  // namespace pearlwake
