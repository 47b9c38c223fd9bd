// The wake, blooms and the flash.
#include <algorithm>
#include <deque>

#include "game/random_mazes.hpp"
#include "pearlwake/bot/bot.hpp"
#include "pearlwake/game/appearance.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace pearlwake::test {
namespace {

using enum Direction;

// A long corridor of pearls, with a hunter kept apart until a test puts it somewhere.
Playing in_corridor(std::string_view changes = "") {
    const std::string wall(52, '#');
    Playing game(maze(wall + "\n#P" + std::string(45, '.') + "#B#.#\n" + wall.substr(0, 46) + ".###.#\n" +
                      wall.substr(0, 46) + ".....#\n" + wall + "\n[settings]"),
                 rules_with(changes, rules_with("treasure_appears = 'never'", reef_rules())));
    return game;
}

void swim_until_beads(Playing& game, int beads) {
    game.run_until([&](const Events&) { return game.world.wakes[first_sub].beads == beads; }, {right});
}

// Two heads, whose rings share the middle column. One pearl lies apart, so that the maze is not cleared.
Playing by_two_heads(std::string_view changes = "") {
    return Playing(maze("###########\n#.....0P#B#\n#.#.#.#0###\n#.....#.###\n###########\n[settings]"),
                   rules_with(changes, rules_with("most_beads = 0\ntreasure_appears = 'never'", reef_rules())));
}

void take_all_but(Playing& game, std::initializer_list<Cell> left_over) {
    for (const Cell cell : CellRange{6, 4}) {
        if (game.world.items.has(cell) && std::ranges::count(left_over, cell) == 0) game.take_at(cell);
    }
}

}  // namespace

TEST_CASE("every five pearls add a bead, up to seven, and beads multiply points") {
    Playing game = in_corridor();
    swim_until_beads(game, 1);
    CHECK(game.world.pearls_taken == 5);
    CHECK(game.world.score == 50);
    swim_until_beads(game, 2);
    CHECK(game.world.score == 50 + 100);
    game.run(500, right);
    CHECK(game.world.wakes[first_sub].beads == 7);
}

TEST_CASE("classic has no wake, blooms or flash") {
    Playing game(test_level(), rules_with("invincible = true"));
    game.take_pearls(100);
    game.run(1, Input{.fire = true});
    CHECK(game.world.longest_wake + game.world.blooms + game.world.flashes == 0);
}

TEST_CASE("a lost life loses the wake") {
    Playing game = in_corridor(GENERATE("", "first_beads = 3"));
    swim_until_beads(game, 5);
    game.meet(bosun);
    game.sit_out_pause();
    CHECK(game.world.wakes[first_sub].beads == game.arena.rules().first_beads);
}

TEST_CASE("a hunter that touches a bead takes it and those behind it, and stops to gulp") {
    Playing game = in_corridor(GENERATE("", "snaps_survived = 1"));
    swim_until_beads(game, 6);
    game.put(bosun, cell_of(game.world.trails[first_sub].bead(4)), right);
    const bool holds = game.arena.rules().snaps_survived > 0;
    CHECK(value_of(Event::snapped, game.run(1)) == (holds ? 0 : 3));
    CHECK(game.world.wakes[first_sub].beads == (holds ? 6 : 3));
    const Pixel gulping = game.world.motion[bosun].at;
    CHECK(game.run_until([&](const Events&) { return game.world.motion[bosun].at != gulping; }, {right}) >= 20);
}

TEST_CASE("a hiding hunter leaves the wake alone") {
    Playing game = in_corridor();
    swim_until_beads(game, 6);
    game.put(bosun, cell_of(game.world.trails[first_sub].bead(4)), right);
    game.world.minds[bosun].hiding = true;
    CHECK_FALSE(game.run(5).has(Event::snapped));
}

TEST_CASE("the flash spends two beads, and dazzles for two seconds within six cells ahead") {
    Playing game = in_corridor();
    swim_until_beads(game, 3);
    const int cells = GENERATE(-5, 6, 7);
    game.put(bosun, game.world.cell(first_sub).moved(right, cells), left);
    const Score before = game.world.score;
    CHECK(game.run(1, Input{.fire = true}).has(Event::dazzled) == (cells == 6));
    CHECK(game.world.wakes[first_sub].beads == 1);
    CHECK(game.world.score == before);
    if (cells != 6) return;
    CHECK(game.run_until([&](const Events&) { return game.world.minds[bosun].is_dangerous(); }, {right}) == 120);
    CHECK(game.world.cell(first_sub).x > game.world.cell(bosun).x);
    CHECK(game.world.deaths == 0);
}

TEST_CASE("a flash that also shines backwards dazzles each hunter once") {
    Playing game = in_corridor("flash_backwards = true");
    swim_until_beads(game, 2);
    game.put(bosun, game.world.cell(first_sub).moved(left, GENERATE(0, 4)), right);
    game.run(1, Input{.fire = true});
    CHECK(game.world.dazzles == 1);
}

TEST_CASE("the action button flashes once for each press, needs the beads, and fires a loaded cannon instead") {
    Playing game = in_corridor();
    swim_until_beads(game, 1);
    CHECK_FALSE(game.run(1, Input{.fire = true}).has(Event::flashed));
    swim_until_beads(game, 5);
    game.run(10, Input{.fire = true});
    CHECK(game.world.flashes == 1);
    game.run(1);
    game.world.ammo[first_sub] = 1;
    CHECK_FALSE(game.run(1, Input{.fire = true}).has(Event::flashed));
}

TEST_CASE("a head buds, and blooms on its ring's last pearl; blooms in quick succession chain") {
    Playing game = by_two_heads();
    REQUIRE(game.arena.coral().heads.size() == 2);
    CHECK_FALSE(is_budding(game.world, game.arena, 0));
    take_all_but(game, {{1, 1}, {5, 3}});
    CHECK(is_budding(game.world, game.arena, 0));
    CHECK(glints(game.world, game.arena, {1, 1}));
    CHECK(game.world.blooms == 0);

    CHECK(value_of(Event::chained, game.take_at({1, 1})) == 100);
    CHECK(game.world.bloomed[0]);
    const Ticks gap = GENERATE(119, 120);
    game.run(gap);
    CHECK(value_of(Event::chained, game.take_at({5, 3})) == (gap == 119 ? 200 : 100));
}

TEST_CASE("a bloom dazzles the hunters in its ring, and no others") {
    const int reach = GENERATE(0, 2);
    Playing game = by_two_heads(reach == 0 ? "" : "dazzle_reach = 2");
    take_all_but(game, {{1, 1}, {5, 3}});
    const Cell place = GENERATE(Cell{3, 3}, Cell{5, 1});
    game.put(bosun, place, up);
    const bool is_reached = place.x == 3 || reach == 2;
    CHECK(value_of(Event::dazzled, game.take_at({1, 1})) == (is_reached ? std::optional(200) : std::nullopt));
    CHECK(game.meet(bosun).has(Event::sub_caught) != is_reached);
}

TEST_CASE("a current carries the sub its way, faster, and lets nobody swim back") {
    const auto ticks_across = [](const std::string& middle) {
        Playing game(maze("############\n#P" + middle + ".#\n############\n[settings]\nhunters = false"));
        return game.run_until(Event::pearl_taken, right);
    };
    CHECK(ticks_across("eeeeeeee") < ticks_across("00000000") * 3 / 4);

    Playing game(maze("#####\n#0#.#\n#Pee#\n#####\n[settings]\nhunters = false"));
    game.put(first_sub, {3, 2}, right);
    game.run(60, left);
    CHECK(game.world.cell(first_sub) == Cell{3, 2});

    Playing bend(maze("#####\n#PV##\n##.##\n#####\n[settings]\nhunters = false"));
    CHECK(bend.run_until(Event::pearl_taken, right) > 0);
}

TEST_CASE("no score grows by waiting") {
    const auto [text, rules] = GENERATE(table<std::string, std::string>({
        {"###########\n#gP00000B.#\n###########", "cannon_return_time = '1s'\ninvincible = true"},
        {"####\n#P.#\n####",
         "treasure_appears = 'at_random'\ntreasure_wait_least = 0\ntreasure_wait_most = '1s'\n"
         "goal = 'boss'\ninvincible = true\ncast = 'queenie'"},
    }));
    const auto grows_late = [&, &grid = text, &changes = rules](std::string_view more) {
        Playing game(maze(grid + "\n[settings]"), rules_with(more, rules_with(changes, reef_rules())));
        const auto mark_time = [&] {
            for (int second = 0; second < 300; ++second) {
                game.run(20, left);
                game.run(9, right);
                game.run(1, Input{left, second % 2 == 0});
                game.run(1, right);
                game.run(1, Input{right, true});
            }
            return game.world.score;
        };
        const Score early = mark_time();
        return mark_time() > early;
    };
    CHECK(grows_late("points_run_out = false"));
    CHECK_FALSE(grows_late(""));
}

// The model is the list of all the places that the sub has stepped to.
TEST_CASE("beads follow the sub's path through tunnels, portals and reversals, and after a rewind") {
    int jumps = 0;
    for (Seed seed = 0; seed < 60; ++seed) {
        const auto [text, level] = random_maze(7000 + seed);
        const Arena arena(level, rules_with("invincible = true\nfirst_beads = 7\nsub_speed = 80\n"
                                            "sub_crystal_speed = 80\ncurrent_boost = 0",
                                            reef_rules()));
        World world = new_game(arena, seed);
        Random dice{seed};
        std::deque<Pixel> path;
        std::pair kept{world, path};
        Input input;
        for (int tick = 0; tick < 1200; ++tick) {
            if (dice.below(12) == 0) input.direction = all_directions[dice.below(4)];
            if (tick % 200 == 0) kept = {world, path};
            if (tick % 200 == 90) std::tie(world, path) = kept;
            const Motion before = world.motion[first_sub];
            step(world, arena, input);
            const Motion& motion = world.motion[first_sub];
            if (world.play_tick == 0) {
                path.assign(7 * pixels_per_cell + 1, motion.at);
            } else if (motion.stride != before.stride) {
                path.push_front(motion.at);
                jumps += squared_distance(motion.at, before.at) > 2 ? 1 : 0;
            }
            bool follows = true;
            for (int bead = 1; bead <= 7; ++bead) follows &= world.trails[first_sub].bead(bead) == path.at(bead * 8);
            if (!follows) FAIL("seed " << seed << ", tick " << tick << "\n" << text);
        }
    }
    CHECK(jumps > 30);
}

}  // namespace pearlwake::test
