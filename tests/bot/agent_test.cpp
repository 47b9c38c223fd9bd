#include "pearlwake/bot/agent.hpp"

#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/helpers.hpp"

namespace pearlwake::bot {

TEST_CASE("a program that hangs can be waited for a little at a time, and is ended in the end") {
    const test::Playing game;
    Agent agent("sleep 100", std::chrono::milliseconds(300));
    agent.begin(game.world, game.arena);
    CHECK_FALSE(agent.try_play(game.world, {}));
    CHECK(test::mentions(test::refusal_of([&] { agent.play(game.world); }), "gave no answer in 0.3 seconds"));
}

TEST_CASE("a direction is held, and the action button is pressed for one tick") {
    test::Playing game;
    Agent agent("read maze; read state; echo 'Right flash'; cat >/dev/null");
    agent.begin(game.world, game.arena);
    CHECK(agent.play(game.world) == Input{Direction::right, true});
    ++game.world.play_tick;
    CHECK(agent.play(game.world) == Input{Direction::right});
}

}  // namespace pearlwake::bot
