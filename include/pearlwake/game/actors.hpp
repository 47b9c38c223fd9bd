// The entities of a game, and their components. An actor is an id into the World's arrays of these.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <ranges>
#include <utility>

#include "pearlwake/base/cast.hpp"
#include "pearlwake/base/geometry.hpp"
#include "pearlwake/base/limits.hpp"
#include "pearlwake/rules/rules.hpp"

namespace pearlwake {

inline constexpr int max_subs = 4;
inline constexpr int max_shots = 4;

// Hunters are numbered from 0, as in Level::hunters. The subs follow, then the shots, then the treasure.
using ActorId = int;
inline constexpr ActorId nobody = -1;
inline constexpr ActorId first_sub = max_hunters;
inline constexpr ActorId first_shot = first_sub + max_subs;
inline constexpr ActorId treasure_id = first_shot + max_shots;
inline constexpr int max_actors = treasure_id + 1;

using ActorIds = std::ranges::iota_view<ActorId, ActorId>;

// Some of the hunters, in the order of their ids.
struct HunterSet {
    std::uint32_t bits = 0;
    static_assert(max_hunters <= 32);

    constexpr void set(ActorId hunter, bool belongs) {
        bits = (bits & ~(1U << hunter)) | (static_cast<std::uint32_t>(belongs) << hunter);
    }
    [[nodiscard]] constexpr bool has(ActorId hunter) const { return (bits >> hunter & 1U) != 0; }
    [[nodiscard]] constexpr bool empty() const { return bits == 0; }
    bool operator==(const HunterSet&) const = default;

    // It is its own iterator: the hunters that are yet to come.
    [[nodiscard]] constexpr HunterSet begin() const { return *this; }
    [[nodiscard]] static constexpr HunterSet end() { return {}; }
    constexpr ActorId operator*() const { return std::countr_zero(bits); }
    constexpr void operator++() { bits &= bits - 1; }
};

// One component for each of the actors from `first` to before `end`.
template <class Component, ActorId first, ActorId end>
struct Components {
    std::array<Component, end - first> values{};

    constexpr Component& operator[](ActorId actor) { return values[actor - first]; }
    constexpr const Component& operator[](ActorId actor) const { return values[actor - first]; }
    bool operator==(const Components&) const = default;
};

template <class Component>
using PerActor = Components<Component, 0, max_actors>;
template <class Component>
using PerHunter = Components<Component, 0, first_sub>;
template <class Component>
using PerSub = Components<Component, first_sub, first_shot>;
template <class Component>
using PerShot = Components<Component, first_shot, treasure_id>;
template <class Component>
using PerSwimmer = Components<Component, 0, first_shot>;  // hunters and subs

struct Motion {
    Pixel at;
    Direction heading = Direction::left;
    std::uint16_t stride = 0;  // counts steps, to drive animation

    bool operator==(const Motion&) const = default;
};

// Who steers a swimmer: a player, or else its species' habit.
struct Pilot {
    static constexpr std::int8_t habit = -1;

    std::int8_t player = habit;

    [[nodiscard]] constexpr bool is_player() const { return player != habit; }
    bool operator==(const Pilot&) const = default;
};

// What its player asks of a swimmer.
struct Helm {
    Direction held = Direction::none;
    Direction tapped = Direction::none;  // pressed and let go between two cell-sized steps
    bool action = false;
    bool action_is_new = false;  // pressed on this tick

    // The way of the next such step.
    constexpr Direction take_step() {
        const Direction tap = std::exchange(tapped, Direction::none);
        return held != Direction::none ? held : tap;
    }
    bool operator==(const Helm&) const = default;
};

// Replays' hashes depend on these numbers.
enum class HunterState : std::uint8_t { outside = 0, waiting = 1, leaving = 2, drifting = 3, entering = 4, gone = 5 };

// Habits set these.
enum class Mood : std::uint8_t {
    calm,
    winding_up,
    charging,
    dazed,
    lunging,
    puffed,
    jetting,
    coasting,
    clinging,
    letting_go
};

// What holds a hunter still, whatever its habit. A dazzled one is harmless too.
enum class Stun : std::uint8_t { none, gulping, dazzled };

struct Mind {
    Species species{};
    HunterState state = HunterState::outside;
    Direction planned = Direction::left;  // where it looks, outside the den
    Mood mood = Mood::calm;
    Stun stun = Stun::none;
    bool hiding = false;
    bool must_reverse = false;
    bool released = false;
    std::uint16_t waypoint = 0;  // on its way out or in
    std::uint16_t stun_left = 0;

    [[nodiscard]] constexpr bool is_homebound() const {
        return state == HunterState::drifting || state == HunterState::entering;
    }
    [[nodiscard]] constexpr bool stands_still() const {
        return mood == Mood::winding_up || mood == Mood::dazed || mood == Mood::clinging || stun != Stun::none ||
               state == HunterState::gone;
    }
    [[nodiscard]] constexpr bool is_dangerous() const {
        return state == HunterState::outside && !hiding && stun != Stun::dazzled;
    }
    bool operator==(const Mind&) const = default;
};

// What a hunter keeps when a life is lost.
struct Memory {
    std::uint16_t wounds = 0;      // a boss's, of Rules::boss_hits
    std::uint16_t den_pearls = 0;  // taken while it was next to leave the den

    bool operator==(const Memory&) const = default;
};

// Only among other subs is a hull ever anything but sound. One that was just freed is spared for a moment.
enum class HullState : std::uint8_t { sound, bubbled, dazzled, spared };

struct Hull {
    HullState state = HullState::sound;
    Ticks ticks_left = 0;
    ActorId captor = nobody;

    [[nodiscard]] constexpr bool can_move() const { return state == HullState::sound || state == HullState::spared; }
    [[nodiscard]] constexpr bool can_be_caught() const {
        return state == HullState::sound || state == HullState::dazzled;
    }
    bool operator==(const Hull&) const = default;
};

struct Wake {
    int beads = 0;
    int pearls = 0;  // towards the next bead

    bool operator==(const Wake&) const = default;
};

// Where a sub has been, a pixel at a time.
class Trail {
public:
    constexpr void begin_at(Pixel place) {
        places_.fill(packed(place));
        newest_ += length;
        add(place);
    }
    constexpr void add(Pixel place) {
        places_[++newest_ % length] = packed(place);
        const Cell cell = cell_of(place);
        last_in_column_[cell.x % lines] = last_in_row_[cell.y % lines] = static_cast<std::uint16_t>(newest_);
    }
    [[nodiscard]] constexpr Pixel behind(int steps) const {
        const auto [x, y] = places_[(newest_ - steps) % length];
        return {x, y};
    }
    // The first bead is 1.
    [[nodiscard]] constexpr Pixel bead(int number) const { return behind(number * pixels_per_cell); }
    // Errs towards yes: it knows only when the sub was last in the cell's column, and in its row.
    [[nodiscard]] constexpr bool may_have_crossed(Cell cell, int steps) const {
        const auto steps_since = [this](std::uint16_t step) { return static_cast<std::uint16_t>(newest_ - step); };
        return std::max(steps_since(last_in_column_[cell.x % lines]), steps_since(last_in_row_[cell.y % lines])) <=
               steps;
    }
    bool operator==(const Trail&) const = default;

private:
    static constexpr unsigned length = 128;
    static_assert(length > (max_beads + 1) * pixels_per_cell);
    static constexpr unsigned lines = 32;  // columns or rows this far apart share a note
    using Packed = std::array<std::int16_t, 2>;
    static constexpr Packed packed(Pixel place) {
        return {static_cast<std::int16_t>(place.x), static_cast<std::int16_t>(place.y)};
    }

    std::array<Packed, length> places_{};
    std::array<std::uint16_t, lines> last_in_column_{};
    std::array<std::uint16_t, lines> last_in_row_{};
    unsigned newest_ = 0;
};

// The treasure that is on show.
struct Prize {
    Treasure kind = Treasure::coin;
    int points = 0;

    bool operator==(const Prize&) const = default;
};

}  // namespace pearlwake
