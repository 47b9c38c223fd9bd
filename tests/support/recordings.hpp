// Recorded games, for the tests of replays and of all that keeps them.
#pragma once

#include "pearlwake/replay/recorder.hpp"
#include "support/games.hpp"

namespace pearlwake::test {

inline Arena test_arena(const Rules& rules = classic_rules()) {
    return {test_level(), rules};
}

// A hand that changes key about four times a second, as a busy player's does.
class RestlessHand {
public:
    explicit RestlessHand(Seed seed) : dice_{seed} {}

    Input next() {
        if (dice_.below(15) == 0) input_.direction = static_cast<Direction>(dice_.below(5));
        return input_;
    }

private:
    Random dice_;
    Input input_;
};

inline replay::Replay record_game(const Arena& arena, Ticks most_ticks, const replay::Setup& setup = {.seed = 7}) {
    replay::Recorder recorder(arena, setup);
    World world = new_game(arena, setup.seed, setup.start_level);
    RestlessHand hand(setup.seed);
    for (Ticks tick = 0; tick < most_ticks && world.phase != Phase::finished; ++tick) {
        const Input input = hand.next();
        step(world, arena, input);
        recorder.record(input, world);
    }
    return recorder.replay();
}

}  // namespace pearlwake::test
