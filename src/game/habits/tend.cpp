// Guards the coral that is nearest to blooming. When a sub comes close it puffs up, and lumbers after it.
#include <algorithm>
#include <utility>

#include "pearlwake/game/habit.hpp"
#include "pearlwake/game/sight.hpp"
#include "pearlwake/game/turn.hpp"

namespace pearlwake {
namespace {

// It circles the head by making for whichever of its pearls is farthest.
Cell ripest_pearl(const Outlook& outlook) {
    const World& world = outlook.world;
    const CoralHead* head = outlook.arena.coral().ripest(world);
    if (head == nullptr || world.minds[outlook.hunter].mood == Mood::puffed) return outlook.sub_cell();
    return *std::ranges::max_element(head->ring, {}, [&](Cell cell) {
        return std::pair{world.items.has(cell), squared_distance(cell, outlook.from)};
    });
}

void puff(Turn& turn, ActorId hunter) {
    const bool is_near = is_sub_within(turn.world, turn.world.cell(hunter), turn.rules.puff_range);
    turn.keep_mood(hunter, Mood::puffed, is_near, Event::puffed);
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
            .each_tick = puff,
            .speed = puffed_speed};
}

}  // namespace pearlwake
