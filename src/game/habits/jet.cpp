// Goes for the wake. It jets along straights, and coasts round corners.
#include "pearlwake/game/habit.hpp"
#include "pearlwake/game/turn.hpp"

namespace pearlwake {
namespace {

Cell middle_bead(const Outlook& outlook) {
    const World& world = outlook.world;
    return cell_of(world.trails[outlook.sub].bead((world.wakes[outlook.sub].beads + 1) / 2));
}

// After a corner it coasts for a cell, swims the next, and then jets.
bool jet_or_coast(Turn& turn, ActorId hunter) {
    Mind& mind = turn.world.minds[hunter];
    if (mind.hiding) return false;
    if (mind.must_reverse || mind.planned != turn.world.motion[hunter].heading) {
        mind.mood = Mood::coasting;
    } else {
        mind.mood = mind.mood == Mood::coasting ? Mood::calm : Mood::jetting;
    }
    return false;
}

int jetting_speed(const Turn& turn, ActorId hunter, int usual) {
    const Mood mood = turn.world.minds[hunter].mood;
    if (mood == Mood::jetting) return usual + turn.rules.jet_boost;
    return mood == Mood::coasting ? usual - turn.rules.coast_drag : usual;
}

}  // namespace

template <>
Habit make_habit<HabitKind::jet>() {
    return {.target = middle_bead, .at_centre = jet_or_coast, .speed = jetting_speed};
}

}  // namespace pearlwake
