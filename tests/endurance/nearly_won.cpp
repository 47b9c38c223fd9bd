// Stores a Dive that is one tick from being won, in the player's data folder, so that its ending can be reached.
#include <vector>

#include "pearlwake/bot/bot.hpp"
#include "pearlwake/play/dive.hpp"
#include "pearlwake/play/session.hpp"
#include "pearlwake/replay/verify.hpp"

namespace pearlwake {
namespace {

// Empty unless the novice comes to where a tick with no input wins.
std::vector<Input> way_to_the_brink(const play::Game& game) {
    play::Session trial(game, nullptr);
    const auto novice = bot::make_bot(bot::Skill::novice, *game.arena, game.setup.seed);
    std::vector<Input> inputs;
    while (!replay::is_decided(trial.world())) {
        World idle = trial.world();
        step(idle, *game.arena, Input{});
        if (idle.won) return inputs;
        trial.step(inputs.emplace_back(novice->play(trial.world())));
    }
    return {};
}

}  // namespace
}  // namespace pearlwake

int main() {
    using namespace pearlwake;
    store::Games games(store::find_folders(), Executor(Executor::Way::in_line));
    for (Seed seed = 0;; ++seed) {
        const play::Game game = play::dive_game(seed);
        const std::vector<Input> inputs = way_to_the_brink(game);
        if (inputs.empty()) continue;
        play::Session session(game, &games);
        for (const Input input : inputs) session.step(input);
        return 0;
    }
}
