// Every tunable of the game. The values are in data/rules/; each key's range and help are in src/rules/keys.cpp.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "pearlwake/base/cast.hpp"
#include "pearlwake/base/limits.hpp"

namespace pearlwake {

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

inline constexpr int min_speed = 5;
inline constexpr int max_speed = 400;
inline constexpr int max_beads = 12;
inline constexpr int max_tunnel_cells = 4;

enum class Goal : std::uint8_t {};  // the id of a row in goals.hpp
enum class Zone : std::uint8_t { shallows, kelp, trench };
enum class Release : std::uint8_t { pearls, clock, at_once };
enum class HunterSteering : std::uint8_t { personality, random };
enum class DitherHunts : std::uint8_t { far_off, close_by };
enum class TreasureAppears : std::uint8_t { by_pearls, at_random, never };

// Speeds are percentages: 100 is 1.25 pixels a tick.
struct Rules {
    // The game
    int lives = 0;
    Numbers extra_life_scores;
    int levels_to_win = 0;  // 0: the game goes on for ever
    Goal goal{};
    bool invincible = false;
    bool collide_on_swap = false;
    bool collide_fully = false;
    Ticks step_time = 0;  // above 0, everyone moves a whole cell at a time
    int tunnel_cells = 0;
    int reference_pearls = 0;
    int sight = 0;  // above 0, the maze is dark beyond this many cells from Pip

    // Points
    int pearl_points = 0;
    int crystal_points = 0;
    Numbers hunter_points;
    Numbers food_points;
    int shot_points = 0;

    // Pip
    ByLevel<int> sub_speed;
    ByLevel<int> sub_crystal_speed;
    Ticks pearl_stall = 0;
    Ticks crystal_stall = 0;

    // Hunters
    std::vector<Species> cast;
    HunterSteering hunter_steering = HunterSteering::personality;
    bool hunters_reverse = false;
    ByLevel<Numbers> schedule;  // roam, hunt, roam...; the phase after the last lasts for ever
    ByLevel<int> hunter_speed;
    ByLevel<int> hunter_hiding_speed;
    ByLevel<int> hunter_tunnel_speed;
    int hunter_den_speed = 0;
    int drift_speed = 0;
    ByLevel<int> frenzy1_pearls;
    ByLevel<int> frenzy1_speed;
    ByLevel<int> frenzy2_pearls;
    ByLevel<int> frenzy2_speed;
    int ambush_lead = 0;
    int flank_lead = 0;
    int dither_range = 0;
    DitherHunts dither_hunts = DitherHunts::far_off;

    // The den
    Release release = Release::pearls;
    ByLevel<Numbers> den_pearls;
    Numbers den_pearls_after_death;
    ByLevel<int> den_idle_time;
    ByLevel<Numbers> shy_time;
    Ticks extra_hunter_interval = 0;
    Ticks revive_time = 0;
    bool curtain_is_floor = false;

    // Hiding
    ByLevel<int> hiding_time;
    ByLevel<int> hiding_flashes;
    bool hiding_adds_up = false;

    // Treasure
    TreasureAppears treasure_appears = TreasureAppears::by_pearls;
    ByLevel<Treasure> treasure;
    ByLevel<int> treasure_points;
    Numbers treasure_pearls;
    Ticks treasure_time_least = 0;
    Ticks treasure_time_most = 0;
    Ticks treasure_wait_least = 0;
    Ticks treasure_wait_most = 0;
    Ticks treasure_blink_time = 0;

    // The cannon and the further hunters
    int cannon_shots = 0;
    Ticks cannon_return_time = 0;
    int lunge_range = 0;
    int charge_speed = 0;
    Ticks wind_up_time = 0;
    Ticks crash_time = 0;
    int glide_speed = 0;
    int sown_pearls = 0;
    int boss_hits = 0;

    // The wake
    int most_beads = 0;
    int pearls_per_bead = 0;
    int first_beads = 0;
    Ticks gulp_time = 0;
    int snaps_survived = 0;

    // Blooms and the flash
    bool blooms = false;
    int bloom_points = 0;
    int bloom_beads = 0;
    Ticks chain_time = 0;
    Ticks dazzle_time = 0;
    int dazzle_reach = 0;
    int dazzle_points = 0;
    bool dazzle_wounds = false;
    int flash_range = 0;
    int flash_beads = 0;
    Ticks flash_time = 0;
    bool flash_backwards = false;

    // The named hunters' own habits
    bool own_habits = false;
    int sidle_boost = 0;
    int sidle_drag = 0;
    int puff_range = 0;
    int puff_drag = 0;
    int jet_boost = 0;
    int coast_drag = 0;
    Ticks cling_time = 0;

    // The water
    Zone zone = Zone::shallows;
    int current_boost = 0;
    bool points_run_out = false;

    // Several players
    Ticks rescue_time = 0;
    Ticks rival_wait = 0;

    // Pauses
    Ticks first_ready_pause = 0;
    bool steering_starts_game = false;
    Ticks ready_pause = 0;
    Ticks catch_pause = 0;
    Ticks death_pause = 0;
    Ticks clear_pause = 0;
    Ticks game_over_pause = 0;
    Ticks points_time = 0;

    bool operator==(const Rules&) const = default;
};

}  // namespace pearlwake
