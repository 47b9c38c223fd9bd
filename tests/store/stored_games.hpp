#pragma once

#include <algorithm>
#include <vector>

#include "pearlwake/store/games.hpp"
#include "support/recordings.hpp"

namespace pearlwake::store {

using Ids = std::vector<GameId>;

inline StoredGame game_scoring(GameId id, Score score, Standing standing = Standing::ranked, Table table = {1, 0}) {
    static const replay::Replay recording = test::record_game(test::test_arena(), 600);
    return {.summary = {.id = id, .table = table, .maze_name = "maze", .score = score, .standing = standing},
            .replay = recording,
            .deaths = {{{3, 4}, test::species("iris")}, {{-1, 14}, {}}}};
}

inline Ids ids_of(const std::vector<GameSummary>& games) {
    Ids ids(games.size());
    std::ranges::transform(games, ids.begin(), &GameSummary::id);
    return ids;
}

}  // namespace pearlwake::store
