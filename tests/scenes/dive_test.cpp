#include <memory>

#include "pearlwake/play/dive.hpp"
#include "pearlwake/replay/verify.hpp"
#include "scenes/visit.hpp"
#include "support/catch.hpp"

namespace pearlwake::scenes {
namespace {

// A Dive of two corridors, with the real fittings. The first is cleared, and Right is still held.
struct AtTheChoice : Visit {
    AtTheChoice() : Visit(with_edit(lonely_corridor, "..P", "P..")) {
        play::Game game = play::prepare_game(launch.game, launch.folders);
        Rules rules = game.arena->rules();
        rules.levels_to_win = 0;
        game.setup.seed = 1;
        const Dive dive{{{game.arena->level()}}, play::dive_game(1).arena->dive()->fittings};
        game.arena = std::make_shared<const Arena>(game.arena->level(), rules, dive);
        game.origin = {store::ModeKind::dive};
        start(ToPlay{.mode = play::DiveRun{}, .prepared = game});
        hold(SDL_SCANCODE_RIGHT);
        REQUIRE(until_scene_changes() == "Choose a fitting");
    }

    World stored_world() {
        const replay::Replay game = last_replay();
        return replay::verify(game, replay::arena_of(game, "stored game")).world;
    }
};

TEST_CASE_METHOD(AtTheChoice, "keys, the pad and the mouse each take the fitting that they point at", "[dive]") {
    const World before = stored_world();
    frames(ticks_per_second);
    int offer = 0;
    SECTION("keys") {
        press(SDL_SCANCODE_LEFT, 2);
        press(SDL_SCANCODE_RETURN);
    }
    SECTION("the pad") {
        offer = 2;
        send(platform::PadEvent{.button = platform::PadButton::right, .down = true});
        send(platform::PadEvent{.button = platform::PadButton::a, .down = true});
    }
    SECTION("the mouse") {
        offer = 2;
        click(530, 260);
    }
    CHECK(scene() == "Play");
    CHECK(stored_world().fittings == 1U << before.offers[offer]);
    CHECK(stored_world().now == before.now + 1);
}

TEST_CASE_METHOD(AtTheChoice, "keys that are left over from the reef choose nothing", "[dive]") {
    const World before = stored_world();
    CHECK(press(SDL_SCANCODE_SPACE) == "Choose a fitting");
    frames(ticks_per_second);
    send(platform::KeyEvent{.key = SDL_SCANCODE_RIGHT, .down = true, .repeat = true});
    CHECK(press(SDL_SCANCODE_ESCAPE) == "Paused");
    press(SDL_SCANCODE_ESCAPE);
    CHECK(frames(ticks_per_second) == "Choose a fitting");
    send(platform::KeyEvent{.key = SDL_SCANCODE_RIGHT, .down = true, .repeat = true});
    press(SDL_SCANCODE_RETURN);
    CHECK(stored_world().fittings == 1U << before.offers[1]);
}

TEST_CASE_METHOD(AtTheChoice, "a Dive that is left at the choice goes on there, with the same offers", "[dive]") {
    const World before = stored_world();
    start();
    start(ToContinue{services().games.games_to_continue().at(0).id});
    CHECK(frames(ticks_per_second) == "Choose a fitting");
    CHECK(press(SDL_SCANCODE_RETURN) == "Play");
    CHECK(stored_world().fittings == 1U << before.offers[1]);
    CHECK(games().size() == 1);
}

TEST_CASE_METHOD(AtTheChoice, "a Dive that is won surfaces, enters the Dive's table and can be watched", "[dive]") {
    frames(ticks_per_second);
    press(SDL_SCANCODE_RETURN);
    REQUIRE(until_scene_changes() == "Surfacing");
    CHECK(press(SDL_SCANCODE_SPACE) == "Surfacing");
    frames(ticks_per_second);
    CHECK(press(SDL_SCANCODE_SPACE) == "Your name");
    CHECK(press(SDL_SCANCODE_RETURN) == "You win!");
    CHECK(services().games.tables().at(0).table.maze == store::dive_key);
    CHECK(choose(1) == "Replay");
    CHECK(until_scene_changes() == "Replay (ended)");
}

TEST_CASE_METHOD(AtTheChoice, "with no flashing, a Dive surfaces in full light from the first frame", "[dive]") {
    services().preferences.change_setting(&store::Settings::no_flashing, true);
    frames(ticks_per_second);
    press(SDL_SCANCODE_RETURN);
    REQUIRE(until_scene_changes() == "Surfacing");
    const auto seabed = [this] { return picture().row(476)[2]; };
    const auto first = seabed();
    frames(4 * ticks_per_second);
    CHECK(seabed() == first);
}

TEST_CASE("a Dive's replay names the fitting that was taken, and hides nothing behind a notice", "[dive]") {
    const auto caption_after_taking = [](platform::Key way) {
        AtTheChoice dive;
        dive.frames(ticks_per_second);
        dive.press(way);
        dive.press(SDL_SCANCODE_RETURN);
        dive.frames(ticks_per_second);
        dive.hold(SDL_SCANCODE_RIGHT);
        dive.frames(4 * ticks_per_second);
        REQUIRE(dive.scene() == "Surfacing");
        dive.start(ToReplay{dive.last_replay()});
        CHECK(dive.stage().toasts.showing().empty());
        dive.press(SDL_SCANCODE_END);
        dive.frames(ticks_per_second / 2);
        return platform::scaled(dive.picture(), {0, 404, 640, 18}, {640, 18});
    };
    CHECK((caption_after_taking(SDL_SCANCODE_LEFT) != caption_after_taking(SDL_SCANCODE_RIGHT)));
}

TEST_CASE("a Dive takes the command line's seed", "[dive]") {
    Visit visit;
    visit.launch.game.seed = 77;
    visit.start(ToDive{});
    visit.hold(SDL_SCANCODE_LEFT);
    visit.frames(5);
    REQUIRE(visit.press(SDL_SCANCODE_ESCAPE) == "Paused");
    CHECK(visit.last_replay().setup.seed == 77);
    CHECK(visit.last_replay().dive.has_value());
}

}  // namespace
}  // namespace pearlwake::scenes
