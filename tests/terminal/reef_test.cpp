#include <algorithm>
#include "pearlwake/terminal/picture.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

namespace pearlwake::terminal {

TEST_CASE("the terminal shows the wake, a bloom and a dazzled hunter") {
    test::Playing game(test::maze("#######\n#P....#\n#.#.#.#\n#....B#\n#######\n[settings]"), reef_rules());
    game.run(24, Direction::right);
    const Look look(true);
    const auto beads_shown = [&] {
        return std::ranges::count(compose(game.world, game.arena, look, {}, {80, 24}), look.bead(), &Placed::stamp);
    };
    CHECK(beads_shown() == 0);
    game.world.wakes[first_sub].beads = 2;
    CHECK(beads_shown() == 2);

    const Stamp unbloomed = look.ground(game.world, game.arena, {2, 2});
    game.world.bloomed[0] = true;
    CHECK(look.ground(game.world, game.arena, {2, 2}).ink != unbloomed.ink);

    game.world.minds[0].stun = Stun::dazzled;
    CHECK(look.hunter(game.world, game.arena, 0)->face.text == U"*");
}

}  // namespace pearlwake::terminal
