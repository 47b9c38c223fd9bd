// What each fitting is worth to the novice: Dives with that one from the start and no other, against Dives with none.
#include <fmt/format.h>

#include "bench/timing.hpp"
#include "pearlwake/play/dive.hpp"
#include "pearlwake/stats/playtest.hpp"

using namespace pearlwake;

namespace {

stats::Tally dives_with(const RuleChanges& changes) {
    const auto arena_for = [&](Seed seed) {
        const auto usual = play::dive_game(seed).arena;
        Dive dive = *usual->dive();
        for (Fitting& fitting : dive.fittings) fitting.changes.clear();
        return std::make_shared<const Arena>(usual->level(), with_changes(usual->rules(), changes), dive);
    };
    return stats::run_playtest(*arena_for(0), {.games = 300, .seed = 900'000, .arena_for = arena_for}).tally;
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): a benchmark may end on its error
    const stats::Tally plain = dives_with({});
    bench::figure("Dive with no fitting: reefs cleared", plain.mean_cleared(), "");
    const play::Game game = play::dive_game(0);
    for (const Fitting& fitting : game.arena->dive()->fittings) {
        const stats::Tally tally = dives_with(fitting.changes);
        bench::figure(fitting.name + ": further reefs", tally.mean_cleared() - plain.mean_cleared(), "");
        bench::figure(fitting.name + ": further score", 100 * ((tally.mean_score() / plain.mean_score()) - 1), "%");
    }
}
