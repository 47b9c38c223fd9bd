// Past games in figures and words, for the screens and for `pearlwake stats` and `pearlwake replay`.
#pragma once

#include "pearlwake/stats/tally.hpp"
#include "pearlwake/store/games.hpp"

namespace pearlwake::scenes {

stats::Tally tally_of(const store::MazeHistory& history, const Level& level);

// The games under one rule set, since scores under different rules cannot be compared.
struct ScoreSeries {
    std::string rules_name;
    std::vector<store::MazeHistory::Result> games;  // oldest first; never empty

    // The mean score of each of at most `most` equal runs of games.
    [[nodiscard]] std::vector<Score> trend(std::size_t most) const;
};
// The last played first.
std::vector<ScoreSeries> score_series(const store::MazeHistory& history);

// "expert", or "person, at 70% speed".
std::string describe_player(const replay::Replay& game);

// YYYY-MM-DD, in local time.
std::string date_text(std::int64_t seconds_since_1970);
// "4:07", or "1:04:07".
std::string clock_text(Ticks ticks);

}  // namespace pearlwake::scenes
