// Follows the sub, quickly sideways and slowly up and down.
#include "pearlwake/game/habit.hpp"
#include "pearlwake/game/turn.hpp"

namespace pearlwake {
namespace {

int sidling_speed(const Turn& turn, ActorId hunter, int usual) {
    return usual + (is_horizontal(turn.world.motion[hunter].heading) ? turn.rules.sidle_boost : -turn.rules.sidle_drag);
}

}  // namespace

template <>
Habit make_habit<HabitKind::sidle>() {
    return {.speed = sidling_speed};
}

}  // namespace pearlwake
