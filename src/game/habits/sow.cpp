// Wanders, and lays pearls again where they were taken.
#include "pearlwake/game/habit.hpp"
#include "pearlwake/game/pearls.hpp"
#include "pearlwake/game/turn.hpp"

namespace pearlwake {
namespace {

bool sow_pearl(Turn& turn, ActorId hunter) {
    World& world = turn.world;
    const Cell cell = world.cell(hunter);
    const bool is_bare = turn.arena.place(cell).tile == Tile::pearl && !world.items.has(cell);
    const bool has_more = world.pearls_laid < turn.rules.sown_pearls && !turn.arena.goal().hunters_are_prey;
    if (is_bare && has_more && !world.minds[hunter].hiding) {
        lay_pearl(world, turn.arena, cell);
        ++world.pearls_laid;
        turn.report(Event::pearl_laid, hunter);
    }
    return false;
}

}  // namespace

template <>
Habit make_habit<HabitKind::sow>() {
    return {.tactic = Tactic::wander, .roams = false, .at_centre = sow_pearl};
}

}  // namespace pearlwake
