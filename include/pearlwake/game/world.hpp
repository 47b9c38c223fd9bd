// Everything that changes in a game, as one value of plain integers. Rewinding, seeking and looking ahead are copies.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <type_traits>

#include "pearlwake/base/cast.hpp"
#include "pearlwake/base/cell_set.hpp"
#include "pearlwake/base/random.hpp"

namespace pearlwake {

using Score = std::int64_t;

// Hunters are numbered from 0, as in Level::hunters. Pip's id follows theirs.
using ActorId = int;
inline constexpr ActorId sub_id = max_hunters;
inline constexpr ActorId nobody = -1;
inline constexpr int max_shots = 4;

struct Motion {
    Pixel at;
    Direction heading = Direction::left;
    std::uint16_t stride = 0;  // counts steps, to drive animation
    bool operator==(const Motion&) const = default;
};

enum class HunterState : std::uint8_t { outside, waiting, leaving, drifting, entering, gone };
enum class Mood : std::uint8_t { calm, winding_up, charging, dazed, lunging };

struct Mind {
    HunterKind kind = HunterKind::bosun;
    HunterState state = HunterState::outside;
    Direction planned = Direction::left;  // where its eyes look, outside the den
    Mood mood = Mood::calm;
    bool hiding = false;
    bool must_reverse = false;
    bool released = false;
    std::uint8_t wounds = 0;     // the boss's, of Rules::boss_hits
    std::uint16_t waypoint = 0;  // on its way out or in
    std::uint16_t den_pearls = 0;
    Ticks timer = 0;  // of a mood, or of the wait to revive
    bool operator==(const Mind&) const = default;
};

struct Shot {
    Motion motion;
    Ticks ticks_left = 0;  // 0: this slot is free
    bool operator==(const Shot&) const = default;
};

struct TreasureOnShow {
    Pixel at;
    Treasure kind = Treasure::coin;
    int points = 0;
    Ticks ticks_left = 0;  // 0: none is on show
    Ticks wait = 0;        // until the next, where treasure comes at random
    int appearances = 0;   // on this level
    bool operator==(const TreasureOnShow&) const = default;
};

// Points that show where they were won while play goes on: treasure, food, a shot hunter.
struct PointsOnShow {
    Pixel at;
    int points = 0;
    Ticks ticks_left = 0;
    bool operator==(const PointsOnShow&) const = default;
};

// All but `playing` and `finished` are pauses, which last World::phase_length ticks.
enum class Phase : std::uint8_t { ready, playing, hunter_caught, dying, cleared, game_over, victory, finished };

struct World {
    Phase phase = Phase::ready;
    Ticks phase_tick = 0;  // how many ticks of this pause have passed
    Ticks phase_length = 0;
    Ticks now = 0;           // steps taken since the game began, pauses included
    Ticks ticks_played = 0;  // the same without pauses
    Ticks play_tick = 0;     // since this life or level began; it picks the digit of each speed pattern

    Score score = 0;
    int level = 1;
    int levels_cleared = 0;
    int lives = 0;  // counting the one in play; it drops when the death pause ends
    int deaths = 0;
    int hunters_caught = 0;  // or shot, in the whole game
    int food_taken = 0;      // treasure too
    int extra_lives_given = 0;
    bool won = false;
    bool cheated = false;

    int hunter_count = 0;
    std::array<Motion, max_hunters + 1> motion{};
    std::array<Mind, max_hunters> minds{};
    Ticks stall = 0;
    Direction last_held = Direction::none;  // these two catch a tap between two cell-sized steps
    Direction tapped = Direction::none;

    int schedule_phase = 0;  // even: roam; odd: hunt
    Ticks schedule_tick = 0;
    Ticks hiding_left = 0;  // under Goal::hunters, how long the hunters stay dangerous
    Ticks hiding_length = 0;
    int hunter_chain = 0;
    int frenzy_stage = 0;
    bool frenzy_suspended = false;
    bool counts_globally = false;
    int global_pearls = 0;
    Ticks idle_ticks = 0;

    ActorId caught_hunter = nobody;  // during Phase::hunter_caught, with its points
    int caught_points = 0;
    ActorId killer = nobody;  // of the last life; nobody when the hunters finished the pearls

    int pearls_left = 0;  // crystals too
    int pearls_taken = 0;
    int pearls_laid = 0;
    TreasureOnShow treasure;
    PointsOnShow points;

    std::uint8_t keys = 0;  // bit n: key n is taken, and its doors are gone
    std::uint8_t switch_position = 0;
    int ammo = 0;
    Ticks reload = 0;
    Ticks unarmed_ticks = 0;
    std::array<Shot, max_shots> shots{};

    Random hiding_dice;
    Random luck;    // seeded by the game: treasure, and hunters that turn at random
    CellSet items;  // the cells whose pearl, crystal, food, key or cannon is still there

    [[nodiscard]] Motion& sub() { return motion[sub_id]; }
    [[nodiscard]] const Motion& sub() const { return motion[sub_id]; }
    [[nodiscard]] std::span<Mind> hunters() { return std::span(minds).first(hunter_count); }
    [[nodiscard]] std::span<const Mind> hunters() const { return std::span(minds).first(hunter_count); }
    [[nodiscard]] Cell cell(ActorId actor) const { return cell_of(motion[actor].at); }
    [[nodiscard]] bool is_roaming() const { return schedule_phase % 2 == 0; }
    [[nodiscard]] bool has_key(int key) const { return (keys >> key & 1) != 0; }

    bool operator==(const World&) const = default;
};

static_assert(std::is_trivially_copyable_v<World>);

}  // namespace pearlwake
