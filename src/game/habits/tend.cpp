// Guards the coral that is nearest to blooming. When a sub comes close it puffs up, and lumbers after it.
#include <algorithm>
#include <utility>

#include "pearlwake/game/habit.hpp"
#include "pearlwake/game/turn.hpp"

namespace pearlwake {
namespace {

// It circles the head by making for whichever of its pearls is farthest.
Cell ripest_pearl(const Outlook& outlook) {
    const World& world = outlook.world;
    const int head = world.survey.ripest_head;
    if (head < 0 || world.minds[outlook.hunter].mood == Mood::puffed) return outlook.sub_cell();
    return *std::ranges::max_element(outlook.arena.coral().heads[head].ring, {}, [&](Cell cell) {
        return std::pair{world.items.has(cell), squared_distance(cell, outlook.from)};
    });
}

int puffed_speed(const Turn& turn, ActorId hunter, int usual) {
    return turn.world.minds[hunter].mood == Mood::puffed ? usual - turn.rules.puff_drag : usual;
}

}  // namespace

template <>
Habit make_habit<HabitKind::tend>() {
    return {.tactic = Tactic::shortest_path,
            .target = ripest_pearl,
            .roams = false,
            .alarm = Alarm{&Rules::puff_range, Mood::puffed, Event::puffed},
            .speed = puffed_speed};
}

}  // namespace pearlwake
