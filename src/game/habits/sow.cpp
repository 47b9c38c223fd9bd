// Wanders, and lays pearls again where they were taken.
#include "pearlwake/game/habit.hpp"
#include "pearlwake/game/turn.hpp"

namespace pearlwake {
namespace {

bool lay_pearl(Turn& turn, ActorId hunter) {
    World& world = turn.world;
    const Cell cell = world.cell(hunter);
    const bool is_bare = turn.arena.place(cell).tile == Tile::pearl && !world.items.has(cell);
    const bool has_more = world.pearls_laid < turn.rules.sown_pearls && !turn.arena.goal().hunters_are_prey;
    if (is_bare && has_more && !world.minds[hunter].hiding) {
        world.items.add(cell);
        ++world.pearls_left;
        ++world.pearls_laid;
        turn.report(Event::pearl_laid, hunter);
    }
    return false;
}

}  // namespace

template <>
Habit make_habit<HabitKind::sow>() {
    return {.tactic = Tactic::wander, .roams = false, .at_centre = lay_pearl};
}

}  // namespace pearlwake
