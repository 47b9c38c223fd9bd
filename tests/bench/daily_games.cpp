// daily_games COUNT SECONDS: prints so many different games of today's challenge, each as a submission on one line.
#include <fmt/format.h>

#include <algorithm>

#include "pearlwake/bot/bot.hpp"
#include "pearlwake/daily/challenge.hpp"
#include "pearlwake/daily/messages.hpp"
#include "pearlwake/replay/recorder.hpp"

namespace pearlwake {
namespace {

struct Recording {
    World world;
    replay::Recorder recorder;

    // A second of dithering, which no other game shares, and then the novice. True if it scored and lost no life.
    bool play_until(Ticks end, const Arena& arena, Seed style) {
        Random dice{style};
        for (Ticks tick = 0; tick < ticks_per_second; ++tick) play(arena, {static_cast<Direction>(dice.below(4))});
        const Score before = world.score;
        const auto novice = bot::make_bot(bot::Skill::novice, arena, style);
        while (world.now < end && world.phase != Phase::dying) play(arena, novice->play(world));
        return world.phase != Phase::dying && world.score > before;
    }

    void play(const Arena& arena, Input input) {
        step(world, arena, input);
        recorder.record(input, world);
    }
};

// The games share all but their last stretch. A stretch that fails is played again, and at times the one before it.
void print_games(int count, Ticks length) {
    constexpr Ticks stretch = 10 * ticks_per_second;
    const daily::Challenge challenge = daily::challenge_of(daily::today());
    const Arena arena(challenge.level, challenge.rules);
    std::vector<Recording> so_far{{new_game(arena, challenge.seed, 1), {arena, daily::setup_of(challenge)}}};
    for (Seed style = 1; count > 0; ++style) {
        Recording game = so_far.back();
        if (!game.play_until(std::min(game.world.now + stretch, length), arena, style)) {
            if (so_far.size() > 1 && style % 16 == 0) so_far.pop_back();
        } else if (game.world.now < length) {
            so_far.push_back(std::move(game));
        } else {
            std::string line = daily::write_submission({fmt::format("Player {}", count--), game.recorder.replay()});
            std::erase(line, '\n');
            fmt::print("{}\n", line);
        }
    }
}

}  // namespace
}  // namespace pearlwake

int main(int count, char** arguments) {
    if (count != 3) return 2;
    pearlwake::print_games(std::atoi(arguments[1]), std::atoi(arguments[2]) * pearlwake::ticks_per_second);
}
