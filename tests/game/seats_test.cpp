// More than one player.
#include <algorithm>
#include "game/invariants.hpp"
#include "game/random_mazes.hpp"
#include "pearlwake/bot/bot.hpp"
#include "pearlwake/game/company.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace pearlwake::test {
namespace {

constexpr ActorId second_sub = first_sub + 1;

Playing together(Seats seats, std::string_view text) {
    Playing game(maze(text), reef_rules());
    game.world = new_game(game.arena, 1, 1, seats);
    game.sit_out_pause();
    return game;
}

constexpr std::string_view long_hall = "################\n#P0000000000..B#\n################\n[settings]";

}  // namespace

TEST_CASE("each sub starts on a cell of its own, and follows its own player") {
    Playing game = together({2}, "#########\n#...P...#\n#########\n[settings]\nhunters = false");
    CHECK(game.world.cell(first_sub) != game.world.cell(second_sub));
    const std::array inputs{Input{Direction::right}, Input{Direction::left}};
    for (int tick = 0; tick < 60; ++tick) step(game.world, game.arena, inputs);
    CHECK(game.world.cell(first_sub).x >= 6);
    CHECK(game.world.cell(second_sub).x <= 2);
    CHECK(game.world.levels_cleared == 1);
}

TEST_CASE("a crew brings a hunter more for each further sub, but never a second boss") {
    const Level level = level_for({3}, maze("######\n#P.BQ#\n######\n[settings]"));
    CHECK(level.hunters.size() == 4);
    CHECK(std::ranges::count(level.hunters, species("queenie"), &HunterStart::species) == 1);
    CHECK(level_for({3, Contest::hunt}, maze("####\n#P.#\n####\n[settings]\nhunters = false")).hunters.size() == 2);
}

TEST_CASE("a hunter that is added for a player does not start in a locked door") {
    const Level level = level_for({2, Contest::hunt}, maze("#######\n#Ph..H#\n#######\n[settings]\nhunters = false"));
    CHECK(cell_of(level.hunters.at(0).start) == Cell{4, 1});
}

TEST_CASE("a caught sub waits in a bubble while play goes on") {
    Playing game = together({2}, long_hall);
    game.put(second_sub, {6, 1}, Direction::up);
    REQUIRE(game.meet(bosun).has(Event::sub_bubbled));
    game.remove_hunters_but(nobody);
    CHECK(game.world.phase == Phase::playing);
    SECTION("a friend frees it") {
        game.put(second_sub, {6, 1}, Direction::left);
        CHECK(game.run_until(Event::sub_freed) > 0);
        CHECK(game.world.deaths == 0);
    }
    SECTION("or a life is lost in the end") {
        CHECK(game.run_until(Event::sub_caught) == reef_rules().rescue_time - 1);
    }
    SECTION("or at once, when nobody is left to come") {
        game.put(bosun, {6, 1}, Direction::left);
        CHECK(game.run(1).has(Event::sub_caught));
    }
}

TEST_CASE("a hunter that one sub has just caught does not catch the other") {
    Playing game = together({2}, long_hall);
    game.put(second_sub, game.world.cell(first_sub), Direction::up);
    game.world.minds[bosun].hiding = true;
    const Events events = game.meet(bosun);
    CHECK(events.has(Event::hunter_caught));
    CHECK_FALSE(events.has(Event::sub_bubbled));
}

TEST_CASE("a sub in a bubble takes no treasure") {
    Playing game = together({2}, long_hall);
    game.put(second_sub, {6, 1}, Direction::up);
    game.meet(bosun);
    game.world.motion[treasure_id] = game.world.motion[first_sub];
    game.world.timers[treasure_id] = 60;
    CHECK_FALSE(game.run(5).has(Event::treasure_taken));
}

TEST_CASE("a player steers a hunter out of a portal too") {
    const Direction held = GENERATE(Direction::up, Direction::down);
    Playing game = together({2, Contest::hunt}, "#######\n#####.#\n#B0{#{#\n#####0#\n#####P#\n#######\n[settings]");
    game.put(0, {2, 2}, Direction::right);
    game.world.minds[0].planned = Direction::right;
    const std::array inputs{Input{}, Input{held}};
    for (int tick = 0; tick < 8; ++tick) step(game.world, game.arena, inputs);
    CHECK(game.world.motion[0].heading == held);
}

TEST_CASE("rivals flash each other and snap each other's wakes, and a crew does neither") {
    const Contest contest = GENERATE(Contest::crew, Contest::rivals);
    Playing game = together({2, contest}, long_hall);
    game.remove_hunters_but(nobody);
    game.world.first_player = 0;
    seat_players(game.world);
    game.put(first_sub, {1, 1}, Direction::right);
    game.put(second_sub, {11, 1}, Direction::up);
    game.run(56, Direction::right);
    game.world.wakes[first_sub].beads = 7;
    CHECK(game.run(1, Input{Direction::right, true}).has(Event::dazzled) == (contest == Contest::rivals));
    game.world.hulls[second_sub] = {};
    game.put(second_sub, cell_of(game.world.trails[first_sub].bead(3)), Direction::up);
    CHECK(game.run(1).has(Event::snapped) == (contest == Contest::rivals));
}

TEST_CASE("among rivals a head blooms for whoever took most of its ring") {
    Playing game =
        together({2, Contest::rivals}, "######\n#...P#\n#.#.0#\n#...0#\n######\n[settings]\nhunters = false");
    const auto take = [&](ActorId sub, Cell cell) {
        game.world.timers[sub] = 0;
        game.put(sub, cell, Direction::up);
        game.put(sub == first_sub ? second_sub : first_sub, {4, 1}, Direction::up);
        return game.run(1);
    };
    for (const Cell cell : {Cell{1, 1}, {2, 1}, {3, 1}, {1, 2}, {3, 2}}) take(second_sub, cell);
    take(first_sub, {1, 3});
    take(first_sub, {2, 3});
    REQUIRE(take(first_sub, {3, 3}).has(Event::bloomed));
    const int owner = static_cast<std::uint8_t>(game.world.pilots[second_sub].player);
    CHECK(bloom_owner(game.world, game.arena, 0) == owner);
    CHECK(game.world.scores[owner] > game.world.scores[1 - owner] + 100);
    game.sit_out_pause();
    CHECK(game.world.rounds_won[owner] == 1);
}

TEST_CASE("in a hunt the others steer hunters, and everyone is the sub once") {
    const auto [held, column] = GENERATE(table<Direction, int>({{Direction::left, 1}, {Direction::right, 5}}));
    Playing game = together({2, Contest::hunt}, "#######\n#P#.#.#\n#.....#\n#.#B#.#\n#######\n[settings]");
    const std::array inputs{Input{}, Input{held}};
    for (int tick = 0; tick < 30; ++tick) step(game.world, game.arena, inputs);
    CHECK(game.world.cell(0).x == column);

    game.meet(bosun);
    game.sit_out_pause();
    CHECK(actor_of(game.world, 1) == first_sub);
    game.take_at({5, 1});
    game.meet(bosun);
    game.sit_out_pause();
    CHECK(game.world.phase == Phase::finished);
    CHECK(leading_player(game.world) == 1);
}

TEST_CASE("one to four players on random mazes break no invariant") {
    int bubbles = 0;
    for (Seed seed = 0; seed < 120; ++seed) {
        const int players = 1 + static_cast<int>(seed % 4);
        const Seats seats{players, players == 1 ? Contest::crew : static_cast<Contest>(seed % 3)};
        const auto [text, level] = random_maze(5000 + seed);
        const Arena arena(level_for(seats, level), reef_rules());
        World world = new_game(arena, seed, 1, seats);
        std::vector<std::unique_ptr<bot::Bot>> bots;
        bots.reserve(players);
        for (int player = 0; player < players; ++player) {
            bots.push_back(bot::make_bot(bot::Skill::random, arena, seed, seats, player));
        }
        Invariants invariants(arena);
        std::string fault;
        while (fault.empty() && world.phase != Phase::finished && world.now < 1500) {
            std::array<Input, max_players> inputs{};
            for (int player = 0; player < players; ++player) inputs[player] = bots[player]->play(world);
            inputs[0].fire = world.now % 50 == 0;
            bubbles += step(world, arena, inputs).has(Event::sub_bubbled) ? 1 : 0;
            fault = invariants.broken_in(world);
        }
        INFO("seed " << seed << "\n" << text);
        REQUIRE(fault.empty());
    }
    CHECK(bubbles > 50);
}

}  // namespace pearlwake::test
