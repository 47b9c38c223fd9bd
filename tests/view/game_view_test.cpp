#include <fmt/format.h>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/level/generate.hpp"
#include "pearlwake/platform/damage.hpp"
#include "pearlwake/view/heat_map.hpp"
#include "pearlwake/view/play/moves.hpp"
#include "pearlwake/view/reef/rock_shape.hpp"
#include "support/catch.hpp"
#include "view/sample_game.hpp"

using namespace pearlwake;
using namespace pearlwake::view;
using test::SampleGame;

namespace {

// Plays on, repainting only the damage, and returns the share of all pixels that were repainted.
double play_with_partial_redraws(SampleGame& game, int frames, int ticks_a_frame) {
    platform::Frame shown;
    platform::Damage damage;
    Image screen(game.size);
    double repainted = 0;
    for (int frame = 0; frame < frames; ++frame) {
        for (int tick = 0; tick < ticks_a_frame; ++tick) game.tick();
        const platform::Frame& next = game.draw();
        for (const platform::Rect area : damage.between(shown, next)) {
            platform::paint(next, screen.edit(), area);
            repainted += area.area();
        }
        shown = next;
        INFO("tick " << game.world.now);
        REQUIRE((screen == platform::to_image(next)));
    }
    return repainted / frames / screen.bounds().area();
}

}  // namespace

TEST_CASE("redrawing only what changed gives the same pixels as a full redraw") {
    SECTION("in a plain game, where little changes") {
        SampleGame game;
        CHECK(play_with_partial_redraws(game, 400, 3) < 0.3);
        CHECK(game.world.score > 100);
    }
    SECTION("in the dark, with the overlay, between ticks") {
        Rules rules = classic_rules();
        rules.sight = 3;
        SampleGame game(test::sample_maze, rules);
        game.look = {.blend = 0.4, .hunter_marks = true, .practice_overlay = true};
        game.start();
        play_with_partial_redraws(game, 40, 5);
    }
    SECTION("while the view follows the player") {
        SampleGame game(generate_maze(3, {.size = {80, 70}}));
        game.start();
        play_with_partial_redraws(game, 40, 4);
    }
}

TEST_CASE("a pearl that goes where nobody is drawn is still repainted") {
    SampleGame game;
    const platform::Frame shown = game.draw();
    Image screen = platform::to_image(shown);
    game.world.items.remove({3, 1});
    platform::Damage damage;
    for (const platform::Rect area : damage.between(shown, game.draw())) {
        CHECK(area.area() < screen.bounds().area() / 3);
        platform::paint(game.canvas.frame(), screen.edit(), area);
    }
    CHECK((screen == game.picture()));
}

TEST_CASE("after a jump in time the picture is that of a fresh view") {
    SampleGame game;
    game.start();
    const World earlier = game.world;
    for (int tick = 0; tick < 200; ++tick) game.tick();
    const Image later = game.picture();
    game.world = earlier;
    SampleGame fresh;
    fresh.world = earlier;
    CHECK((game.picture() == fresh.picture()));
    CHECK((game.picture() != later));
}

TEST_CASE("between ticks an actor lies between its two places, but never across a jump") {
    const SampleGame game;
    World after = game.world;
    ++after.now;
    const int x = game.world.motion[first_sub].at.x;
    const auto halfway_to = [&](int new_x) {
        Moves moves;
        after.motion[first_sub].at.x = new_x;
        moves.observe(game.world, after, game.arena);
        return moves.place_of(first_sub, after, after.now - 0.5).x;
    };
    CHECK(halfway_to(x + 1) == x + 0.5);
    CHECK(halfway_to(x + 40) == x + 40);
}

TEST_CASE("actors are as large as the walls allow") {
    const auto size_in = [](std::string_view maze) {
        return RockShape(test::reef_theme(), load_level_text(maze).level.tiles).actor_size();
    };
    CHECK(size_in(test::sample_maze) >= 1.4);
    CHECK(size_in("# # # # #\n# P . . #\n# # # # #\n[settings]\nwalls = \"exact\"\nhunters = false\n") < 1.2);
}

TEST_CASE("everyone shows from the first tick, and a caught sub sinks at once") {
    SampleGame game;
    CHECK(shows_sub(game.world));
    CHECK(hunter_look(game.world, game.arena, 0) == HunterLook::normal);

    const Ticks pause = GENERATE(1, 60, 240);
    game.world.phase = Phase::dying;
    game.world.phase_length = pause;
    CHECK(sinking_progress(game.world) == 0);
    game.world.phase_tick = pause - 1;
    CHECK(shows_sub(game.world) == (pause < 240));
    CHECK(hunter_look(game.world, game.arena, 0) == HunterLook::normal);
}

TEST_CASE("the points for a catch outlast a short pause") {
    const auto picture_after_catch = [](int points) {
        SampleGame game;
        game.start();
        Events events;
        events.add({Event::hunter_caught, 0, game.world.motion[0].at, points});
        for (int tick = 0; tick < 30; ++tick) {
            ++game.world.now;
            game.view.observe(game.world, game.arena, std::exchange(events, {}));
        }
        return game.picture();
    };
    CHECK((picture_after_catch(200) != picture_after_catch(400)));
}

TEST_CASE("points that pop up together cover none of each other, even at the maze's top") {
    const Pixel place = centre_of(GENERATE(Cell{2, 1}, Cell{7, 4}));
    const auto ink_of_popups = [&](int count) {
        SampleGame game;
        game.size = {640, 480};
        game.look.scoreboard = false;
        game.draw();
        Events events;
        for (int popup = 0; popup < count; ++popup) events.add({Event::dazzled, 0, place, 888});
        for (int tick = 0; tick < 30; ++tick) {
            ++game.world.now;
            game.view.observe(game.world, game.arena, std::exchange(events, {}));
        }
        const Image picture = game.picture();
        int ink = 0;
        for (const Cell pixel : CellRange{640, 480})
            ink += static_cast<int>(picture.at(pixel.x, pixel.y) == game.canvas.colours().info);
        return ink;
    };
    const int none = ink_of_popups(0);
    const int one = ink_of_popups(1) - none;
    REQUIRE(one > 0);
    CHECK(ink_of_popups(4) - none == 4 * one);
}

TEST_CASE("a boss in the top corridor stays below the scoreboard") {
    const auto scoreboard_with_boss_in = [](std::string_view top, std::string_view bottom) {
        std::string maze = fmt::format("###########\n{}\n", top);
        for (int row = 0; row < 12; ++row) maze += row == 6 ? "#....P....#\n" : "#.#######.#\n";
        SampleGame game(fmt::format("{}{}\n###########\n[settings]\nwalls = \"join\"\n", maze, bottom));
        game.size = {640, 480};
        return platform::scaled(game.picture(), {0, 0, 640, 34}, {640, 34});
    };
    CHECK((scoreboard_with_boss_in("#....Q....#", "#.........#") ==
           scoreboard_with_boss_in("#.........#", "#....Q....#")));
}

TEST_CASE("an event is answered at its own place, and the answer ends") {
    const Event kind = GENERATE(Event::crystal_taken, Event::shot_ended, Event::hunter_gone, Event::pearl_laid,
                                Event::food_taken, Event::teleported);
    const auto picture_after = [kind](Ticks ticks, std::optional<Cell> cell) {
        SampleGame game;
        game.start();
        game.picture();
        Events events;
        if (cell) events.add({kind, first_sub, centre_of(*cell), 100});
        for (int tick = 0; tick < ticks; ++tick) {
            ++game.world.now;
            game.view.observe(game.world, game.arena, std::exchange(events, {}));
        }
        return game.picture();
    };
    CHECK((picture_after(8, Cell{2, 1}) != picture_after(8, Cell{5, 1})));
    CHECK((picture_after(200, Cell{2, 1}) == picture_after(200, {})));
}

TEST_CASE("marks, the hiding countdown, shots and keys each show") {
    SampleGame game;
    game.start();
    const Image plain = game.picture();
    SECTION("marks") {
        game.look.hunter_marks = true;
    }
    SECTION("a shot in flight") {
        game.world.motion[first_shot] = {centre_of({3, 1}), Direction::right};
        game.world.timers[first_shot] = 10;
    }
    SECTION("countdown") {
        game.world.hiding_left = game.world.hiding_length = 200;
    }
    SECTION("shots in hand") {
        game.world.ammo[first_sub] = 3;
    }
    SECTION("keys") {
        game.world.devices.keys = 2;
    }
    CHECK((game.picture() != plain));
}

TEST_CASE("an unranked game leaves the high score standing") {
    SampleGame game;
    game.look.high_score = 100;
    const auto ranking_shows = [&](Score score) {
        game.world.score = score;
        game.look.ranked = true;
        const Image ranked = game.picture();
        game.look.ranked = false;
        return game.picture() != ranked;
    };
    CHECK_FALSE(ranking_shows(50));
    CHECK(ranking_shows(500));
}

TEST_CASE("a high score says that it was set at a lower speed") {
    SampleGame game;
    game.look.high_score = 100;
    const Image at_full_speed = game.picture();
    game.look.high_score_speed = 70;
    CHECK((game.picture() != at_full_speed));
}

TEST_CASE("in the dark, a far hunter shows only its eyes") {
    Rules rules = classic_rules();
    rules.sight = 2;
    SampleGame game(test::sample_maze, rules);
    game.start();
    const auto pixels_of_hunter_at = [&](Pixel place) {
        game.world.motion[0].at = place;
        game.world.minds[0].state = HunterState::gone;
        const Image without = game.picture();
        game.world.minds[0].state = HunterState::outside;
        return test::differing_pixels(without, game.picture());
    };
    const int far = pixels_of_hunter_at(centre_of({13, 3}));
    CHECK(far > 0);
    CHECK(far * 5 < pixels_of_hunter_at(game.world.motion[first_sub].at.moved(Direction::right, 12)));
}

TEST_CASE("the view follows the player only where cells would be too small") {
    SampleGame game(generate_maze(1, {.size = {128, 128}}));
    game.size = {1920, 1080};
    for (const Cell cell : {game.arena.floor().front(), game.arena.floor().back()}) {
        game.world.motion[first_sub].at = centre_of(cell);
        game.draw();
        CHECK(game.layout.cell * game.canvas.pixels_per_unit() >= 14);
        CHECK(game.canvas.bounds().contains(game.layout.box_of(cell).centre()));
    }
    game.size = {3840, 2160};
    game.draw();
    CHECK(game.layout.box.height <= game.canvas.bounds().height);
}

TEST_CASE("a heat map is lighter where more lives were lost") {
    SampleGame game;
    Grid<int> deaths(game.arena.width(), game.arena.height());
    deaths[{2, 1}] = 1;
    deaths[{9, 5}] = 9;
    const Image picture = heat_map_picture(test::reef_theme(), game.arena.level(), deaths);
    const auto green_at = [&](Cell cell) { return picture.at((cell.x * 32) + 16, (cell.y * 32) + 16).green; };
    CHECK(green_at({9, 5}) > green_at({2, 1}) + 100);
    CHECK(picture.height() > game.arena.height() * 32);
}
