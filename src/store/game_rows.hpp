// Games as the rows of games.sqlite.
#pragma once

#include <string_view>

#include "pearlwake/store/games.hpp"

namespace pearlwake::store {

inline constexpr std::string_view summary_columns =
    "id, maze, rules, start_level, maze_name, rules_name, name, played_at, score, level, levels_cleared, "
    "ticks_played, ended_alive, speed_percent, standing, can_continue, mode, origin, players, contest";
inline constexpr int summary_column_count = 20;

Schema games_schema();

// From a row that begins with summary_columns.
GameSummary read_summary(const Rows& rows);
void write_game(Database& database, const StoredGame& stored);
// A game that was continued gives way to its continuation, unless another window has played on with it.
void note_continued(Database& database, GameId game, std::int64_t ticks_played);

constexpr bool counts_in_history(Standing standing) {
    return standing == Standing::ranked || standing == Standing::cheated;
}

}  // namespace pearlwake::store
