// Everything that changes in a game, as one value of plain integers. Rewinding, seeking and looking ahead are copies.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <type_traits>

#include "pacman/base/cast.hpp"
#include "pacman/base/cell_set.hpp"
#include "pacman/base/random.hpp"

namespace pacman {

using Score = std::int64_t;

// Ghosts are numbered from 0, as in Level::ghosts. Pac-Man's id follows theirs.
using ActorId = int;
inline constexpr ActorId pacman_id = max_ghosts;
inline constexpr ActorId nobody = -1;
inline constexpr int max_shots = 4;

struct Motion {
    Pixel at;
    Direction heading = Direction::left;
    std::uint16_t stride = 0;  // counts steps, to drive animation
    bool operator==(const Motion&) const = default;
};

enum class GhostState : std::uint8_t { outside, waiting, leaving, eyes, entering, gone };
enum class Mood : std::uint8_t { calm, winding_up, charging, dazed, lunging };

struct Mind {
    GhostKind kind = GhostKind::blinky;
    GhostState state = GhostState::outside;
    Direction planned = Direction::left;  // where its eyes look, outside the house
    Mood mood = Mood::calm;
    bool frightened = false;
    bool must_reverse = false;
    bool released = false;
    std::uint8_t wounds = 0;     // the boss's, of Rules::boss_hits
    std::uint16_t waypoint = 0;  // on its way out or in
    std::uint16_t house_dots = 0;
    Ticks timer = 0;  // of a mood, or of the wait to revive
    bool operator==(const Mind&) const = default;
};

struct Shot {
    Motion motion;
    Ticks ticks_left = 0;  // 0: this slot is free
    bool operator==(const Shot&) const = default;
};

struct FruitOnShow {
    Pixel at;
    Fruit kind = Fruit::cherries;
    int points = 0;
    Ticks ticks_left = 0;  // 0: none is on show
    Ticks wait = 0;        // until the next, where fruit comes at random
    int appearances = 0;   // on this level
    bool operator==(const FruitOnShow&) const = default;
};

// Points that show where they were won while play goes on: fruit, food, a shot ghost.
struct PointsOnShow {
    Pixel at;
    int points = 0;
    Ticks ticks_left = 0;
    bool operator==(const PointsOnShow&) const = default;
};

// All but `playing` and `finished` are pauses, which last World::phase_length ticks.
enum class Phase : std::uint8_t { ready, playing, ghost_eaten, dying, cleared, game_over, victory, finished };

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
    int ghosts_eaten = 0;  // or shot, in the whole game
    int food_eaten = 0;    // fruit too
    int extra_lives_given = 0;
    bool won = false;
    bool cheated = false;

    int ghost_count = 0;
    std::array<Motion, max_ghosts + 1> motion{};
    std::array<Mind, max_ghosts> minds{};
    Ticks stall = 0;
    Direction last_held = Direction::none;  // these two catch a tap between two cell-sized steps
    Direction tapped = Direction::none;

    int schedule_phase = 0;  // even: scatter; odd: chase
    Ticks schedule_tick = 0;
    Ticks fright_left = 0;  // under Goal::ghosts, how long the ghosts stay dangerous
    Ticks fright_length = 0;
    int ghost_chain = 0;
    int elroy_stage = 0;
    bool elroy_suspended = false;
    bool counts_globally = false;
    int global_dots = 0;
    Ticks idle_ticks = 0;

    ActorId eaten_ghost = nobody;  // during Phase::ghost_eaten, with its points
    int eaten_points = 0;
    ActorId killer = nobody;  // of the last life; nobody when the ghosts finished the dots

    int dots_left = 0;  // energizers too
    int dots_eaten = 0;
    int dots_laid = 0;
    FruitOnShow fruit;
    PointsOnShow points;

    std::uint8_t keys = 0;  // bit n: key n is taken, and its doors are gone
    std::uint8_t switch_position = 0;
    int ammo = 0;
    Ticks reload = 0;
    Ticks unarmed_ticks = 0;
    std::array<Shot, max_shots> shots{};

    Random fright_dice;
    Random luck;    // seeded by the game: fruit, and ghosts that turn at random
    CellSet items;  // the cells whose dot, energizer, food, key or gun is still there

    [[nodiscard]] Motion& pacman() { return motion[pacman_id]; }
    [[nodiscard]] const Motion& pacman() const { return motion[pacman_id]; }
    [[nodiscard]] std::span<Mind> ghosts() { return std::span(minds).first(ghost_count); }
    [[nodiscard]] std::span<const Mind> ghosts() const { return std::span(minds).first(ghost_count); }
    [[nodiscard]] Cell cell(ActorId actor) const { return cell_of(motion[actor].at); }
    [[nodiscard]] bool is_scatter() const { return schedule_phase % 2 == 0; }
    [[nodiscard]] bool has_key(int key) const { return (keys >> key & 1) != 0; }

    bool operator==(const World&) const = default;
};

static_assert(std::is_trivially_copyable_v<World>);

}  // namespace pacman
