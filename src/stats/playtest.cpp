#include "pearlwake/stats/playtest.hpp"

#include "pearlwake/game/company.hpp"

#include <atomic>
#include <vector>

namespace pearlwake::stats {
namespace {

// One life on one maze may last ten minutes, and two seconds more for each pearl.
Ticks longest_life(const Arena& arena) {
    return (600 + (2 * arena.pearl_count())) * ticks_per_second;
}

void tally_deaths(Tally& tally, const Events& events, const World& world) {
    for (const Incident& incident : events) {
        if (incident.kind == Event::sub_caught) tally.add_death(cell_of(incident.place), killer_in(incident, world));
    }
}

// One thread's share of a batch. Of equal scores the earliest game is the best, however the games were shared out.
struct Share {
    Tally tally;
    Score best_score = -1;
    int best_game = 0;
    std::vector<Input> best_inputs;

    void offer(Score score, int game, const std::vector<Input>& inputs) {
        if (score < best_score || (score == best_score && game > best_game)) return;
        best_score = score;
        best_game = game;
        best_inputs = inputs;
    }
};

struct Batch {
    const Arena& arena;
    const Playtest& playtest;
    int games_at_a_time;
    std::atomic<std::int64_t> next_game = 0;
    std::atomic<int> done = 0;
    std::atomic<bool> stopped = false;

    // When one thread's agent fails, the others need not go on.
    Share work() {
        try {
            return play_share();
        } catch (const std::exception&) {
            stopped = true;
            throw;
        }
    }

    Share play_share() {
        Share share{{arena.width(), arena.height()}};
        std::optional<bot::Agent> agent;
        if (!playtest.agent.empty()) agent.emplace(playtest.agent);
        std::vector<Input> inputs;
        const Watcher keep = [&](Inputs tick, const World&, const Events&) {
            inputs.insert(inputs.end(), tick.begin(), tick.end());
        };
        for (std::int64_t first = 0; (first = next_game.fetch_add(games_at_a_time)) < playtest.games && !stopped;) {
            const int end = static_cast<int>(std::min<std::int64_t>(first + games_at_a_time, playtest.games));
            for (int game = static_cast<int>(first); game < end && !stopped; ++game) {
                const Score before = share.tally.total_score;
                inputs.clear();
                play_game(arena, playtest, game, share.tally, playtest.keeps_best_inputs ? keep : Watcher{},
                          agent ? &*agent : nullptr);
                share.offer(share.tally.total_score - before, game, inputs);
            }
            done += end - static_cast<int>(first);
        }
        return share;
    }
};

}  // namespace

Seed game_seed(const Playtest& playtest, int game) {
    return playtest.fixed_game_seed.value_or(playtest.seed + game);
}

Ending play_game(const Arena& usual, const Playtest& playtest, int game, Tally& tally, const Watcher& watcher,
                 bot::Agent* agent) {
    const auto own = playtest.arena_for ? playtest.arena_for(game_seed(playtest, game)) : nullptr;
    const Arena& arena = own ? *own : usual;
    World world = new_game(arena, game_seed(playtest, game), playtest.start_level, playtest.seats);
    std::vector<std::unique_ptr<bot::Bot>> players;
    players.reserve(playtest.seats.players);
    for (int player = 0; player < playtest.seats.players; ++player) {
        players.push_back(bot::make_bot(playtest.skill, arena, playtest.seed + game, playtest.seats, player));
    }
    const Ticks longest = longest_life(arena);
    const auto has_enough_levels = [&] {
        return world.phase == Phase::ready && world.levels_cleared >= playtest.levels && !own &&
               !playtest.seats.rules().has_rounds;
    };

    std::array<Input, max_players> held{};
    const Inputs inputs = Inputs(held).first(players.size());
    std::int64_t bead_ticks = 0;
    if (agent != nullptr) agent->begin(world, arena);
    while (world.phase != Phase::finished && !has_enough_levels() && world.play_tick < longest &&
           world.now < max_game_ticks) {
        held[0] = agent != nullptr ? agent->play(world) : players[0]->play(world);
        for (std::size_t player = 1; player < inputs.size(); ++player) held[player] = players[player]->play(world);
        if (world.phase == Phase::playing) {
            for (const ActorId sub : world.subs()) bead_ticks += world.wakes[sub].beads;
        }
        const Events events = step(world, arena, inputs);
        if (watcher) watcher(inputs, world, events);
        if (events.has(Event::sub_caught)) tally_deaths(tally, events, world);
    }

    tally.bead_ticks += bead_ticks / world.sub_count;
    tally.add_reef_play(world);
    if (const auto winner = leading_player(world); winner && playtest.seats.rules().has_rounds)
        ++tally.seat_wins[*winner];
    const bool won = world.won || has_enough_levels();
    if (agent != nullptr) agent->end(world, won);
    tally.add_game(world.score, world.ticks_played, won, world.lives > 0);
    if (won) return Ending::won;
    if (world.lives == 0) return Ending::lost;
    ++tally.cut_off;
    return Ending::cut_off;
}

PlaytestResult run_playtest(const Arena& arena, const Playtest& playtest,
                            const std::function<bool(int done)>& progress) {
    const int cores = playtest.executor.cores();
    const int jobs = std::clamp(playtest.jobs > 0 ? playtest.jobs : cores, 1, std::max(playtest.games, 1));
    Batch batch{arena, playtest, std::clamp(playtest.games / (256 * jobs), 1, 64)};
    std::vector<Task<Share>> workers;
    workers.reserve(jobs);
    for (int job = 0; job < jobs; ++job) workers.push_back(playtest.executor.start([&batch] { return batch.work(); }));

    Share all{{arena.width(), arena.height()}};
    for (auto& worker : workers) {
        while (!worker.is_done(std::chrono::milliseconds(20))) {
            if (progress && !progress(batch.done)) batch.stopped = true;
        }
        const Share share = worker.take();
        all.tally.add(share.tally);
        all.offer(share.best_score, share.best_game, share.best_inputs);
    }
    return {all.tally, all.best_game, all.best_inputs};
}

}  // namespace pearlwake::stats
