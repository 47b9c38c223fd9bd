#include "pearlwake/scenes/playing/coach.hpp"

#include <optional>
#include <string_view>

#include "pearlwake/game/game.hpp"
#include "scenes/visit.hpp"
#include "support/catch.hpp"

namespace pearlwake::scenes {
namespace {

constexpr std::string_view one_head = R"(
###########
#P........#
#.#######.#
#........B#
###########
[settings]
walls = "join"
)";

struct Pupil : Visit {
    Pupil() : Visit(one_head) {
        start();
        world.phase = Phase::playing;
        coach.emplace(stage(), services().preferences);
    }

    std::optional<Tip> after(Ticks ticks) {
        for (; ticks > 0; --ticks) coach->observe(world, *game.arena);
        return coach->tip();
    }

    play::Game game = play::prepare_game(launch.game, launch.folders);
    World world = first_world(*game.arena, game.setup);
    std::optional<Coach> coach;
};

TEST_CASE_METHOD(Pupil, "the first bead brings its hint once, even across runs of the program", "[hints]") {
    CHECK(!after(1));
    world.wakes[first_sub].beads = 1;
    CHECK(after(1) == Tip::wake);
    CHECK(!after(Coach::hint_time));
    start();
    coach.emplace(stage(), services().preferences);
    CHECK(!after(1));
}

TEST_CASE_METHOD(Pupil, "budding coral has a hint, which a chance to flash cuts short until later", "[hints]") {
    for (const Cell cell : game.arena->floor()) {
        if (cell != Cell{5, 3}) world.items.remove(cell);
    }
    CHECK(after(1) == Tip::bloom);

    world.wakes[first_sub].beads = 2;
    world.motion[first_sub] = {centre_of({1, 1}), Direction::down};
    for (const ActorId hunter : world.hunters()) world.motion[hunter].at = centre_of({4, 1});
    world.minds[0].state = HunterState::outside;
    CHECK(after(1) == Tip::bloom);
    world.motion[first_sub].heading = Direction::right;
    CHECK(after(1) == Tip::flash);
    CHECK(after(Coach::hint_time) == Tip::wake);
    CHECK(after(Coach::hint_time) == Tip::bloom);
}

TEST_CASE_METHOD(Pupil, "a hint keeps off the sub, wherever that swims", "[hints]") {
    world.wakes[first_sub].beads = 1;
    after(1);
    view::Canvas& canvas = stage().canvas;
    // A maze that overflows the window leaves no margin to put it in.
    const view::MazeLayout layout{{0, 0, 640, 480}, 20};
    for (int row = 0; row < 24; ++row) {
        world.motion[first_sub].at = centre_of({16, row});
        const view::Box hint = coach->draw(canvas, canvas.bounds(), layout, world).value();
        CHECK(!hint.inset(-layout.cell).contains(layout.spot_of(world.motion[first_sub].at)));
    }
}

}  // namespace
}  // namespace pearlwake::scenes
