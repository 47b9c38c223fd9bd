// The arcade's ghosts, in what the reference traces do not reach.
#include "pacman/game/appearance.hpp"
#include "pacman/game/steering.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace pacman;
using namespace pacman::test;
using enum Direction;
using enum GhostState;

namespace {

Playing unharmed(int level = 1) {
    return Playing(arcade_level(), rules_with("invincible = true"), level);
}

Cell target_of(const Playing& game, ActorId ghost) {
    return aim_of(game.world, game.arena, ghost, game.world.cell(ghost)).target;
}

// Leaves play at the start of the next life.
void lose_a_life(Playing& game) {
    REQUIRE(game.meet(blinky).has(Event::caught));
    game.sit_out_pause();
}

// Against the wall in the bottom left corner, eating nothing.
void park_pacman(Playing& game) {
    game.put(pacman_id, {1, 29}, left);
    game.world.stall = max_game_ticks;
}

}  // namespace

TEST_CASE("each ghost has its own target") {
    Playing game;
    CHECK(target_of(game, blinky) == Cell{25, -4});
    CHECK(target_of(game, pinky) == Cell{2, -4});
    CHECK(target_of(game, inky) == Cell{27, 31});
    CHECK(target_of(game, clyde) == Cell{0, 31});

    game.world.schedule_phase = 1;
    game.put(pacman_id, {6, 20}, right);
    CHECK(target_of(game, blinky) == Cell{6, 20});
    CHECK(target_of(game, pinky) == Cell{10, 20});
    CHECK(target_of(game, inky) == Cell{3, 29});
    game.put(pacman_id, {6, 20}, up);
    CHECK(target_of(game, pinky) == Cell{2, 16});
    CHECK(target_of(game, inky) == Cell{-5, 25});
    game.put(clyde, {6, 12}, down);
    CHECK(target_of(game, clyde) == Cell{6, 20});
    game.put(clyde, {6, 13}, down);
    CHECK(target_of(game, clyde) == Cell{0, 31});
}

TEST_CASE("scatter and chase switch on the arcade's ticks") {
    const auto switches = [](int level, Ticks until) {
        Playing game = unharmed(level);
        game.remove_ghosts_but(nobody);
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

TEST_CASE("only a frightened ghost or eyes may turn up above the house") {
    Playing game;
    game.world.schedule_phase = 1;
    game.put(pacman_id, {12, 8}, left);
    CHECK(choose_exit(game.world, game.arena, blinky, {12, 11}, left) == left);
    game.world.minds[blinky].frightened = true;
    int ups = 0;
    for (int draw = 0; draw < 400; ++draw)
        ups += choose_exit(game.world, game.arena, blinky, {12, 11}, left) == up ? 1 : 0;
    // Of the four draws, only "up" itself gives up: right and down pass on clockwise to left.
    CHECK(ups > 70);
    CHECK(ups < 130);
}

TEST_CASE("a ghost's speed follows its state") {
    Playing game = unharmed();
    park_pacman(game);
    CHECK(game.pace(blinky) == 15);
    CHECK(game.pace(inky) == 8);
    game.put(blinky, {3, 14}, left);
    CHECK(game.pace(blinky) == 8);
    game.put(blinky, {10, 5}, right);
    game.world.minds[blinky].frightened = true;
    CHECK(game.pace(blinky) == 10);
    game.put(blinky, {26, 29}, left);
    game.world.minds[blinky].state = eyes;
    CHECK(game.pace(blinky) == 32);
}

TEST_CASE("an energizer turns the ghosts back and blue, and stops the schedule") {
    Playing game = unharmed();
    game.put(blinky, {10, 5}, right);
    game.run(2);
    game.world.minds[clyde].state = eyes;
    game.world.motion[clyde].at = centre_of({26, 29});
    REQUIRE(game.eat_at(top_left_energizer).has(Event::energizer_eaten));
    const Ticks clock = game.world.schedule_tick;
    CHECK(game.world.minds[blinky].frightened);
    CHECK(game.world.minds[inky].frightened);
    CHECK_FALSE(game.world.minds[clyde].frightened);
    park_pacman(game);
    game.run(16);
    CHECK(game.world.motion[blinky].heading == left);

    int flashes = 0;
    GhostLook look = GhostLook::blue;
    const Ticks rest = game.run_until([&](Events events) {
        const GhostLook before = std::exchange(look, ghost_look(game.world, game.arena, inky));
        flashes += look == GhostLook::white && before == GhostLook::blue ? 1 : 0;
        return events.has(Event::fright_ended);
    });
    CHECK(16 + rest == 360);
    CHECK(flashes == 5);
    CHECK(game.world.schedule_tick == clock);
    CHECK_FALSE(game.world.minds[blinky].frightened);
    CHECK_FALSE(game.world.minds[blinky].must_reverse);
}

TEST_CASE("on level 17 an energizer only turns the ghosts back") {
    Playing game = unharmed(17);
    game.eat_at(top_left_energizer);
    CHECK(game.world.minds[inky].must_reverse);
    CHECK_FALSE(game.world.minds[inky].frightened);
    CHECK(game.world.fright_left == 0);
}

TEST_CASE("frightened ghosts take the same paths whatever the seed") {
    Playing one(arcade_level(), built_in_rules(), 1, 1);
    Playing other(arcade_level(), built_in_rules(), 1, 2);
    for (Playing* game : {&one, &other}) {
        game->eat_at(top_left_energizer);
        game->run(300);
    }
    CHECK(one.world.fright_dice != Playing().world.fright_dice);
    CHECK(one.world.motion == other.world.motion);
}

TEST_CASE("eaten ghosts double in worth, go home as eyes, and come back dangerous") {
    Playing game(arcade_level(), rules_with("fright_time = '60s'"));
    game.eat_at(top_left_energizer);
    for (const auto& [ghost, points] : {std::pair{blinky, 200}, {pinky, 400}, {inky, 800}, {clyde, 1600}}) {
        const Score before = game.world.score;
        const Pixel first_eyes = game.world.motion[blinky].at;
        REQUIRE(game.meet(ghost).has(Event::ghost_eaten));
        CHECK(game.world.score - before == points);
        const Ticks fright_left = game.world.fright_left;
        CHECK(game.sit_out_pause() == 60);
        CHECK(game.world.fright_left == fright_left);
        CHECK(game.world.minds[ghost].state == eyes);
        if (ghost == pinky) CHECK(squared_distance(game.world.motion[blinky].at, first_eyes) > 400);
    }
    park_pacman(game);
    game.run_until(clyde, entering);
    CHECK(squared_distance(game.world.motion[clyde].at, Pixel{111, 92}) <= 1);
    game.run_until(clyde, waiting);
    CHECK(game.world.motion[clyde].at.x == 127);
    CHECK(game.world.fright_left > 0);
    CHECK(game.meet(blinky).has(Event::caught));
}

TEST_CASE("a new energizer starts the chain again") {
    Playing game;
    game.eat_at(top_left_energizer);
    game.meet(blinky);
    game.sit_out_pause();
    game.eat_at(top_right_energizer);
    game.meet(pinky);
    CHECK(game.world.eaten_points == 200);
}

TEST_CASE("an eaten Blinky leaves the house at once, from the bottom of Pinky's seat") {
    Playing game = unharmed();
    game.put(blinky, {9, 11}, right);
    game.world.minds[blinky].state = eyes;
    game.run_until(Event::ghost_revived);
    CHECK(game.world.minds[blinky].state == leaving);
    CHECK(game.world.motion[blinky].at == Pixel{111, 120});
}

TEST_CASE("a ghost ordered to reverse in the house turns right outside it") {
    const bool ordered = GENERATE(false, true);
    Playing game = unharmed();
    game.world.minds[pinky].must_reverse = ordered;
    game.run_until(pinky, outside);
    game.run(8);
    CHECK(game.world.motion[pinky].heading == (ordered ? right : left));
}

TEST_CASE("Blinky becomes Cruise Elroy, and rests after a death until Clyde is on his way") {
    Playing game;
    game.remove_ghosts_but(blinky);
    game.world.minds[clyde].state = outside;
    const auto pace_with = [&](int dots_left) {
        park_pacman(game);
        game.put(blinky, {10, 5}, right);
        game.world.dots_left = dots_left;
        return game.pace(blinky);
    };
    CHECK(pace_with(21) == 15);
    CHECK(target_of(game, blinky) == Cell{25, -4});
    CHECK(pace_with(20) == 16);
    CHECK(target_of(game, blinky) == game.world.cell(pacman_id));
    CHECK(pace_with(11) == 16);
    CHECK(pace_with(10) == 17);

    lose_a_life(game);
    CHECK(pace_with(10) == 15);
    CHECK(target_of(game, blinky) == Cell{25, -4});
    game.run_until(clyde, leaving);
    CHECK(pace_with(10) == 17);
}

TEST_CASE("ghosts leave the house by their own dot counters") {
    Playing game = unharmed();
    game.run_until(pinky, leaving);
    const auto waits_after = [&](int dots, ActorId ghost) {
        game.eat_dots(dots);
        park_pacman(game);
        game.run(4);
        return game.world.minds[ghost].state == waiting;
    };
    const int eaten = game.world.minds[inky].house_dots;
    CHECK(waits_after(29 - eaten, inky));
    CHECK_FALSE(waits_after(1, inky));
    CHECK(waits_after(59, clyde));
    CHECK_FALSE(waits_after(1, clyde));
}

TEST_CASE("after a death the ghosts leave by the global counter") {
    Playing game;
    lose_a_life(game);
    game.world.minds[blinky].state = gone;
    const auto waits_after = [&](int dots, ActorId ghost) {
        game.eat_dots(dots);
        park_pacman(game);
        game.run(4);
        return game.world.minds[ghost].state == waiting;
    };
    CHECK(waits_after(6, pinky));
    CHECK_FALSE(waits_after(1, pinky));
    CHECK(waits_after(9, inky));
    CHECK_FALSE(waits_after(1, inky));
    CHECK(waits_after(14, clyde));
    CHECK(game.world.counts_globally);

    SECTION("at 32 it hands back to Clyde's own counter") {
        CHECK(waits_after(1, clyde));
        CHECK_FALSE(game.world.counts_globally);
        CHECK(game.world.minds[clyde].house_dots == 0);
    }
    SECTION("it stays in force if Clyde is out at 32") {
        game.put(clyde, {26, 29}, left);
        waits_after(5, clyde);
        CHECK(game.world.counts_globally);
    }
}

TEST_CASE("with no dot eaten, the idle timer lets the next ghost out") {
    const auto [level, limit] = GENERATE(std::pair{4, 240}, std::pair{5, 180});
    Playing game(arcade_level(), built_in_rules(), level);
    lose_a_life(game);
    park_pacman(game);
    game.run(limit + 1);
    CHECK_FALSE(game.world.minds[pinky].released);
    CHECK(game.run_until(pinky, leaving) <= 2);
    CHECK(game.world.minds[inky].state == waiting);
}
