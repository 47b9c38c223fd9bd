// Pip, scoring and pauses under the classic rules.
#include <algorithm>
#include "pearlwake/game/appearance.hpp"
#include "pearlwake/game/speed.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace pearlwake;
using namespace pearlwake::test;
using enum Direction;

namespace {

Playing alone(int level = 1) {
    Playing game(test_level(), classic_rules(), level);
    game.remove_hunters_but(nobody);
    return game;
}

void take_everything(Playing& game) {
    game.remove_hunters_but(nobody);
    game.arena.items().for_each([&](Cell cell) { game.take_at(cell); });
}

}  // namespace

TEST_CASE("every speed takes its share of steps, evenly") {
    for (int speed = 0; speed <= max_speed; ++speed) {
        int total = 0;
        int most = 0;
        for (Ticks tick = 0; tick < speed_cycle; ++tick) {
            total += steps_on_tick(tick)[speed];
            most = std::max<int>(most, steps_on_tick(tick)[speed]);
        }
        REQUIRE(total == speed);
        REQUIRE(most == (speed + speed_cycle - 1) / speed_cycle);
    }
}

TEST_CASE("Pip's speed follows the level, and rises while the hunters hide") {
    const auto [level, normal, in_hiding] =
        GENERATE(std::array{1, 16, 18}, std::array{2, 18, 19}, std::array{5, 20, 20}, std::array{21, 18, 18});
    Playing game = alone(level);
    game.put(first_sub, {12, 9}, right);
    CHECK(game.pace(first_sub) == normal);
    game.take_at(top_left_crystal);
    game.world.timers[first_sub] = 0;
    game.put(first_sub, {12, 9}, right);
    CHECK(game.pace(first_sub) == in_hiding);
}

TEST_CASE("a pearl stalls Pip for one tick and a crystal for three") {
    const auto [cell, stall] = GENERATE(std::pair{Cell{1, 4}, 1}, std::pair{top_left_crystal, 3});
    Playing game = alone();
    game.put(first_sub, cell, down);
    game.run(1);
    const Pixel at = game.world.motion[first_sub].at;
    game.run(stall);
    CHECK(game.world.motion[first_sub].at == at);
    game.run(1);
    CHECK(game.world.motion[first_sub].at != at);
}

TEST_CASE("Pip cuts a corner diagonally") {
    Playing game = alone();
    game.put(first_sub, {17, 9}, left);
    game.run_until([&](const Events&) { return game.world.motion[first_sub].heading == up; }, {up});
    CHECK(game.world.motion[first_sub].at == Pixel{135, 76});
    game.run(4);
    CHECK(game.world.motion[first_sub].at == Pixel{131, 72});
}

TEST_CASE("the tunnel wraps from pixel -16 to 303") {
    Playing game = alone();
    game.put(first_sub, {-2, 9}, left);
    game.run(3);
    CHECK(game.world.motion[first_sub].at.x == -16);
    game.run(1);
    CHECK(game.world.motion[first_sub].at.x == 303);
}

TEST_CASE("actors who swap cells pass through each other only under the classic rules") {
    const std::string name = GENERATE("classic", "easy", "turbo", "hunt", "wander", "prowl");
    Playing game(test_level(), shipped_rules(name, "sub_speed = 80\nhunter_speed = 80"));
    game.put(bosun, {14, 9}, left);
    game.world.minds[bosun].planned = left;
    game.world.motion[bosun].at.x = 112;
    game.world.motion[first_sub] = {{111, 76}, right};
    CHECK(game.run(1).has(Event::sub_caught) == (name != "classic"));
    CHECK(game.world.cell(bosun) == Cell{13, 9});
    CHECK(game.world.cell(first_sub) == Cell{14, 9});
}

TEST_CASE("a maze is worth 2600, and the next level follows its pause") {
    Playing game;
    take_everything(game);
    CHECK(game.world.score == 2600);
    REQUIRE(game.world.phase == Phase::cleared);
    CHECK(game.run_until([&](const Events&) { return game.world.phase == Phase::ready; }) == 216);
    CHECK(game.sit_out_pause() == 120);
    CHECK(game.world.level == 2);
    CHECK(game.world.pearls_left == 244);
    CHECK(game.world.minds[bosun].state == HunterState::outside);
}

TEST_CASE("levels go on past 256, and the score past a million") {
    Playing late = alone(256);
    late.world.score = 999'990;
    take_everything(late);
    late.sit_out_pause();
    CHECK(late.world.level == 257);
    CHECK(late.world.score == 1'002'590);
}

TEST_CASE("treasure comes at the 70th and 170th pearl, for nine to ten seconds") {
    Playing game = alone(3);
    game.take_pearls(69);
    CHECK(game.world.timers[treasure_id] == 0);
    game.take_pearls(1);
    CHECK(game.world.prize.kind == Treasure::anchor);
    game.world.timers[first_sub] = max_game_ticks;
    const Ticks stay = game.run_until([&](const Events&) { return game.world.timers[treasure_id] == 0; });
    CHECK(stay >= 540);
    CHECK(stay <= 600);

    game.take_pearls(99);
    CHECK(game.world.timers[treasure_id] == 0);
    game.take_pearls(1);
    game.world.timers[first_sub] = 0;
    game.put(first_sub, {16, 9}, right);
    game.run_until(Event::treasure_taken);
    CHECK(game.world.motion[first_sub].at == Pixel{148, 76});
    CHECK(game.world.score == 1700 + 500);
    CHECK_FALSE(game.world.is_present(treasure_id));
}

TEST_CASE("one extra life comes at 10,000") {
    Playing game = alone();
    game.world.score = 9980;
    game.take_pearls(1);
    CHECK(game.world.lives == 3);
    game.take_pearls(1);
    CHECK(game.world.lives == 4);
    game.world.score = 19'990;
    game.take_pearls(1);
    CHECK(game.world.lives == 4);
}

TEST_CASE("a death resets the actors and clocks, but not the pearls") {
    const World start = Playing().world;
    CHECK(start.now == 240);
    Playing game;
    game.take_pearls(70);
    game.take_at(top_left_crystal);
    game.world.minds[bosun].hiding = false;
    REQUIRE(game.meet(bosun).has(Event::sub_caught));
    CHECK(game.run_until([&](const Events&) { return game.world.phase == Phase::ready; }) == 240);
    CHECK(game.sit_out_pause() == 120);
    CHECK(game.world.lives == 2);
    CHECK(game.world.pearls_left == 244 - 71);
    CHECK(std::ranges::equal(std::span(game.world.motion.values).first(first_shot),
                             std::span(start.motion.values).first(first_shot)));
    CHECK(std::ranges::none_of(game.minds(), [](const Mind& mind) { return mind.hiding || mind.must_reverse; }));
    CHECK(game.world.play_tick + game.world.schedule_tick + game.world.hiding_left + game.world.timers[treasure_id] ==
          0);
}

TEST_CASE("the third death ends the game") {
    Playing game;
    for (int life = 0; life < 2; ++life) {
        game.meet(bosun);
        game.sit_out_pause();
    }
    game.meet(bosun);
    CHECK(game.run_until(Event::game_over) == 240);
    CHECK(game.sit_out_pause() == 120);
    const World end = game.world;
    CHECK(game.run(10, left).empty());
    CHECK(game.world == end);
    CHECK_FALSE(end.won);
}

TEST_CASE("the escape cheat jumps to the cell farthest from the hunters, and is remembered") {
    Playing game(maze("############\n#G0P000000.#\n#0##########\n#.##########\n############\n"));
    CHECK(game.run(1, Input{.escape = true}).has(Event::escaped));
    CHECK(game.world.cell(first_sub) == Cell{10, 1});
    CHECK(game.world.cheated);
}
