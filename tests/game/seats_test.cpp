// More than one player.
#include "support/catch.hpp"
#include "support/games.hpp"

namespace pearlwake::test {

TEST_CASE("each sub starts on a cell of its own, and follows its own player") {
    const Arena arena(maze("#########\n#...P...#\n#########\n[settings]\nhunters = false"), classic_rules());
    World world = new_game(arena, 1, 1, {.subs = 2});
    CHECK(world.cell(first_sub) != world.cell(first_sub + 1));
    sit_out_pause(world, arena);
    const std::array inputs{Input{Direction::right}, Input{Direction::left}};
    for (int tick = 0; tick < 60; ++tick) step(world, arena, inputs);
    CHECK(world.cell(first_sub) == Cell{7, 1});
    CHECK(world.cell(first_sub + 1).x <= 2);
    CHECK(world.levels_cleared == 1);
}

TEST_CASE("a player can steer a hunter") {
    const Arena arena(maze("#######\n#P#.#.#\n#.....#\n#.#B#.#\n#######\n[settings]"), classic_rules());
    const auto [held, column] = GENERATE(table<Direction, int>({{Direction::left, 1}, {Direction::right, 5}}));
    World world = new_game(arena, 1, 1, {.subs = 1, .hunters = 1});
    sit_out_pause(world, arena);
    const std::array inputs{Input{}, Input{held}};
    for (int tick = 0; tick < 24; ++tick) step(world, arena, inputs);
    CHECK(world.cell(0) == Cell{column, 2});
}

}  // namespace pearlwake::test
