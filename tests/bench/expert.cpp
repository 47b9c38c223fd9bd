// How long the expert thinks on one tick, against the 16.7 ms of a frame.
#include "bench/timing.hpp"
#include "pearlwake/bot/bot.hpp"
#include "support/games.hpp"

using namespace pearlwake;

int main() {  // NOLINT(bugprone-exception-escape): a benchmark may end on its error
    for (const std::string rules : {"classic", "prowl"}) {
        const Arena arena(test::test_level(), test::shipped_rules(rules));
        const auto expert = bot::make_bot(bot::Skill::expert, arena, 5);
        World world = new_game(arena, 5);
        const auto times = bench::time_runs(3000, [&] { step(world, arena, expert->play(world)); });
        bench::figure(fmt::format("`expert`'s slowest tick, `{}`", rules), times.worst, "ms", "16 ms");
    }
}
