// Every tunable of the game. The values are in data/rules/; each key's range and help are in src/rules/keys.cpp.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "pacman/base/cast.hpp"
#include "pacman/base/limits.hpp"

namespace pacman {

using Numbers = std::vector<int>;

// A list that is too short repeats its last value.
template <class Value>
const Value& at_or_last(const std::vector<Value>& list, int index) {
    return list[std::min(static_cast<std::size_t>(index), list.size() - 1)];
}

// A value for each level from the first. The last one serves all later levels.
template <class Value>
struct ByLevel {
    std::vector<Value> values;

    [[nodiscard]] const Value& at(int level) const { return at_or_last(values, level - 1); }
    bool operator==(const ByLevel&) const = default;
};

inline constexpr int max_speed = 400;
inline constexpr int max_tunnel_cells = 4;

enum class Goal : std::uint8_t { dots, ghosts, boss };
enum class Release : std::uint8_t { dots, clock, at_once };
enum class GhostSteering : std::uint8_t { personality, random };
enum class ClydeChases : std::uint8_t { far_off, close_by };
enum class FruitAppears : std::uint8_t { by_dots, at_random, never };

// Speeds are percentages: 100 is 1.25 pixels a tick.
struct Rules {
    // The game
    int lives = 0;
    Numbers extra_life_scores;
    int levels_to_win = 0;  // 0: the game goes on for ever
    Goal goal = Goal::dots;
    bool invincible = false;
    bool collide_on_swap = false;
    Ticks step_time = 0;  // above 0, everyone moves a whole cell at a time
    int tunnel_cells = 0;
    int reference_dots = 0;
    int sight = 0;  // above 0, the maze is dark beyond this many cells from Pac-Man

    // Points
    int dot_points = 0;
    int energizer_points = 0;
    Numbers ghost_points;
    Numbers food_points;
    int shot_points = 0;

    // Pac-Man
    ByLevel<int> pacman_speed;
    ByLevel<int> pacman_fright_speed;
    Ticks dot_stall = 0;
    Ticks energizer_stall = 0;

    // Ghosts
    std::vector<GhostKind> cast;
    GhostSteering ghost_steering = GhostSteering::personality;
    bool ghosts_reverse = false;
    ByLevel<Numbers> schedule;  // scatter, chase, scatter...; the phase after the last lasts for ever
    ByLevel<int> ghost_speed;
    ByLevel<int> ghost_fright_speed;
    ByLevel<int> ghost_tunnel_speed;
    int ghost_house_speed = 0;
    int eyes_speed = 0;
    ByLevel<int> elroy1_dots;
    ByLevel<int> elroy1_speed;
    ByLevel<int> elroy2_dots;
    ByLevel<int> elroy2_speed;
    int pinky_lead = 0;
    int inky_lead = 0;
    int clyde_range = 0;
    ClydeChases clyde_chases = ClydeChases::far_off;

    // The house
    Release release = Release::dots;
    ByLevel<Numbers> house_dots;
    Numbers house_dots_after_death;
    ByLevel<int> house_idle_time;
    ByLevel<Numbers> shy_time;
    Ticks extra_ghost_interval = 0;
    Ticks revive_time = 0;
    bool door_is_floor = false;

    // Fright
    ByLevel<int> fright_time;
    ByLevel<int> fright_flashes;
    bool fright_adds_up = false;

    // Fruit
    FruitAppears fruit_appears = FruitAppears::by_dots;
    ByLevel<Fruit> fruit;
    ByLevel<int> fruit_points;
    Numbers fruit_dots;
    Ticks fruit_time_least = 0;
    Ticks fruit_time_most = 0;
    Ticks fruit_wait_least = 0;
    Ticks fruit_wait_most = 0;
    Ticks fruit_blink_time = 0;

    // The gun and the further ghosts
    int gun_shots = 0;
    Ticks gun_return_time = 0;
    int warden_range = 0;
    int toro_charge_speed = 0;
    Ticks toro_wind_up_time = 0;
    Ticks toro_daze_time = 0;
    int misty_speed = 0;
    int sprout_dots = 0;
    int boss_hits = 0;

    // Pauses
    Ticks first_ready_pause = 0;
    Ticks ready_pause = 0;
    Ticks ghost_eaten_pause = 0;
    Ticks death_pause = 0;
    Ticks clear_pause = 0;
    Ticks game_over_pause = 0;
    Ticks points_time = 0;
    ByLevel<int> intermission;  // the scene, 1 to 3, that follows each level; 0 for none

    bool operator==(const Rules&) const = default;
};

}  // namespace pacman
