// Deaths, lives and scores summed over games, whoever played them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "pearlwake/base/grid.hpp"
#include "pearlwake/game/game.hpp"

namespace pearlwake::stats {

struct Tally {
    Tally(int width, int height) : deaths_at(width, height) {}

    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t cut_off = 0;  // games that could not end
    std::int64_t deaths = 0;
    std::int64_t lives = 0;  // begun: those that a death ended, and those in play when a game stopped
    std::int64_t ticks = 0;  // of play, without pauses
    Score best_score = 0;
    Score total_score = 0;
    std::array<std::int64_t, species_names.size()> kills{};  // by Species
    Grid<int> deaths_at;

    // Only games that were played here have these.
    std::int64_t blooms = 0;
    std::int64_t dazzles = 0;
    std::int64_t flashes = 0;
    std::int64_t snaps = 0;
    std::array<std::int64_t, max_players> seat_wins{};
    std::int64_t bead_ticks = 0;         // the mean length of the wakes, summed over the ticks of play
    std::vector<std::int64_t> ended_at;  // how many games ended with so many mazes cleared

    // A death in a tunnel beyond the edge counts for the cell at its mouth.
    void add_death(Cell cell, std::optional<Species> killer);
    void add_game(Score score, Ticks ticks_played, bool won, bool ended_alive);
    void add_reef_play(const World& end);
    void add(const Tally& other);

    [[nodiscard]] double mean_score() const;
    [[nodiscard]] double mean_beads() const;
    [[nodiscard]] double mean_cleared() const;
    [[nodiscard]] double mean_life_seconds() const;
    [[nodiscard]] double clear_rate() const;  // from 0 to 1

    bool operator==(const Tally&) const = default;
};

// How hard a maze is, judged by the novice's games on it.
struct Rating {
    int stars = 1;  // 1 to 5
    std::string_view word;
};
Rating rate_difficulty(const Tally& novice_games);

}  // namespace pearlwake::stats
