// What the default rules change.
#include "support/catch.hpp"
#include "support/games.hpp"

namespace pearlwake::test {

TEST_CASE("those who meet head-on collide, at any speed and in a portal too") {
    const std::string row = GENERATE("#B000000000000P#", "#B0000{##{0000P#", "#B000{##{00000P#");
    const Level level = maze("################\n" + row + "\n##############.#\n################\n[settings]");
    for (int speed = 40; speed <= 400; speed += 9) {
        Rules rules = rules_with("schedule = ['0s']", reef_rules());
        rules.sub_speed.values = {speed};
        Playing game(level, rules);
        const auto has_passed = [&] { return game.world.cell(first_sub).x < game.world.cell(bosun).x; };
        game.put(bosun, {1, 1}, Direction::right);
        game.run_until([&](const Events&) { return game.world.deaths > 0 || has_passed(); }, {Direction::left});
        INFO(row << " at " << speed);
        CHECK(game.world.deaths == 1);
    }
}

TEST_CASE("two hiding hunters in one cell are both caught at once") {
    Playing game(maze("########\n#BN..pP#\n########\n[settings]"), reef_rules());
    game.run_until(Event::crystal_taken, Direction::left);
    game.put(nettle, game.world.cell(first_sub), Direction::right);
    game.meet(bosun);
    CHECK(game.world.score == 50 + 200 + 400);
}

TEST_CASE("steering starts a new game, and a lost life costs a second and a half") {
    const Arena arena(test_level(), reef_rules());
    World world = new_game(arena, 1);
    step(world, arena, Input{});
    CHECK(world.phase == Phase::ready);
    step(world, arena, Input{Direction::left});
    CHECK(world.phase == Phase::playing);

    Playing game(test_level(), reef_rules());
    CHECK(game.world.now == 60);
    game.meet(bosun);
    CHECK(game.run_until(Event::play_began, Direction::left) == 90);
}

}  // namespace pearlwake::test
