// Batches of games by a computer player, spread over the processor's cores.
#pragma once

#include <functional>

#include "pearlwake/base/executor.hpp"
#include "pearlwake/bot/agent.hpp"
#include "pearlwake/bot/bot.hpp"
#include "pearlwake/stats/tally.hpp"

namespace pearlwake::stats {

struct Playtest {
    bot::Skill skill = bot::Skill::novice;
    int games = 1;
    int levels = 1;  // a game is won, and stops, when it has cleared this many mazes
    int start_level = 1;
    Seed seed = 0;                        // game n is played with seed + n
    std::optional<Seed> fixed_game_seed;  // as in the daily game: only the player's seed then differs
    int jobs = 0;                         // 0: one a core. The results do not depend on it
    Seats seats;
    std::string agent;  // a command, which then steers the first sub
    bool keeps_best_inputs = false;
    // For a Dive, in which each game has reefs of its own and is won only at its end.
    std::function<std::shared_ptr<const Arena>(Seed)> arena_for;
    Executor executor;
};

enum class Ending : std::uint8_t { won, lost, cut_off };

// Sees each tick of a game: the input, and the World that it led to.
using Watcher = std::function<void(Inputs, const World&, const Events&)>;

struct PlaytestResult {
    Tally tally;
    int best_game = 0;
    std::vector<Input> best_inputs;  // as in a replay
};

Seed game_seed(const Playtest& playtest, int game);

// One game of the batch, added to `tally`. It leaves Playtest::agent to run_playtest.
Ending play_game(const Arena& arena, const Playtest& playtest, int game, Tally& tally, const Watcher& watcher = {},
                 bot::Agent* agent = nullptr);

// `progress` is called on the calling thread with the number of games done; returning false stops the batch early.
PlaytestResult run_playtest(const Arena& arena, const Playtest& playtest,
                            const std::function<bool(int done)>& progress = {});

}  // namespace pearlwake::stats
