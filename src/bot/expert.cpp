// The `expert`: the game is deterministic, so he plays the best line of a search that runs some seconds ahead.
#include <utility>

#include "pearlwake/bot/beam.hpp"
#include "pearlwake/bot/players.hpp"

namespace pearlwake::bot {
namespace {

class Expert final : public Bot {
public:
    Expert(const Arena& arena, Random dice) : arena_(arena), beam_(arena, dice) {}

    Input play(const World& world) override {
        if (!expected_ || world != *expected_) {
            beam_.start_from(world);
            move_ = {};
            expected_ = world;
        }
        // One extension a tick bounds the work, and still gains on the game.
        if (beam_.moves_ahead() < Beam::horizon) beam_.extend();
        const Input input = world.phase == Phase::playing ? next_input() : Input{};
        step(*expected_, arena_, input);
        return input;
    }

private:
    Input next_input() {
        if (move_.ticks == 0) move_ = beam_.commit();
        --move_.ticks;
        return {move_.input.direction, std::exchange(move_.input.fire, false)};
    }

    const Arena& arena_;
    Beam beam_;
    Move move_;
    std::optional<World> expected_;  // any other World, as after a rewind, starts the search again
};

}  // namespace

std::unique_ptr<Bot> make_expert(const Arena& arena, Random dice) {
    return std::make_unique<Expert>(arena, dice);
}

}  // namespace pearlwake::bot
