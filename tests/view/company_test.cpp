#include "pearlwake/game/company.hpp"

#include "pearlwake/level/generate.hpp"
#include "pearlwake/view/players.hpp"
#include "pearlwake/view/sound_cues.hpp"
#include "support/catch.hpp"
#include "view/sample_game.hpp"

namespace pearlwake::view {
namespace {

test::SampleGame& seated(test::SampleGame& game, Seats seats) {
    game.world = new_game(game.arena, 7, 1, seats);
    game.look.scoreboard = false;
    while (game.world.phase != Phase::playing) step(game.world, game.arena, Input{});
    return game;
}

TEST_CASE("the players' marks differ in shape, and not only in colour", "[together]") {
    Canvas canvas(test::reef_theme());
    const auto shape_of = [&](int player) {
        canvas.begin({640, 480});
        canvas.fill(canvas.bounds(), platform::black);
        draw_player_mark(canvas, {0, 0, 16, 16}, player);
        const Image picture = platform::to_image(canvas.frame());
        Image shape({16, 16});
        for (const Cell pixel : CellRange{16, 16}) {
            if (picture.at(pixel.x, pixel.y).green > 60) shape.edit().row(pixel.y)[pixel.x] = platform::white.packed();
        }
        return shape;
    };
    for (int one = 0; one < max_players; ++one) {
        for (int other = 0; other < one; ++other) CHECK(test::differing_pixels(shape_of(one), shape_of(other)) > 12);
    }
}

TEST_CASE("a bubble shows the time that it has left, and a dazzled rival shows too", "[together]") {
    test::SampleGame game(generate_maze(3), reef_rules());
    Hull& hull = seated(game, {2, Contest::rivals}).world.hulls[first_sub + 1];
    const Image sound = game.picture();
    hull = {HullState::dazzled, 30};
    CHECK((game.picture() != sound));
    hull = {HullState::bubbled, game.arena.rules().rival_wait};
    const Image fresh = game.picture();
    hull.ticks_left /= 2;
    CHECK((game.picture() != fresh));
}

TEST_CASE("a rival's head is painted again when a seek gives it another owner", "[together]") {
    test::SampleGame game(generate_maze(3), reef_rules());
    World& world = seated(game, {2, Contest::rivals}).world;
    const auto give_head_to = [&](int taker) {
        world.bloomed[0] = true;
        for (const Cell cell : game.arena.coral().heads[0].ring) {
            world.items.remove(cell);
            world.takers.note(cell, taker);
        }
        return game.picture();
    };
    const Image first = give_head_to(0);
    const Image second = give_head_to(1);
    CHECK(test::differing_pixels(first, second) > 200);
    game.view = {};
    CHECK((game.picture() == second));
}

TEST_CASE("in a large maze everyone stays in sight, however far apart", "[together]") {
    test::SampleGame game(generate_maze(3, {.size = {80, 70}}), reef_rules());
    const Contest contest = GENERATE(Contest::crew, Contest::hunt);
    World& world = seated(game, {2, contest}).world;
    for (const int apart : {2, 25, 45, 66, 2}) {
        world.motion[actor_of(world, 0)].at = centre_of({1, 1});
        world.motion[actor_of(world, 1)].at = centre_of({1 + apart, 1 + apart});
        game.draw();
        for (const int player : {0, 1}) {
            CHECK(game.canvas.bounds().contains(game.layout.spot_of(world.motion[actor_of(world, player)].at)));
        }
        if (apart == 2) CHECK(game.layout.box.width > game.canvas.bounds().width);
    }
}

TEST_CASE("a bubble, a rescue and the end of a round are heard", "[together]") {
    const test::SampleGame game;
    Events events;
    events.add({GENERATE(Event::sub_bubbled, Event::sub_freed, Event::round_ended), first_sub});
    CHECK(SoundCues().after_step(game.world, game.arena, events).size() >
          SoundCues().after_step(game.world, game.arena, {}).size());
}

}  // namespace
}  // namespace pearlwake::view
