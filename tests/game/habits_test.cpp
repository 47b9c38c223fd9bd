// The named hunters' own habits, each with and without the rule that gives them; and two that never change.
#include <set>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/game/steering.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace pearlwake::test {
namespace {

using enum Direction;

// Pillars at every other cell. The one hunter is on the hunt, and the sub rests in the top left corner.
Playing among_pillars(std::string_view name, bool own_habits) {
    std::string text = std::string(23, '#') + "\n#P" + std::string(19, '.') + "B#\n";
    for (int row = 0; row < 6; ++row) text += "#.#.#.#.#.#.#.#.#.#.#.#\n#" + std::string(21, '.') + "#\n";
    Rules rules =
        rules_with("invincible = true\nschedule = ['0s']\nfrenzy1_pearls = 0\nfrenzy2_pearls = 0", reef_rules());
    rules.cast = {species(name)};
    rules.own_habits = own_habits;
    return Playing(maze(text + std::string(23, '#') + "\n[settings]"), rules);
}

}  // namespace

TEST_CASE("Bosun is quick sideways and slow up and down") {
    const bool own = GENERATE(true, false);
    Playing game = among_pillars("bosun", own);
    game.put(0, {21, 1}, left);
    const int sideways = game.pace(0);
    game.put(0, {1, 13}, up);
    CHECK((sideways > game.pace(0) + 4) == own);
}

TEST_CASE("Nettle guards the coral that is nearest to blooming, and puffs up when the sub is close") {
    const bool own = GENERATE(true, false);
    Playing game = among_pillars("nettle", own);
    for (const Cell cell : {Cell{17, 9}, {18, 9}, {19, 9}, {17, 10}, {17, 11}, {18, 11}, {19, 11}})
        remove_pearl(game.world, game.arena, cell);
    CHECK((current_target(game.world, game.arena, 0) == Cell{19, 10}) == own);

    game.put(0, {21, 1}, left);
    const int calm = game.pace(0);
    game.put(0, {4, 1}, left);
    CHECK(game.run(1).has(Event::puffed) == own);
    CHECK((game.pace(0) < calm - 4) == own);
}

TEST_CASE("Iris goes for the wake, jets along straights and coasts round corners") {
    const bool own = GENERATE(true, false);
    Playing game = among_pillars("iris", own);
    game.put(0, {21, 13}, left);
    game.run(100, right);
    game.world.wakes[first_sub].beads = 7;
    CHECK((current_target(game.world, game.arena, 0) == cell_of(game.world.trails[first_sub].bead(4))) == own);

    std::set<int> speeds;
    game.run_until([&](const Events&) {
        speeds.insert(game.world.notes.speeds[0]);
        return false;
    });
    CHECK(speeds.contains(75 + 25) == own);
    CHECK(speeds.contains(75 - 30) == own);
}

TEST_CASE("Cinque clings a moment to the junction ahead of the sub") {
    const bool own = GENERATE(true, false);
    Playing game = among_pillars("cinque", own);
    game.put(first_sub, {1, 1}, right);
    game.world.timers[first_sub] = max_game_ticks;
    const bool clings = game.run_until([&](const Events&) { return game.world.minds[0].mood == Mood::clinging; }) > 0;
    REQUIRE(clings == own);
    if (!own) return;
    CHECK(game.world.cell(0) == Cell{3, 1});
    CHECK(game.pace(0) == 0);
    game.run(60);
    CHECK(game.pace(0) > 0);
}

TEST_CASE("Ziggy turns by chance, and Yarrow makes for the junction ahead; Bosun does neither") {
    const std::string name = GENERATE("bosun", "ziggy", "yarrow");
    Playing game = among_pillars(name, false);
    game.run(1);
    game.put(first_sub, {1, 1}, right);
    std::set<Direction> ways;
    for (int toss = 0; toss < 40; ++toss) ways.insert(choose_exit(game.world, game.arena, 0, {11, 7}, left));
    CHECK((ways.size() > 1) == (name == "ziggy"));
    CHECK((aim_of(game.world, game.arena, 0, {11, 7}).target == Cell{3, 1}) == (name == "yarrow"));
}

}  // namespace pearlwake::test
