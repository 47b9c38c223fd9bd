// The tiles, goals and hunters beyond pearls, crystals and the four named hunters.
#include "pearlwake/game/appearance.hpp"
#include "pearlwake/game/steering.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace pearlwake;
using namespace pearlwake::test;
using enum Direction;

namespace {

// Walled rows, one above the other.
Playing corridors(std::initializer_list<std::string_view> rows, std::string_view rules = "") {
    const std::string wall(rows.begin()->size() + 2, '#');
    std::string text = wall + '\n';
    for (const std::string_view row : rows) text += '#' + std::string(row) + "#\n";
    return Playing(maze(text + wall + "\n[settings]\nhunters = false\n"), rules_with(rules));
}

}  // namespace

TEST_CASE("each food has its own points, and there can be two extra lives") {
    Playing game = corridors({".098765P"}, "extra_life_scores = [900, 2000]");
    for (const int points : classic_rules().food_points) {
        const Score before = game.world.score;
        game.run_until(Event::food_taken);
        CHECK(game.world.score - before == points);
    }
    CHECK(game.world.lives == 5);
}

TEST_CASE("a door is a wall until its own key is taken") {
    Playing game = corridors({".J0P0h0j"});
    game.run(60);
    CHECK(game.world.cell(first_sub) == Cell{3, 1});
    game.run_until(Event::key_taken, right);
    game.run(60, left);
    CHECK(game.world.cell(first_sub) == Cell{3, 1});
    game.run_until(Event::key_taken, right);
    CHECK(tile_now(game.world, game.arena, {2, 1}) == Tile::empty);
    CHECK(game.run_until(Event::level_cleared, left) > 0);
}

TEST_CASE("a gate lets actors through one way") {
    Playing game = corridors({"0L0P.", "0###0", "00000"});
    CHECK(game.run(60).has(Event::gate_passed));
    game.run(60, right);
    CHECK(game.world.cell(first_sub) == Cell{1, 1});
}

TEST_CASE("a shot sends a hunter home, and shots run out") {
    Playing game = corridors({"B00000000000000gP."}, "cannon_shots = 2");
    const Input fire{.fire = true};
    CHECK_FALSE(game.run(1, fire).has(Event::shot_fired));
    game.run_until(Event::cannon_taken);
    game.run(1, fire);
    CHECK(game.world.ammo[first_sub] == 1);
    CHECK(game.run_until(Event::hunter_shot) > 5);
    CHECK(game.world.minds[0].state == HunterState::drifting);
    CHECK(game.world.score == 300);
    game.run(40, fire);
    CHECK(game.world.ammo[first_sub] == 0);
    CHECK_FALSE(game.run(30, fire).has(Event::shot_fired));
}

TEST_CASE("Pip, hunters and shots pass through portals") {
    Playing game = corridors({"{00gP0000", "#########", ".B000000{"}, "invincible = true\nhunter_speed = 20");
    SECTION("Pip") {
        game.run_until(Event::teleported);
        CHECK(game.world.cell(first_sub) == Cell{9, 3});
    }
    SECTION("a hunter") {
        game.world.timers[first_sub] = max_game_ticks;
        CHECK(game.run_until([&](const Events&) { return game.world.cell(0).y == 1; }) > 0);
    }
    SECTION("a shot") {
        game.run_until(Event::cannon_taken);
        game.world.timers[first_sub] = max_game_ticks;
        game.run(1, Input{.fire = true});
        CHECK(game.run_until(Event::hunter_shot) > 0);
        CHECK(game.world.cell(0).y == 3);
    }
}

TEST_CASE("the switch links the portals another way") {
    const bool thrown = GENERATE(false, true);
    Playing game = corridors({"{0P0!0}", "#######", "{00.000", "#######", "}00.000"});
    if (thrown) game.run_until(Event::switch_thrown, right);
    game.run_until(Event::teleported, left);
    CHECK(game.world.cell(first_sub) == Cell{1, thrown ? 5 : 3});
}

TEST_CASE("with the roles swapped, hunters take the pearls and Pip catches the hunters") {
    Playing game = corridors({"B..p....0000000..00000P"}, "goal = 'hunters'\nhiding_time = '1s'");
    game.world.timers[first_sub] = max_game_ticks;
    CHECK(game.world.minds[0].hiding);
    SECTION("a crystal makes them dangerous for a while") {
        game.run_until(Event::hunters_turned_dangerous);
        CHECK_FALSE(game.world.minds[0].hiding);
        game.world.motion[0].at = centre_of({1, 1});
        CHECK(game.run_until(Event::hiding_ended) == 60);
        CHECK(game.world.minds[0].hiding);
    }
    SECTION("he loses a life if they finish the pearls") {
        CHECK(game.run_until([](const Events& events) { return value_of(Event::sub_caught, events) == nobody; }) > 0);
        CHECK(game.world.pearls_left == 0);
    }
    SECTION("Pip wins by catching them") {
        game.meet(0);
        CHECK(game.run_until(Event::level_cleared) == 60);
        CHECK(game.world.minds[0].state == HunterState::gone);
    }
}

TEST_CASE("Toro charges down a corridor on sight, and is dazed by the wall") {
    Playing game = corridors({"T00000000000P."}, "invincible = true");
    game.world.timers[first_sub] = max_game_ticks;
    game.run_until(Event::wound_up);
    CHECK(game.pace(0) == 0);
    game.run(16);
    CHECK(game.pace(0) == 34);
    game.run_until(Event::crashed);
    CHECK(game.world.cell(0) == Cell{14, 1});
    CHECK(game.pace(0) == 0);
}

TEST_CASE("Misty drifts slowly through walls") {
    Playing game = corridors({"M#P.", "0##0", "0000"}, "schedule = ['0s']");
    game.world.timers[first_sub] = max_game_ticks;
    CHECK(game.pace(0) == 7);
    game.run_until(Event::sub_caught);
    CHECK(game.world.motion[0].at == Pixel{24, 12});
}

TEST_CASE("Sprout lays gathered pearls back, up to a limit") {
    Playing game = corridors({"S00000....P00."}, "invincible = true\nsown_pearls = 3");
    game.run(60);
    game.world.timers[first_sub] = max_game_ticks;
    game.run(600);
    CHECK(game.world.pearls_taken == 4);
    CHECK(game.world.pearls_left == 1 + 3);
}

TEST_CASE("Warden keeps to the pearls until Pip comes near") {
    Playing game = corridors({"...W000000000000P"});
    CHECK(aim_of(game.world, game.arena, 0, {4, 1}).target == Cell{2, 1});
    game.run_until(Event::lunged);
    CHECK(aim_of(game.world, game.arena, 0, game.world.cell(0)).target == game.world.cell(first_sub));
}

TEST_CASE("Queenie must be hit again and again, and the cannons come back") {
    Playing game =
        corridors({"Q0000000000000000gP."},
                  "goal = 'boss'\nboss_hits = 2\ncannon_shots = 1\ncannon_return_time = '1s'\ninvincible = true");
    for (int hit = 1; hit <= 2; ++hit) {
        CHECK(game.world.phase == Phase::playing);
        game.take_at({18, 1});
        game.world.timers[first_sub] = max_game_ticks;
        game.run(1, Input{.fire = true});
        game.run_until(Event::boss_hit);
        CHECK(game.world.memories[0].wounds == hit);
        if (hit == 1) game.run_until(0, HunterState::outside);
    }
    CHECK(game.world.phase == Phase::cleared);
}
