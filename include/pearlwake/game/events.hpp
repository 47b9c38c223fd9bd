// What happened on one tick, with who, where and how much. Sound, effects and statistics learn it from here.
#pragma once

#include <cstdint>

#include "pearlwake/game/actors.hpp"

namespace pearlwake {

// The actor is a sub, the place is the actor's and the value is the points won, unless a comment says otherwise.
enum class Event : std::uint8_t {
    ready,  // the first tick of the pause before a game, a level or a life
    play_began,
    pearl_taken,
    crystal_taken,
    hiding_ended,
    hunter_caught,   // that hunter
    hunter_revived,  // that hunter
    hunter_gone,     // that hunter, which will not come back
    treasure_appeared,
    treasure_taken,  // at the treasure
    food_taken,      // at the food
    extra_life,
    sub_caught,  // the value is the hunter, or nobody where the hunters took the last pearl
    level_cleared,
    game_over,
    victory,
    escaped,
    key_taken,  // the value says which doors it opens; -1 if they were open
    cannon_taken,
    shot_fired,
    shot_ended,   // that shot
    hunter_shot,  // that hunter
    boss_hit,     // that hunter; the value is its wounds
    teleported,   // at the portal that it entered
    switch_thrown,
    gate_passed,
    wound_up,  // that hunter, here and below
    crashed,
    lunged,
    pearl_laid,
    hunter_took_pearl,
    hunters_turned_dangerous,
    bead_added,   // the value is the wake's length
    snapped,      // at the bead; the value is how many were lost, after those that are left
    bloomed,      // at the last pearl; the value is the head
    chained,      // with each bloom; the value is the points. World::bloom_chain counts
    dazzled,      // that hunter, or a rival sub
    flashed,      // the value is the Direction; one for each that it shines in
    puffed,       // that hunter
    fitted,       // the value is the fitting
    sub_bubbled,  // the value is the hunter
    sub_freed,    // the value is the friend, or nobody
    round_ended,  // the value is the player who scored most in it, or nobody
    count,
};

struct Incident {
    Event kind;
    std::int8_t actor;
    Pixel place;
    int value;
};

class Events {
public:
    // Enough for every hunter to do something on one tick. Any more show only in has().
    static constexpr int capacity = 48;

    Events() {}  // NOLINT(modernize-use-equals-default): most ticks add nothing, so the list is not cleared

    void add(const Incident& incident) {
        kinds_ |= bit(incident.kind);
        if (count_ < capacity) list_[count_++] = incident;
    }
    void add(const Events& more) {
        for (const Incident& incident : more) add(incident);
        kinds_ |= more.kinds_;
    }

    [[nodiscard]] bool has(Event kind) const { return (kinds_ & bit(kind)) != 0; }
    [[nodiscard]] bool empty() const { return kinds_ == 0; }
    [[nodiscard]] const Incident* begin() const { return list_; }
    [[nodiscard]] const Incident* end() const { return list_ + count_; }

private:
    static_assert(index_of(Event::count) <= 64);
    static std::uint64_t bit(Event kind) { return std::uint64_t{1} << index_of(kind); }

    std::uint64_t kinds_ = 0;
    int count_ = 0;
    union {
        Incident list_[capacity];
    };
};

}  // namespace pearlwake
