// The engine on mazes of any shape.
#include <algorithm>
#include "game/invariants.hpp"
#include "game/random_mazes.hpp"
#include "pearlwake/bot/bot.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace pearlwake;
using namespace pearlwake::test;
using enum Direction;

TEST_CASE("random play on random mazes breaks no invariant") {
    std::vector<Rules> rule_sets{rules_with("goal = 'hunters'"), rules_with("goal = 'boss'"),
                                 rules_with("invincible = true\ntunnel_cells = 0")};
    for (const char* name : {"classic", "reef", "turbo", "hunt", "wander", "prowl", "stepwise"}) {
        rule_sets.push_back(shipped_rules(name));
    }
    int hunters_caught = 0;
    for (Seed seed = 0; seed < 270; ++seed) {
        const auto [text, level] = random_maze(seed);
        const Arena arena(level, rule_sets[seed % rule_sets.size()]);
        World world = new_game(arena, seed, 1 + static_cast<int>(seed % 7));
        const auto player = bot::make_bot(bot::Skill::random, arena, seed);
        Invariants invariants(arena);
        std::string fault;
        while (fault.empty() && world.phase != Phase::finished && world.now < 2500) {
            step(world, arena, player->play(world));
            fault = invariants.broken_in(world);
        }
        INFO("seed " << seed << "\n" << text);
        REQUIRE(fault.empty());
        hunters_caught += world.hunters_caught;
    }
    CHECK(hunters_caught > 100);
}

TEST_CASE("caught hunters drift home from every cell of random mazes") {
    for (Seed seed = 1000; seed < 1030; ++seed) {
        const auto [text, level] = random_maze(seed);
        if (level.hunters.empty()) continue;
        Playing game(level, rules_with("invincible = true\nfirst_ready_pause = '1 tick'"));
        game.remove_hunters_but(0);
        const World start = game.world;
        for (const Cell cell : game.arena.floor()) {
            game.world = start;
            game.world.timers[first_sub] = max_game_ticks;
            game.world.devices.keys = 7;
            game.put(0, cell, left);
            game.world.minds[0].state = HunterState::drifting;
            const Ticks ticks = game.run_until(Event::hunter_revived);
            if (ticks < 0) FAIL("from " << cell.x << "," << cell.y << " in\n" << text);
        }
        CHECK(game.world.minds[0].state != HunterState::drifting);
    }
}

TEST_CASE("a copy of the World, taken at any tick, plays on to the same end") {
    const Arena arena(test_level(), shipped_rules("wander"));
    const auto player = bot::make_bot(bot::Skill::novice, arena, 3);
    std::vector<World> worlds{new_game(arena, 3)};
    std::vector<Input> inputs;
    while (worlds.back().levels_cleared == 0 && worlds.back().phase != Phase::finished) {
        inputs.push_back(player->play(worlds.back()));
        worlds.push_back(worlds.back());
        step(worlds.back(), arena, inputs.back());
    }
    // Last tick first, so that any state outside the World would be wrong.
    std::size_t differences = 0;
    for (std::size_t tick = inputs.size(); tick-- > 0;) {
        World copy = worlds[tick];
        step(copy, arena, inputs[tick]);
        differences += copy == worlds[tick + 1] ? 0 : 1;
    }
    CHECK(inputs.size() > 2000);
    CHECK(differences == 0);
}

TEST_CASE("rows and columns wrap for Pip and for hunters") {
    const Level cross = maze("##0##\n##G##\n00P0.\n##0##\n##0##\n");
    Playing game(cross, rules_with("invincible = true"));
    CHECK(game.run_until([&](const Events&) { return game.world.cell(first_sub) == Cell{6, 2}; }) > 0);
    game.put(first_sub, {2, 2}, down);
    game.put(0, {2, 1}, up);
    CHECK(game.run_until([&](const Events&) { return game.world.cell(first_sub) == Cell{2, -2}; }) > 0);
    CHECK(game.run_until([&](const Events&) { return game.world.cell(0) == Cell{2, 6}; }) > 0);
}

TEST_CASE("a dead end turns a hunter round") {
    Playing game(maze("########\n#G00P0.#\n########\n"), rules_with("invincible = true"));
    CHECK(game.run_until([&](const Events&) { return game.world.cell(0) == Cell{6, 1}; }) > 0);
    game.run(12);
    CHECK(game.world.cell(0) == Cell{5, 1});
    CHECK(game.world.motion[0].heading == left);
}

TEST_CASE("pearl thresholds scale with the maze") {
    const std::string row(122, '.');
    const Arena arena(maze(std::string(125, '#') + "\n#P" + row + "#\n" + std::string(125, '#')), classic_rules());
    CHECK(arena.treasure_pearls() == Numbers{35, 85});
    CHECK(arena.figures(1).frenzy_pearls == std::array{10, 5});
    CHECK(arena.figures(1).den_pearls == std::array{0, 0, 15, 30});
}

TEST_CASE("all of 32 hunters come out of the den") {
    const std::string hunters(16, 'G');
    Playing game(maze("####################\n#P0000000000000000.#\n#0###-##############\n#0#" + hunters + "#\n###" +
                      hunters + "#\n####################\n[settings]\n"),
                 rules_with("invincible = true\nextra_hunter_interval = '1s'"));
    REQUIRE(game.world.hunter_count == 32);
    game.run(60 * ticks_per_second);
    CHECK(std::ranges::count(game.minds(), HunterState::outside, &Mind::state) == 32);
}
