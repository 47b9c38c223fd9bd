#include "pearlwake/stats/playtest.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

using namespace pearlwake;
using namespace pearlwake::test;
using bot::Skill;

namespace {

constexpr std::string_view small_maze = R"(
###########
#p...#....#
#.##.#.##.#
#....B....#
#.##.#.##.#
#....P...p#
###########
)";

std::vector<Input> moves_of(Skill skill, Seed seed) {
    const Arena arena(maze(small_maze), classic_rules());
    const auto player = bot::make_bot(skill, arena, seed);
    World world = new_game(arena, 0);
    std::vector<Input> moves;
    while (world.ticks_played < 150 && world.phase != Phase::finished) {
        moves.push_back(player->play(world));
        step(world, arena, moves.back());
    }
    return moves;
}

}  // namespace

TEST_CASE("a computer player is repeatable from its seed") {
    const Skill skill = GENERATE(Skill::random, Skill::novice, Skill::expert);
    CHECK(moves_of(skill, 1) == moves_of(skill, 1));
    CHECK(moves_of(Skill::random, 1) != moves_of(Skill::random, 2));
}

TEST_CASE("the novice beats the random player, but is caught at times") {
    const Arena arena(test_level(), classic_rules());
    const stats::Tally random = stats::run_playtest(arena, {.skill = Skill::random, .games = 20}).tally;
    const stats::Tally novice = stats::run_playtest(arena, {.skill = Skill::novice, .games = 20}).tally;
    CHECK(random.wins == 0);
    CHECK(novice.wins >= 5);
    CHECK(novice.deaths >= 10);
}

TEST_CASE("the novice does not see a distant hunter") {
    const auto moves_with_bosun_at = [](Cell cell) {
        Playing game;
        game.put(bosun, cell, Direction::left);
        const auto player = bot::make_bot(Skill::novice, game.arena, 1);
        std::vector<Input> moves;
        while (game.world.play_tick < 60) game.run(1, moves.emplace_back(player->play(game.world)));
        return moves;
    };
    CHECK(moves_with_bosun_at({24, 1}) == moves_with_bosun_at({8, 1}));
}

TEST_CASE("the expert wins under every rule set without losing a life") {
    const std::string name = GENERATE("classic", "turbo", "hunt", "wander", "prowl", "stepwise");
    const Arena arena(maze(small_maze), shipped_rules(name));
    const stats::Tally tally = stats::run_playtest(arena, {.skill = Skill::expert}).tally;
    INFO(name);
    CHECK(tally.wins == 1);
    CHECK(tally.deaths == 0);
}

TEST_CASE("the expert takes a last pearl that lies far from the start") {
    const int rows = GENERATE(3, 19);
    const std::string wall(60, '#');
    const std::string gap(58, '0');
    std::string text = wall + "\n#P" + gap.substr(1) + "#\n";
    for (int row = 0; row < rows; ++row) {
        text += (row % 2 == 0 ? wall.substr(2) + "0#" : "#0" + wall.substr(2)) + "\n#" + gap + "#\n";
    }
    text[text.size() - 60] = '.';
    const Arena arena(maze(text + wall + "\n[settings]\nhunters = false\n"), classic_rules());
    CHECK(stats::run_playtest(arena, {.skill = Skill::expert}).tally.wins == 1);
}

TEST_CASE("the expert stops waiting for hunters beside the last crystals") {
    const Arena arena(maze(R"(
#######################
#p0000000000000000BNIG#
#0###0###0###0###0###0#
#000000000000000000000#
#0###0###0###0###0###0#
#000000000000000000000#
#0###0###0###0###0###0#
#000000000000000000000#
#0###0###0###0###0###0#
#000000000000000000000#
#0###0###0###0###0###0#
#0.P00000000000000000p#
#######################
)"),
                      classic_rules());
    CHECK(stats::run_playtest(arena, {.skill = Skill::expert, .games = 3}).tally.wins == 3);
}
