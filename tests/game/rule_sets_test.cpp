// What each shipped rule set promises.
#include <algorithm>
#include <set>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/game/steering.hpp"
#include "pearlwake/stats/playtest.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;
using namespace pearlwake::test;
using enum Direction;

namespace {

Playing under(const std::string& name, std::string_view changes = "", int level = 1, Seed seed = 1) {
    return Playing(test_level(), shipped_rules(name, changes), level, seed);
}

constexpr std::string_view pacgo_maze = "#########\n P.X.X.. \n####-#.##\n###G ####\n#########\n";

}  // namespace

TEST_CASE("easy: slower hunters, longer hiding and five lives") {
    const Rules easy = shipped_rules("easy");
    for (int level = 1; level <= 25; ++level) {
        CHECK(easy.frenzy2_speed.at(level) <= classic_rules().hunter_speed.at(level));
        CHECK(easy.hiding_time.at(level) > classic_rules().hiding_time.at(level));
    }
    Playing game = under("easy");
    CHECK(game.world.lives == 5);
    CHECK(game.pace(bosun) == 11);
}

TEST_CASE("turbo: twice the speed, pearls or no pearls") {
    Playing game = under("turbo");
    game.put(first_sub, {12, 19}, right);
    CHECK(game.pace(first_sub) == 32);
    CHECK(game.world.pearls_taken >= 4);
}

TEST_CASE("hunt: each hunter leaves on its own clock, whatever is gathered") {
    const auto [level, shy_ticks] = GENERATE(std::pair{1, 240}, std::pair{6, 120});
    Playing game = under("hunt", "invincible = true", level);
    game.take_pearls(100);
    for (const ActorId hunter : {nettle, iris, cinque}) {
        game.run_until(hunter, HunterState::leaving);
        CHECK(std::abs(game.world.play_tick - (hunter * shy_ticks)) <= 2);
    }
}

TEST_CASE("hunt: every level is bolder and richer, and hiding is gone from level 10") {
    const Rules hunt = shipped_rules("hunt");
    for (int level = 2; level <= 10; ++level) {
        CHECK(hunt.shy_time.at(level)[1] < hunt.shy_time.at(level - 1)[1]);
        CHECK(hunt.schedule.at(level)[0] < hunt.schedule.at(level - 1)[0]);
        CHECK(hunt.schedule.at(level)[1] > hunt.schedule.at(level - 1)[1]);
        CHECK(hunt.hiding_time.at(level) < hunt.hiding_time.at(level - 1));
        CHECK(hunt.treasure_points.at(level) > hunt.treasure_points.at(level - 1));
    }
    const int level = GENERATE(9, 10, 30);
    Playing game = under("hunt", "invincible = true", level);
    game.take_at(top_left_crystal);
    CHECK(game.world.minds[bosun].hiding == (level < 10));
    game.take_pearls(230);
    CHECK(game.world.treasures_shown == 2);
}

TEST_CASE("hunt: Cinque hunts when he is within eight tiles") {
    Playing game = under("hunt");
    game.world.schedule_phase = 1;
    game.put(first_sub, {16, 15}, up);
    CHECK(aim_of(game.world, game.arena, cinque, {16, 9}).target == Cell{16, 15});
    CHECK(aim_of(game.world, game.arena, cinque, {16, 1}).target == Cell{0, 21});
}

TEST_CASE("wander: hunters turn at random and never reverse") {
    std::set<std::pair<int, int>> ends;
    for (Seed seed = 0; seed < 8; ++seed) {
        Playing game = under("wander", "invincible = true", 1, seed);
        int reversals = 0;
        game.run(10);
        game.take_at(top_left_crystal);
        game.put(first_sub, bottom_right_corner, right);
        while (game.world.play_tick < 2000 && game.world.hunters_caught == 0) {
            const Direction before = game.world.motion[bosun].heading;
            game.run(1);
            reversals += game.world.motion[bosun].heading == opposite(before) ? 1 : 0;
        }
        CHECK(reversals == 0);
        ends.emplace(game.world.cell(bosun).x, game.world.cell(bosun).y);
    }
    CHECK(ends.size() >= 5);
}

TEST_CASE("wander: treasures come in turn on reachable cells, blink and vanish") {
    Playing game = under("wander", "invincible = true");
    std::set<Ticks> waits;
    std::set<std::pair<int, int>> places;
    for (const Treasure kind :
         {Treasure::coin, Treasure::bottle, Treasure::anchor, Treasure::compass, Treasure::amphora}) {
        waits.insert(game.run_until(Event::treasure_appeared));
        CHECK(game.world.prize.kind == kind);
        CHECK(game.arena.can_reach(cell_of(game.world.motion[treasure_id].at)));
        places.emplace(game.world.motion[treasure_id].at.x, game.world.motion[treasure_id].at.y);
        int hidden = 0;
        game.run_until([&](const Events&) {
            hidden += shows_treasure(game.world, game.arena) ? 0 : 1;
            return game.world.timers[treasure_id] == 0;
        });
        CHECK(hidden > 60);
        CHECK(hidden < 120);
    }
    CHECK(waits.size() >= 4);
    CHECK(places.size() >= 4);
}

TEST_CASE("prowl: a prowler aims at the junction ahead, and one maze wins") {
    Playing game = under("prowl", "invincible = true");
    CHECK(game.world.minds[0].species == test::species("ziggy"));
    CHECK(game.world.minds[1].species == test::species("yarrow"));
    game.put(first_sub, {12, 19}, right);
    game.run(1);
    game.put(first_sub, {14, 19}, right);
    const Aim aim = aim_of(game.world, game.arena, 1, {21, 5});
    CHECK(aim.tactic == Tactic::shortest_path);
    CHECK(aim.target == Cell{19, 19});

    game.remove_hunters_but(nobody);
    game.arena.items().for_each([&](Cell cell) { game.take_at(cell); });
    CHECK(game.run_until(Event::victory) > 0);
    CHECK(game.world.won);
}

TEST_CASE("prowl: prowlers catch the novice sooner than random hunters do") {
    const auto mean_life = [](std::string_view cast) {
        const Arena arena(test_level(), shipped_rules("prowl", cast));
        return stats::run_playtest(arena, {.games = 200}).tally.mean_life_seconds();
    };
    CHECK(mean_life("cast = ['yarrow']") < 0.8 * mean_life("cast = ['ziggy']"));
}

TEST_CASE("stepwise: Pip moves a cell every 200 ms, and only on a key press") {
    Playing game(maze(pacgo_maze), shipped_rules("stepwise"));
    game.remove_hunters_but(nobody);
    CHECK(game.world.lives == 3);
    game.run(36);
    CHECK(game.world.motion[first_sub].at == centre_of({1, 1}));
    game.run(11, left);
    CHECK(game.world.cell(first_sub) == Cell{1, 1});
    game.run(1, left);
    CHECK(game.world.motion[first_sub].at == centre_of({0, 1}));
    game.run(1, right);
    game.run(1, left);  // a tap counts at the next step
    game.run(34);
    CHECK(game.world.cell(first_sub) == Cell{8, 1});
}

TEST_CASE("stepwise: points, crystals that add up, the open curtain and victory") {
    Playing game(maze(pacgo_maze), shipped_rules("stepwise"));
    game.remove_hunters_but(nobody);
    game.run(12, right);
    CHECK(game.world.score == 1);
    game.run(12, right);
    CHECK(game.world.score == 11);
    CHECK(game.world.hiding_left == 20 * 60);
    game.run(24, right);
    CHECK(game.world.hiding_left == (40 * 60) - 24);
    game.run(24, right);
    game.run(36, left);
    game.run(24, down);
    CHECK(game.world.cell(first_sub) == Cell{4, 3});
    game.run(24, up);
    game.run(24, right);
    CHECK(game.run_until(Event::victory, down) > 0);
    CHECK(game.world.score == 25);
    CHECK(game.world.treasures_shown == 0);
}

TEST_CASE("stepwise: hunters roam from their marks, and return there dangerous") {
    Playing game = under("stepwise");
    CHECK(std::ranges::count(game.minds(), HunterState::outside, &Mind::state) == 4);
    const Pixel mark = game.world.motion[iris].at;
    CHECK(mark == centre_of({3, 18}));
    game.run(12);
    CHECK(squared_distance(game.world.motion[iris].at, mark) == 64);

    game.put(first_sub, top_left_crystal, left);
    game.run(12);
    CHECK(game.meet(iris).has(Event::hunter_caught));
    CHECK(game.world.score == 10 + 15);
    CHECK(game.world.motion[iris].at == mark);
    game.run(1);
    CHECK(hunter_look(game.world, game.arena, iris) == HunterLook::normal);
    CHECK(game.meet(iris).has(Event::sub_caught));
}
