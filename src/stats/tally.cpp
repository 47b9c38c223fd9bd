#include "pearlwake/stats/tally.hpp"

namespace pearlwake::stats {
namespace {

double share(std::int64_t total, std::int64_t count) {
    return count == 0 ? 0 : static_cast<double>(total) / static_cast<double>(count);
}

}  // namespace

void Tally::add_death(Cell cell, std::optional<Species> killer) {
    ++deaths;
    ++lives;
    ++deaths_at[{std::clamp(cell.x, 0, deaths_at.width() - 1), std::clamp(cell.y, 0, deaths_at.height() - 1)}];
    if (killer) ++kills[index_of(*killer)];
}

void Tally::add_game(Score score, Ticks ticks_played, bool won, bool ended_alive) {
    ++games;
    wins += won ? 1 : 0;
    lives += ended_alive ? 1 : 0;
    ticks += ticks_played;
    total_score += score;
    best_score = std::max(best_score, score);
}

void Tally::add_reef_play(const World& end) {
    blooms += end.blooms;
    dazzles += end.dazzles;
    flashes += end.flashes;
    snaps += end.snaps;
    ended_at.resize(std::max<std::size_t>(ended_at.size(), end.levels_cleared + 1));
    ++ended_at[end.levels_cleared];
}

void Tally::add(const Tally& other) {
    blooms += other.blooms;
    dazzles += other.dazzles;
    flashes += other.flashes;
    snaps += other.snaps;
    for (int player = 0; player < max_players; ++player) seat_wins[player] += other.seat_wins[player];
    bead_ticks += other.bead_ticks;
    ended_at.resize(std::max(ended_at.size(), other.ended_at.size()));
    for (std::size_t cleared = 0; cleared < other.ended_at.size(); ++cleared)
        ended_at[cleared] += other.ended_at[cleared];
    games += other.games;
    wins += other.wins;
    cut_off += other.cut_off;
    deaths += other.deaths;
    lives += other.lives;
    ticks += other.ticks;
    total_score += other.total_score;
    best_score = std::max(best_score, other.best_score);
    for (std::size_t kind = 0; kind < kills.size(); ++kind) kills[kind] += other.kills[kind];
    for (const Cell cell : deaths_at.cells()) deaths_at[cell] += other.deaths_at[cell];
}

double Tally::mean_score() const {
    return share(total_score, games);
}

double Tally::mean_beads() const {
    return share(bead_ticks, ticks);
}

double Tally::mean_cleared() const {
    std::int64_t sum = 0;
    for (std::int64_t cleared = 0; cleared < std::ssize(ended_at); ++cleared) sum += cleared * ended_at[cleared];
    return share(sum, games);
}

double Tally::mean_life_seconds() const {
    return share(ticks, lives * ticks_per_second);
}

double Tally::clear_rate() const {
    return share(wins, games);
}

Rating rate_difficulty(const Tally& novice_games) {
    const double cleared = novice_games.clear_rate();
    if (cleared >= 0.97) return {1, "gentle"};
    if (cleared >= 0.9) return {2, "easy"};
    if (cleared >= 0.6) return {3, "fair"};
    if (cleared >= 0.25) return {4, "hard"};
    return {5, "brutal"};
}

}  // namespace pearlwake::stats
