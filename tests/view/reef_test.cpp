#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "pearlwake/platform/quick_png.hpp"
#include "pearlwake/view/figures.hpp"
#include "pearlwake/view/water_backdrop.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"
#include "view/sample_game.hpp"

using namespace pearlwake;
using namespace pearlwake::view;
using test::SampleGame;

namespace {

SampleGame reef_game(std::string_view changes = "") {
    return SampleGame(test::sample_maze, test::shipped_rules("reef", changes));
}

Rgba colour_in(SampleGame& game, Cell cell) {
    const Image picture = game.picture();
    const platform::Rect area = game.canvas.to_pixels(game.layout.box_of(cell)).inset(8);
    return platform::scaled(picture, area, {1, 1}).at(0, 0);
}

int brightness(Rgba colour) {
    return ((3 * colour.red) + (6 * colour.green) + colour.blue) / 10;
}

// Time passes for the view alone.
void watch(SampleGame& game, Ticks ticks, Events events = {}) {
    game.draw();
    for (; ticks > 0; --ticks) {
        ++game.world.now;
        game.view.observe(game.world, game.arena, std::exchange(events, {}));
    }
}

Events one_event(Event kind, Pixel place, int value) {
    Events events;
    events.add({kind, first_sub, place, value});
    return events;
}

}  // namespace

TEST_CASE("a reef that is mended cell by cell equals one that is painted whole") {
    const int side = GENERATE(13, 27);
    const Level level = load_level_text(test::sample_maze).level;
    Canvas canvas(test::reef_theme());
    const auto picture_of = [&](ReefPicture& reef) {
        canvas.begin({640, 480});
        reef.draw(canvas, MazeLayout::at(canvas, {90, 90}, side, level.tiles.width(), level.tiles.height()), {});
        return platform::to_image(canvas.frame());
    };
    const auto reef_of = [&](const Grid<Tile>& tiles) {
        ReefPicture reef;
        reef.set_maze(canvas.theme(), tiles);
        return reef;
    };
    ReefPicture kept = reef_of(level.tiles);
    SECTION("as a wave passes") {
        const int head = GENERATE(int{Garden::shore}, 1);
        kept.set_heads(coral_heads(level));
        for (const double radius : {0.0, 0.4, 0.9, 2.0, 2.3, 4.5, 4.8, 9.0, Bloom::whole, 0.0}) {
            const Bloom bloom{radius, {5.5, 3.5}, true};
            ReefPicture fresh = reef_of(level.tiles);
            fresh.set_heads(coral_heads(level));
            for (ReefPicture* reef : {&kept, &fresh}) reef->set_bloom(head, bloom);
            INFO("radius " << radius);
            REQUIRE((picture_of(kept) == picture_of(fresh)));
        }
    }
    SECTION("as it is edited") {
        Grid<Tile> tiles = level.tiles;
        for (const Cell cell : {Cell{5, 2}, Cell{3, 2}, Cell{0, 3}, Cell{1, 1}, Cell{7, 5}, Cell{7, 4}}) {
            picture_of(kept);
            tiles[cell] = is_wall(tiles[cell]) ? Tile::pearl : Tile::wall;
            kept.set_maze(canvas.theme(), tiles);
            ReefPicture fresh = reef_of(tiles);
            REQUIRE((picture_of(kept) == picture_of(fresh)));
        }
    }
}

TEST_CASE("a reef that has scrolled into view equals one that is painted whole") {
    const int side = GENERATE(3, 27);
    const Level level = load_level_text(test::sample_maze).level;
    const auto picture_of = [&](ReefPicture& reef, Canvas& canvas, Spot corner) {
        canvas.begin({640, 480});
        const Canvas::Clip clip(canvas, {0, 0, 200, 160});
        reef.set_maze(canvas.theme(), level.tiles);
        reef.draw(canvas, MazeLayout::at(canvas, corner, side, level.tiles.width(), level.tiles.height()), {});
        return platform::to_image(canvas.frame());
    };
    Canvas canvas(test::reef_theme());
    Canvas other(test::reef_theme());
    ReefPicture kept;
    for (const Spot corner : {Spot{215, 170}, {205, 150}, {170, 140}, {70, 60}, {-20, -31}, {-60, -70}, {-10, 5}}) {
        ReefPicture fresh;
        REQUIRE((picture_of(kept, canvas, corner) == picture_of(fresh, other, corner)));
    }
}

TEST_CASE("a picture that no longer shows gives its memory to a new one, and comes back the same") {
    const Level level = load_level_text(test::sample_maze).level;
    Canvas canvas(test::reef_theme());
    const auto show = [&](std::initializer_list<ReefPicture*> reefs) {
        canvas.begin({640, 480});
        for (ReefPicture* reef : reefs) {
            reef->set_maze(canvas.theme(), level.tiles);
            reef->draw(canvas, MazeLayout::at(canvas, {90, 90}, 20, level.tiles.width(), level.tiles.height()), {});
        }
        return platform::to_image(canvas.frame());
    };
    ReefPicture title;
    ReefPicture beside_it;
    ReefPicture game;
    const Image before = show({&title});
    show({&beside_it, &title});
    CHECK(title.is_painted());
    canvas.change_scene();
    show({&beside_it, &game});
    CHECK(beside_it.is_painted());
    CHECK_FALSE(title.is_painted());
    CHECK((show({&title}) == before));
}

TEST_CASE("a page of mazes is painted a few at a time, until all show") {
    const Level& level = test::test_level();
    Canvas canvas(test::reef_theme());
    std::array<MazeView, 8> views;
    Ration ration;
    std::vector<std::size_t> strokes;
    while (strokes.empty() || (ration.is_waiting() && strokes.size() <= views.size())) {
        canvas.begin({640, 480});
        ration.begin_frame();
        for (MazeView& view : views) view.draw(canvas, {0, 0, 80, 60}, level, Zone::shallows, ration);
        strokes.push_back(canvas.frame().strokes().size());
    }
    CHECK(strokes.size() > 2);
    CHECK(std::ranges::adjacent_find(strokes, std::greater_equal{}) == strokes.end());
    canvas.begin({640, 480});
    for (MazeView& view : views) view.draw(canvas, {0, 0, 80, 60}, level);
    CHECK(canvas.frame().strokes().size() == strokes.back());
}

TEST_CASE("when its effects are over, a game that was watched looks like one that was sought") {
    const std::string_view rules = GENERATE("", "sight = 3\nzone = \"trench\"");
    SampleGame game = reef_game(rules);
    while (game.world.blooms < 2 && game.world.phase != Phase::finished) {
        game.tick();
        game.draw();
    }
    REQUIRE(game.world.blooms >= 2);
    for (Motion& motion : game.world.motion.values) motion.heading = Direction::right;
    game.world.phase = Phase::hunter_caught;  // in play, a sub never stops bubbling
    watch(game, 200);
    SampleGame fresh = reef_game(rules);
    fresh.world = game.world;
    CHECK((game.picture() == fresh.picture()));
}

TEST_CASE("a head turns from grey to colour in a wave from its last pearl") {
    SampleGame game = reef_game();
    game.start();
    const int near_grey = brightness(colour_in(game, {2, 2}));
    const int far_grey = brightness(colour_in(game, {4, 2}));
    game.world.bloomed[0] = true;
    watch(game, 5, one_event(Event::bloomed, centre_of({1, 2}), 0));
    CHECK(brightness(colour_in(game, {2, 2})) > near_grey + 40);
    CHECK(brightness(colour_in(game, {4, 2})) < far_grey + 10);
    watch(game, 60);
    CHECK(brightness(colour_in(game, {4, 2})) > far_grey + 30);
}

TEST_CASE("a block of coral is rounded, whether its walls are thin or full, and a theme's own walls are not") {
    const std::string walls = GENERATE("join", "exact");
    const Level level = load_level_text(
                            "#######\n#P....#\n#.###.#\n#.###.#\n#.###.#\n#.....#\n#######\n"
                            "[settings]\nhunters = false\nwalls = \"" +
                            walls + "\"\n")
                            .level;
    Theme theme = test::reef_theme();
    theme.carve = true;
    theme.has_own_walls = GENERATE(false, true);
    RockShape rock(theme, level.tiles);
    const auto rock_in_corner = [&] {
        int sum = 0;
        for (const Cell sample : CellRange{RockShape::samples / 2, RockShape::samples / 2})
            sum += rock.cover({2, 2})[sample.y][sample.x];
        return sum;
    };
    const int as_moulded = rock_in_corner();
    rock.grow(coral_heads(level));
    CHECK((rock_in_corner() < as_moulded * 3 / 4) != theme.has_own_walls);
    rock.grow({});
    CHECK(rock_in_corner() == as_moulded);
}

TEST_CASE("grey coral is much darker than the upper water") {
    const ReefColours colours(test::reef_theme(), GENERATE(Zone::shallows, Zone::kelp), std::nullopt);
    const std::uint32_t unlit = colours.grey_coral[128];
    CHECK(brightness(Rgba::hex(unlit & 0xFFFFFFU)) * 3 < brightness(colours.water.top) * 2);
}

TEST_CASE("a shake leaves the rock behind the scoreboard") {
    SampleGame game = reef_game();
    game.size = {1280, 480};
    watch(game, 1, one_event(Event::boss_hit, centre_of({7, 4}), 1));
    for (int tick = 0; tick < 12; ++tick) {
        watch(game, 1);
        const Image picture = game.picture();
        REQUIRE(std::ranges::count(picture.row(2), picture.row(2) + 200, picture.row(2)[0]) < 200);
    }
}

TEST_CASE("a bloom lights up the dark") {
    SampleGame game = reef_game("sight = 1");
    game.start();
    const int dark = brightness(colour_in(game, {3, 2}));
    game.world.bloomed[0] = true;
    CHECK(dark > 5);
    CHECK(brightness(colour_in(game, {3, 2})) > dark + 80);
}

TEST_CASE("a wall stops the lamp's beam") {
    SampleGame game = reef_game();
    game.start();
    const auto with_lamp_towards = [&](Direction way, Cell cell) {
        game.world.motion[first_sub] = {centre_of({3, 5}), way};
        return brightness(colour_in(game, cell));
    };
    CHECK(with_lamp_towards(Direction::left, {1, 5}) > with_lamp_towards(Direction::down, {1, 5}) + 10);
    CHECK(with_lamp_towards(Direction::up, {3, 3}) == with_lamp_towards(Direction::down, {3, 3}));
}

TEST_CASE("with flashing off, a flash is faint and a death shakes nothing") {
    const auto change_after = [](Event kind, bool no_flashing) {
        SampleGame game = reef_game();
        SampleGame calm = reef_game();
        for (SampleGame* each : {&game, &calm}) {
            each->look.no_flashing = no_flashing;
            each->start();
        }
        watch(game, 2, one_event(kind, game.world.motion[first_sub].at, static_cast<int>(Direction::left)));
        watch(calm, 2);
        return std::pair{test::largest_difference(game.picture(), calm.picture()),
                         test::differing_pixels(game.picture(), calm.picture())};
    };
    CHECK(change_after(Event::flashed, true).first < change_after(Event::flashed, false).first * 2 / 3);
    CHECK(change_after(Event::sub_caught, true).second < change_after(Event::sub_caught, false).second / 10);
}

TEST_CASE("the wake, a second sub, and each state of a hunter show in the maze") {
    SampleGame game = reef_game();
    game.look.scoreboard = false;
    game.start();
    game.world.trails[first_sub].begin_at(centre_of({3, 7}));
    game.world.motion[first_sub + 1].at = centre_of({3, 1});
    Mind& mind = game.world.minds[0];
    mind.state = HunterState::outside;
    const Image plain = game.picture();
    SECTION("a bead") {
        game.world.wakes[first_sub].beads = 1;
    }
    SECTION("a second sub") {
        game.world.sub_count = 2;
    }
    SECTION("under a crystal") {
        game.world.hiding_left = 100;
    }
    SECTION("stunned") {
        mind.stun = GENERATE(Stun::dazzled, Stun::gulping);
    }
    SECTION("in a mood") {
        mind.mood = GENERATE(Mood::puffed, Mood::jetting, Mood::clinging);
    }
    CHECK((game.picture() != plain));
}

TEST_CASE("each wound of a boss shows") {
    const auto boss = std::ranges::find(all_species, true, &SpeciesInfo::is_boss);
    const auto picture_with = [&](int wounds) {
        Canvas canvas(test::reef_theme());
        draw_boss(canvas, {0, 0, 96, 96}, static_cast<Species>(boss->id), {.wounds = wounds});
        return platform::to_image(canvas.frame());
    };
    CHECK(sheet().large_figure(static_cast<Species>(boss->id)).count == 3);
    for (int wounds = 0; wounds < 5; ++wounds) CHECK((picture_with(wounds) != picture_with(wounds + 1)));
}

TEST_CASE("a still picture of a game has its blooms, whatever the view showed before") {
    SampleGame game = reef_game();
    const auto picture_by = [&](MazeView& view) {
        game.canvas.begin(game.size);
        view.draw(game.canvas, game.canvas.bounds(), game.world, game.arena);
        return platform::to_image(game.canvas.frame());
    };
    MazeView used;
    const Image grey = picture_by(used);
    used.draw(game.canvas, game.canvas.bounds(), game.arena.level());
    game.world.bloomed[2] = true;
    MazeView fresh;
    CHECK((picture_by(used) == picture_by(fresh)));
    CHECK((picture_by(used) != grey));
}

TEST_CASE("water is darker with depth, and darkest in the Trench") {
    Canvas canvas(test::reef_theme());
    WaterBackdrop backdrop;
    const auto brightness_at = [&](Zone zone, int y) {
        canvas.begin({640, 480});
        backdrop.draw(canvas, canvas.bounds(), zone);
        return brightness(platform::scaled(platform::to_image(canvas.frame()), {0, y, 640, 40}, {1, 1}).at(0, 0));
    };
    CHECK(brightness_at(Zone::shallows, 0) > brightness_at(Zone::shallows, 440) + 30);
    CHECK(brightness_at(Zone::kelp, 0) > brightness_at(Zone::trench, 0) + 20);
}

TEST_CASE("the quick PNG writer's picture reads back the same") {
    Image picture = maze_picture(test::reef_theme(), load_level_text(test::sample_maze).level, GENERATE(1, 32));
    platform::fill(picture.edit(), {0, 0, picture.width(), 2}, platform::white);
    CHECK((platform::decode_png(platform::quick_png(picture).value_or(""), "quick") == picture));
    picture.edit().row(3)[3] = 0;
    CHECK_FALSE(platform::quick_png(picture));
}
