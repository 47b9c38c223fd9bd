// How a hunter behaves while it is out and dangerous. A species names its habit in rules/species.hpp.
#pragma once

#include <cstdint>
#include <optional>

#include "pearlwake/game/events.hpp"
#include "pearlwake/game/world.hpp"
#include "pearlwake/rules/species.hpp"

namespace pearlwake {

class Arena;
struct Turn;

// How a hunter picks among the exits of a cell.
enum class Tactic : std::uint8_t {
    nearest_exit,   // the exit whose cell is nearest the target as the crow flies
    shortest_path,  // to the target
    go_home,        // nearest_exit where that gets there, else the shortest path
    flee,           // the exit farthest from the target
    forage,         // the shortest path to any pearl
    wander,
    half_hearted,  // nearest_exit or wander, on the toss of a coin
    panic,         // at random, by dice that start afresh with each life
};

// What a hunter knows when it picks its target.
struct Outlook {
    const World& world;
    const Arena& arena;
    ActorId hunter;
    Cell from;  // the cell whose exit it is choosing
    ActorId sub;

    [[nodiscard]] Cell sub_cell() const { return world.cell(sub); }
    // Where it goes when the hunters roam.
    [[nodiscard]] Cell corner() const;
    // As the crow flies. When the sub heads up this is also as far to the left, which stored games depend on.
    [[nodiscard]] Cell ahead_of_sub(int cells) const;
    // The next junction on the sub's way, round any corners; or the hunter's own cell, if that comes first.
    [[nodiscard]] Cell junction_ahead() const;
};

// A mood that lasts while a sub is near.
struct Alarm {
    int Rules::* range;
    Mood mood;
    Event onset;
};

// Moods that run out. `first` gives way to `second` for a while, and any other to calm.
struct Temper {
    Mood first;
    Mood second;
    Ticks second_length;
};

struct Habit {
    Tactic tactic = Tactic::nearest_exit;
    Cell (*target)(const Outlook&) = [](const Outlook& outlook) { return outlook.sub_cell(); };
    bool roams = true;

    std::optional<Alarm> alarm;
    std::optional<Temper> temper;
    // On a cell's centre, hiding or not. True if it has settled the way on.
    bool (*at_centre)(Turn&, ActorId hunter) = nullptr;
    int (*speed)(const Turn&, ActorId hunter, int usual) = nullptr;
};

// Each file in src/game/habits/ specialises this.
template <HabitKind>
Habit make_habit();

Habit habit_of(HabitKind kind);

}  // namespace pearlwake
