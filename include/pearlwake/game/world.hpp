// Everything that changes in a game, as one value of plain integers. Rewinding, seeking and looking ahead are copies.
// A field's place says how long it lasts: a new life or level begins by resetting that whole part.
#pragma once

#include <bitset>
#include <cstdint>
#include <type_traits>

#include "pearlwake/base/cell_set.hpp"
#include "pearlwake/base/random.hpp"
#include "pearlwake/game/actors.hpp"
#include "pearlwake/game/seats.hpp"
#include "pearlwake/level/passage.hpp"

namespace pearlwake {

using Score = std::int64_t;

inline constexpr int max_coral_heads = (max_maze_side / 2) * (max_maze_side / 2);

// Between the reefs of a Dive, each of these takes one of the fittings on offer.
inline constexpr std::array offer_directions{Direction::left, Direction::up, Direction::right};
inline constexpr int fittings_offered = offer_directions.size();

// A pause lasts World::phase_length ticks.
enum class Phase : std::uint8_t {
    ready,
    hunter_caught,
    dying,
    cleared,
    game_over,
    victory,
    playing,
    choosing,
    finished
};

struct GameState {
    Phase phase = Phase::ready;
    Ticks phase_tick = 0;  // how many ticks of this pause have passed
    Ticks phase_length = 0;
    Ticks now = 0;           // steps taken since the game began, pauses included
    Ticks ticks_played = 0;  // the same without pauses

    Score score = 0;
    int level = 1;
    int levels_cleared = 0;
    int lives = 0;  // counting the one in play; it drops when the death pause ends
    int deaths = 0;
    int hunters_caught = 0;  // or shot
    int food_taken = 0;      // treasure too
    int extra_lives_given = 0;
    int blooms = 0;
    int dazzles = 0;
    int flashes = 0;
    int snaps = 0;
    int longest_wake = 0;
    int longest_chain = 0;
    bool won = false;
    bool cheated = false;

    Seats seats;
    int sub_count = 1;
    int round = 0;                            // how many have ended, in a contest that has them
    int first_player = 0;                     // who has the first sub
    std::array<Score, max_players> scores{};  // there, `score` is the best of these
    std::array<int, max_players> rounds_won{};
    PerSwimmer<Pilot> pilots;
    std::array<ActorId, max_players> steered{};  // who each player steers
    PerSub<Wake> wakes;
    std::uint32_t fittings = 0;                  // in a Dive, a bit for each that was taken
    std::array<int, fittings_offered> offers{};  // during Phase::choosing
    Random luck;                                 // seeded by the game: treasure, and hunters that turn at random

    bool operator==(const GameState&) const = default;
};

// For each cell, the sub that took its pearl, counted from 0.
class Takers {
public:
    constexpr void note(Cell cell, int taker) {
        for (std::size_t bit = 0; bit < bits_.size(); ++bit) {
            (taker >> bit & 1) != 0 ? bits_[bit].add(cell) : bits_[bit].remove(cell);
        }
    }
    [[nodiscard]] constexpr int at(Cell cell) const {
        return (bits_[0].has(cell) ? 1 : 0) + (bits_[1].has(cell) ? 2 : 0);
    }
    bool operator==(const Takers&) const = default;

private:
    std::array<CellSet, 2> bits_;
};

// What habits ask about the pearls that are left. pearls.cpp keeps it up to date.
struct PearlSurvey {
    Cell sum;
    int ripest_head = -1;  // the one with the fewest pearls to go, of those that can still bloom; or -1
    int ripest_pearls = 0;

    bool operator==(const PearlSurvey&) const = default;
};

struct LevelState {
    int hunter_count = 0;
    PerActor<Motion> motion;
    PerHunter<Mind> minds;
    PerHunter<Memory> memories;
    PerSub<int> ammo;

    int pearls_left = 0;  // crystals too
    PearlSurvey survey;
    int pearls_taken = 0;
    int pearls_laid = 0;
    int treasures_shown = 0;
    int hits_scored = 0;
    bool pearls_came_back = false;
    Ticks unarmed_ticks = 0;
    bool dens_count_together = false;  // these two hold for a while after a death
    bool frenzy_suspended = false;
    Devices devices;
    std::bitset<max_coral_heads> bloomed;
    std::array<Score, max_players> round_scores{};
    Takers takers;
    CellSet items;  // the cells whose pearl, crystal, food, key or cannon is still there

    bool operator==(const LevelState&) const = default;
};

// What follows from the rest of the World, and is too slow to work out on every tick. A swimmer's own step keeps its
// part true. Whatever else changes any of it marks the notes stale, as most events do.
struct Notes {
    PerSwimmer<int> speeds;
    PerSwimmer<int> glides;  // how many of its next steps only carry it straight on
    HunterSet nearby;        // all that may meet a sub or a wake before their glides end, and perhaps others
    HunterSet restless;      // those with a stun or a mood to attend to
    HunterSet waiting_for_time;
    HunterSet waiting_for_pearls;

    bool operator==(const Notes&) const = default;
};

struct LifeState {
    Ticks play_tick = 0;  // it picks the digit of each speed pattern
    // A hunter's mood or wait; a sub's stall; what is left of a shot or the treasure, which are absent at 0.
    PerActor<Ticks> timers;
    Notes notes;
    bool notes_are_stale = true;
    PerSwimmer<Helm> helms;
    PerSwimmer<Motion> last_motion;  // before this tick's moves, under rules by which those who swap cells meet
    PerSub<Ticks> reload;
    PerShot<ActorId> gunners;
    PerSub<Hull> hulls;
    PerSub<Trail> trails;
    PerSub<int> snaps_survived;
    int bloom_chain = 0;
    Ticks last_bloom_tick = 0;
    Prize prize;
    Ticks treasure_wait = 0;  // until the next, where it comes at random

    int schedule_phase = 0;  // even: roam; odd: hunt
    Ticks schedule_tick = 0;
    Ticks hiding_left = 0;  // where hunters are prey, how long they stay dangerous
    Ticks hiding_length = 0;
    int hunter_chain = 0;
    int frenzy_stage = 0;
    int pearls_since_death = 0;
    Ticks idle_ticks = 0;            // since the last pearl
    ActorId caught_hunter = nobody;  // during Phase::hunter_caught
    Random hiding_dice{1980};        // equal play gives equal paths for hiding hunters, whatever the game's seed

    bool operator==(const LifeState&) const = default;
};

struct World : GameState, LifeState, LevelState {
    [[nodiscard]] ActorIds hunters() const { return {0, hunter_count}; }
    [[nodiscard]] ActorIds subs() const { return {first_sub, first_sub + sub_count}; }
    [[nodiscard]] static ActorIds shots() { return {first_shot, treasure_id}; }

    [[nodiscard]] Cell cell(ActorId actor) const { return cell_of(motion[actor].at); }
    // For a shot or the treasure.
    [[nodiscard]] bool is_present(ActorId actor) const { return timers[actor] > 0; }
    [[nodiscard]] bool is_paused() const {
        return phase != Phase::playing && phase != Phase::choosing && phase != Phase::finished;
    }
    [[nodiscard]] bool has_fitting(std::size_t fitting) const { return (fittings >> fitting & 1U) != 0; }
    [[nodiscard]] bool is_roaming() const { return schedule_phase % 2 == 0; }

    void set_mood(ActorId hunter, Mood mood, Ticks length) {
        minds[hunter].mood = mood;
        timers[hunter] = length;
        notes_are_stale = true;
    }

    bool operator==(const World&) const = default;
};

static_assert(std::is_trivially_copyable_v<World>);

}  // namespace pearlwake
