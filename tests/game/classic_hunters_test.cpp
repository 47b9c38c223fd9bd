// The hunters under the classic rules.
#include "pearlwake/game/appearance.hpp"
#include "pearlwake/game/steering.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace pearlwake;
using namespace pearlwake::test;
using enum Direction;
using enum HunterState;

namespace {

Playing unharmed(int level = 1) {
    return Playing(test_level(), rules_with("invincible = true"), level);
}

Cell target_of(const Playing& game, ActorId hunter) {
    return aim_of(game.world, game.arena, hunter, game.world.cell(hunter)).target;
}

// Leaves play at the start of the next life.
void lose_a_life(Playing& game) {
    REQUIRE(game.meet(bosun).has(Event::sub_caught));
    game.sit_out_pause();
}

// Against the wall in a bend far from the den, taking nothing.
void park_sub(Playing& game) {
    game.put(first_sub, {26, 17}, left);
    game.world.timers[first_sub] = max_game_ticks;
}

}  // namespace

TEST_CASE("each hunter has its own target") {
    Playing game;
    CHECK(target_of(game, bosun) == Cell{33, -4});
    CHECK(target_of(game, nettle) == Cell{2, -4});
    CHECK(target_of(game, iris) == Cell{35, 21});
    CHECK(target_of(game, cinque) == Cell{0, 21});

    game.world.schedule_phase = 1;
    game.put(first_sub, {16, 15}, right);
    CHECK(target_of(game, bosun) == Cell{16, 15});
    CHECK(target_of(game, nettle) == Cell{20, 15});
    CHECK(target_of(game, iris) == Cell{31, 15});
    game.put(first_sub, {16, 15}, up);
    CHECK(target_of(game, nettle) == Cell{12, 11});
    CHECK(target_of(game, iris) == Cell{23, 11});
    game.put(cinque, {16, 7}, down);
    CHECK(target_of(game, cinque) == Cell{16, 15});
    game.put(cinque, {16, 8}, down);
    CHECK(target_of(game, cinque) == Cell{0, 21});
}

TEST_CASE("roam and hunt switch on the schedule's very ticks") {
    const auto switches = [](int level, Ticks until) {
        Playing game = unharmed(level);
        game.remove_hunters_but(nobody);
        Numbers ticks;
        while (game.world.play_tick < until) {
            const int phase = game.world.schedule_phase;
            game.run(1);
            if (game.world.schedule_phase != phase) ticks.push_back(game.world.play_tick - 1);
        }
        return ticks;
    };
    CHECK(switches(1, 9000) == Numbers{420, 1620, 2040, 3240, 3540, 4740, 5040});
    CHECK(switches(2, 66000) == Numbers{420, 1620, 2040, 3240, 3540, 65520, 65521});
    CHECK(switches(5, 66000) == Numbers{300, 1500, 1800, 3000, 3300, 65520, 65521});
}

TEST_CASE("at a no_up junction a hunting hunter may not turn up, but a hiding one may") {
    Playing game;
    game.world.schedule_phase = 1;
    game.put(first_sub, {7, 11}, left);
    CHECK(choose_exit(game.world, game.arena, bosun, {7, 15}, left) == left);
    game.world.minds[bosun].hiding = true;
    int ups = 0;
    for (int draw = 0; draw < 400; ++draw)
        ups += choose_exit(game.world, game.arena, bosun, {7, 15}, left) == up ? 1 : 0;
    // Of the four draws, only "up" itself gives up: right and down pass on clockwise to left.
    CHECK(ups > 70);
    CHECK(ups < 130);
}

TEST_CASE("a hunter's speed follows its state") {
    Playing game = unharmed();
    park_sub(game);
    CHECK(game.pace(bosun) == 15);
    CHECK(game.pace(iris) == 8);
    game.put(bosun, {33, 9}, left);
    CHECK(game.pace(bosun) == 8);
    game.put(bosun, {10, 5}, right);
    game.world.minds[bosun].hiding = true;
    CHECK(game.pace(bosun) == 10);
    game.put(bosun, bottom_right_corner, left);
    game.world.minds[bosun].state = drifting;
    CHECK(game.pace(bosun) == 32);
}

TEST_CASE("a crystal turns the hunters back and into their shells, and stops the schedule") {
    Playing game = unharmed();
    game.put(bosun, {10, 5}, right);
    game.run(2);
    game.world.minds[cinque].state = drifting;
    game.world.motion[cinque].at = centre_of(bottom_right_corner);
    REQUIRE(game.take_at(top_left_crystal).has(Event::crystal_taken));
    const Ticks clock = game.world.schedule_tick;
    CHECK(game.world.minds[bosun].hiding);
    CHECK(game.world.minds[iris].hiding);
    CHECK_FALSE(game.world.minds[cinque].hiding);
    park_sub(game);
    game.run(16);
    CHECK(game.world.motion[bosun].heading == left);

    int flashes = 0;
    HunterLook look = HunterLook::hiding;
    const Ticks rest = game.run_until([&](const Events& events) {
        const HunterLook before = std::exchange(look, hunter_look(game.world, game.arena, iris));
        flashes += look == HunterLook::stirring && before == HunterLook::hiding ? 1 : 0;
        return events.has(Event::hiding_ended);
    });
    CHECK(16 + rest == 360);
    CHECK(flashes == 5);
    CHECK(game.world.schedule_tick == clock);
    CHECK_FALSE(game.world.minds[bosun].hiding);
    CHECK_FALSE(game.world.minds[bosun].must_reverse);
}

TEST_CASE("on level 17 a crystal only turns the hunters back") {
    Playing game = unharmed(17);
    game.take_at(top_left_crystal);
    CHECK(game.world.minds[iris].must_reverse);
    CHECK_FALSE(game.world.minds[iris].hiding);
    CHECK(game.world.hiding_left == 0);
}

TEST_CASE("hiding hunters take the same paths whatever the seed") {
    Playing one(test_level(), classic_rules(), 1, 1);
    Playing other(test_level(), classic_rules(), 1, 2);
    for (Playing* game : {&one, &other}) {
        game->take_at(top_left_crystal);
        game->run(300);
    }
    CHECK(one.world.hiding_dice != Playing().world.hiding_dice);
    CHECK(one.world.motion == other.world.motion);
}

TEST_CASE("caught hunters double in worth, drift home, and come back dangerous") {
    Playing game(test_level(), rules_with("hiding_time = '60s'"));
    game.take_at(top_left_crystal);
    for (const auto& [hunter, points] : {std::pair{bosun, 200}, {nettle, 400}, {iris, 800}, {cinque, 1600}}) {
        const Score before = game.world.score;
        const Pixel first_bubble = game.world.motion[bosun].at;
        REQUIRE(game.meet(hunter).has(Event::hunter_caught));
        CHECK(game.world.score - before == points);
        const Ticks hiding_left = game.world.hiding_left;
        CHECK(game.sit_out_pause() == 60);
        CHECK(game.world.hiding_left == hiding_left);
        CHECK(game.world.minds[hunter].state == drifting);
        if (hunter == nettle) CHECK(squared_distance(game.world.motion[bosun].at, first_bubble) > 400);
    }
    park_sub(game);
    game.run_until(cinque, entering);
    CHECK(squared_distance(game.world.motion[cinque].at, Pixel{47, 124}) <= 1);
    game.run_until(cinque, waiting);
    CHECK(game.world.motion[cinque].at.x == 63);
    CHECK(game.world.hiding_left > 0);
    CHECK(game.meet(bosun).has(Event::sub_caught));
}

TEST_CASE("a new crystal starts the chain again") {
    Playing game;
    game.take_at(top_left_crystal);
    game.meet(bosun);
    game.sit_out_pause();
    game.take_at(top_right_crystal);
    CHECK(value_of(Event::hunter_caught, game.meet(nettle)) == 200);
}

TEST_CASE("a caught Bosun leaves the den at once, from the bottom of Nettle's seat") {
    Playing game = unharmed();
    game.put(bosun, {9, 15}, left);
    game.world.minds[bosun].state = drifting;
    game.run_until(Event::hunter_revived);
    CHECK(game.world.minds[bosun].state == leaving);
    CHECK(game.world.motion[bosun].at == Pixel{47, 152});
}

TEST_CASE("a hunter ordered to reverse in the den turns right outside it") {
    const bool ordered = GENERATE(false, true);
    Playing game = unharmed();
    game.world.minds[nettle].must_reverse = ordered;
    game.run_until(nettle, outside);
    game.run(8);
    CHECK(game.world.motion[nettle].heading == (ordered ? right : left));
}

TEST_CASE("Bosun goes into a frenzy, and rests after a death until Cinque is on his way") {
    Playing game;
    game.remove_hunters_but(bosun);
    game.world.minds[cinque].state = outside;
    const auto pace_with = [&](int pearls_left) {
        park_sub(game);
        game.put(bosun, {10, 5}, right);
        game.world.pearls_left = pearls_left;
        return game.pace(bosun);
    };
    CHECK(pace_with(21) == 15);
    CHECK(target_of(game, bosun) == Cell{33, -4});
    CHECK(pace_with(20) == 16);
    CHECK(target_of(game, bosun) == game.world.cell(first_sub));
    CHECK(pace_with(11) == 16);
    CHECK(pace_with(10) == 17);

    lose_a_life(game);
    CHECK(pace_with(10) == 15);
    CHECK(target_of(game, bosun) == Cell{33, -4});
    game.run_until(cinque, leaving);
    CHECK(pace_with(10) == 17);
}

TEST_CASE("hunters leave the den by their own pearl counters") {
    Playing game = unharmed();
    game.run_until(nettle, leaving);
    const auto waits_after = [&](int pearls, ActorId hunter) {
        game.take_pearls(pearls);
        park_sub(game);
        game.run(4);
        return game.world.minds[hunter].state == waiting;
    };
    const int taken = game.world.memories[iris].den_pearls;
    CHECK(waits_after(29 - taken, iris));
    CHECK_FALSE(waits_after(1, iris));
    CHECK(waits_after(59, cinque));
    CHECK_FALSE(waits_after(1, cinque));
}

TEST_CASE("after a death the hunters leave by the global counter") {
    Playing game;
    lose_a_life(game);
    game.world.minds[bosun].state = gone;
    const auto waits_after = [&](int pearls, ActorId hunter) {
        game.take_pearls(pearls);
        park_sub(game);
        game.run(4);
        return game.world.minds[hunter].state == waiting;
    };
    CHECK(waits_after(6, nettle));
    CHECK_FALSE(waits_after(1, nettle));
    CHECK(waits_after(9, iris));
    CHECK_FALSE(waits_after(1, iris));
    CHECK(waits_after(14, cinque));
    CHECK(game.world.dens_count_together);

    SECTION("at 32 it hands back to Cinque's own counter") {
        CHECK(waits_after(1, cinque));
        CHECK_FALSE(game.world.dens_count_together);
        CHECK(game.world.memories[cinque].den_pearls == 0);
    }
    SECTION("it stays in force if Cinque is out at 32") {
        game.put(cinque, bottom_right_corner, left);
        waits_after(5, cinque);
        CHECK(game.world.dens_count_together);
    }
}

TEST_CASE("with no pearl taken, the idle timer lets the next hunter out") {
    const auto [level, limit] = GENERATE(std::pair{4, 240}, std::pair{5, 180});
    Playing game(test_level(), classic_rules(), level);
    lose_a_life(game);
    park_sub(game);
    game.run(limit + 1);
    CHECK_FALSE(game.world.minds[nettle].released);
    CHECK(game.run_until(nettle, leaving) <= 2);
    CHECK(game.world.minds[iris].state == waiting);
}
