// The shipped Adventure, played.
#include <set>

#include "pearlwake/level/read_level.hpp"
#include "pearlwake/play/game_options.hpp"
#include "pearlwake/play/session.hpp"
#include "pearlwake/replay/identity.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/replay/verify.hpp"
#include "pearlwake/stats/playtest.hpp"
#include "pearlwake/store/pack.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"

using namespace pearlwake;

namespace {

// Counted from 1, as the player does.
store::Chapter adventure_chapter(int number) {
    return store::load_pack("data/adventure").levels.at(number - 1);
}

play::Game adventure_game(int number, bool practice = false) {
    return play::prepare_game({.maze_file = to_text(adventure_chapter(number).file), .seed = 1, .practice = practice},
                              {"data", "assets", {}});
}

replay::Replay winning_replay(int number) {
    return replay::load_replay("tests/samples/adventure" /
                               adventure_chapter(number).file.filename().replace_extension(".json"));
}

// With each of `glyphs` in the grid replaced.
LevelReading redrawn(int number, std::string_view glyphs, char replacement) {
    std::string text = read_text(adventure_chapter(number).file);
    const auto grid = text.begin() + static_cast<std::ptrdiff_t>(text.find("\n#"));
    const auto settings = text.begin() + static_cast<std::ptrdiff_t>(text.find("[settings]"));
    std::replace_if(grid, settings, [&](char glyph) { return glyphs.find(glyph) != glyphs.npos; }, replacement);
    return read_level_text(text, "redrawn");
}

stats::Tally novice_games(const Arena& arena, int games) {
    return stats::run_playtest(arena, {.games = games, .seed = 1}).tally;
}

// Steers one way until Pip is in that cell or is caught.
void swim(World& world, const Arena& arena, Direction way, Cell to, bool fire = false) {
    const Ticks deadline = world.now + (10 * ticks_per_second);
    while (world.cell(first_sub) != to && world.deaths == 0 && world.now < deadline)
        step(world, arena, Input{way, fire});
}

}  // namespace

TEST_CASE("each level is clean, and has a name and a colour of its own", "[adventure]") {
    std::set<std::string> names;
    std::set<int> colours;
    for (const store::Pack pack = store::load_pack("data/adventure"); const store::Chapter& chapter : pack.levels) {
        const LevelReading reading = read_level(chapter.file);
        CHECK(describe(reading.diagnostics()).empty());
        const Colour colour = reading.level.wall_colour.value();
        names.insert(reading.level.name);
        colours.insert((colour.red << 16) + (colour.green << 8) + colour.blue);
    }
    CHECK(names.size() == 12);
    CHECK(colours.size() == 12);
}

TEST_CASE("each level is wide, has coral heads that can be circled, and lies no higher than the last", "[adventure]") {
    std::vector<Zone> zones;
    for (int number = 1; number <= 12; ++number) {
        INFO("level " << number);
        const auto arena = adventure_game(number).arena;
        CHECK(2 * arena->width() > 3 * arena->height());
        CHECK(arena->coral().heads.size() >= 8);
        for (const CoralHead& head : arena->coral().heads) {
            CHECK(head.ring.size() >= 12);
            CHECK(head.ring.size() <= 26);
        }
        zones.push_back(arena->rules().zone);
    }
    CHECK(std::ranges::is_sorted(zones));
    CHECK(std::set(zones.begin(), zones.end()).size() == 3);
}

TEST_CASE("the first three levels open with their lesson", "[adventure]") {
    using enum Direction;
    SECTION("the inlet threads a wake") {
        const auto arena = adventure_game(1).arena;
        World world = new_game(*arena, 1);
        const std::vector<std::pair<Direction, Cell>> inlet{{left, {28, 7}},  {up, {28, 3}},    {left, {24, 3}},
                                                            {down, {24, 12}}, {left, {20, 12}}, {up, {20, 7}}};
        for (const auto& [way, bend] : inlet) swim(world, *arena, way, bend);
        CHECK(world.wakes[first_sub].beads == 5);
    }
    SECTION("straight ahead, one head blooms and the next is a trap for Nettle") {
        const auto arena = adventure_game(2).arena;
        World world = new_game(*arena, 1);
        swim(world, *arena, left, {7, 3});
        CHECK(world.blooms == 2);
        CHECK(world.dazzles == 1);
    }
    SECTION("only a flash gets Pip past Bosun") {
        const bool flashes = GENERATE(true, false);
        const auto arena = adventure_game(3).arena;
        World world = new_game(*arena, 1);
        swim(world, *arena, left, {18, 3});
        swim(world, *arena, left, {11, 3}, flashes);
        CHECK(world.deaths == (flashes ? 0 : 1));
    }
}

TEST_CASE("the expert's stored game wins each level as it is shipped, with every star", "[adventure]") {
    const int number = GENERATE(range(1, 13));
    INFO("level " << number);
    const replay::Replay replay = winning_replay(number);
    const play::Game game = adventure_game(number);
    CHECK(replay.setup.player == "expert");
    CHECK(replay::maze_key(replay.level) == replay::maze_key(game.arena->level()));
    const replay::Verdict verdict = replay::verify(replay, *game.arena);
    CHECK(verdict.fault.empty());
    CHECK(verdict.world.won);
    CHECK(store::stars_earned(adventure_chapter(number), verdict.world).all());
}

TEST_CASE("each level's picture shows what is new, and Pip lives through it", "[adventure]") {
    using enum Event;
    const auto [number, shown] = GENERATE(table<int, Event>({{1, snapped},
                                                             {2, bloomed},
                                                             {2, dazzled},
                                                             {3, flashed},
                                                             {3, dazzled},
                                                             {4, food_taken},
                                                             {4, lunged},
                                                             {5, key_taken},
                                                             {5, crashed},
                                                             {6, gate_passed},
                                                             {6, pearl_laid},
                                                             {7, teleported},
                                                             {8, hunter_shot},
                                                             {9, switch_thrown},
                                                             {10, pearl_taken},
                                                             {11, hunter_caught},
                                                             {12, boss_hit}}));
    INFO("level " << number);
    const store::Chapter chapter = adventure_chapter(number);
    const Arena arena = store::picture_arena(chapter, *adventure_game(number).arena);
    World world = new_game(arena, 0);
    Events events;
    for (const Input input : chapter.script) events.add(step(world, arena, input));
    CHECK(events.has(shown));
    CHECK(world.phase == Phase::playing);
    CHECK(world.deaths == 0);
}

TEST_CASE("rewinding takes back every mechanic", "[adventure]") {
    const int number = GENERATE(range(1, 13));
    INFO("level " << number);
    const replay::Replay replay = winning_replay(number);
    play::Game game = adventure_game(number, true);
    game.setup.seed = replay.setup.seed;
    play::Session session(game, nullptr);
    constexpr Ticks stretch = 500;
    while (session.world().now + (2 * stretch) < replay.ticks()) {
        const World before = session.world();
        const auto play_on = [&] {
            while (session.world().now < before.now + stretch) session.step(replay.inputs[session.world().now]);
            return session.world();
        };
        const World after = play_on();
        REQUIRE(session.rewind(stretch));
        REQUIRE(session.world() == before);
        REQUIRE(play_on() == after);
    }
}

TEST_CASE("without its keys, portals or switch, a level cannot be won", "[adventure]") {
    const auto [number, glyphs] =
        GENERATE(table<int, std::string>({{5, "h"}, {5, "j"}, {5, "k"}, {7, "{}~"}, {9, "!"}, {12, "h"}}));
    INFO("level " << number << " without " << glyphs);
    const LevelReading reading = redrawn(number, glyphs, '0');
    CHECK_FALSE(reading.playable());
    CHECK(test::mentions(describe(reading.diagnostics()), "reach"));
}

TEST_CASE("each other mechanic changes how the novice fares", "[adventure]") {
    int games = 40;
    const auto as_shipped = [&](int number) { return novice_games(*adventure_game(number).arena, games); };
    const auto with_floor_for = [&](int number, std::string_view glyphs) {
        return novice_games({redrawn(number, glyphs, '0').level, adventure_game(number).arena->rules()}, games);
    };
    const auto with_rule = [&]<class Value>(int number, Value Rules::* rule, const Value& value) {
        const play::Game game = adventure_game(number);
        Rules rules = game.arena->rules();
        rules.*rule = value;
        return novice_games({game.arena->level(), rules}, games);
    };
    const auto kills = [](const stats::Tally& tally, Species kind) { return tally.kills[index_of(kind)]; };

    SECTION("food brings points") {
        const Numbers worthless{0, 0, 0, 0, 0};
        CHECK(as_shipped(4).mean_score() > with_rule(4, &Rules::food_points, worthless).mean_score() + 7500);
    }
    SECTION("Warden costs lives") {
        CHECK(as_shipped(4).deaths > with_floor_for(4, "W").deaths);
    }
    SECTION("Toro is deadlier for his charge") {
        const stats::Tally lame = with_rule(5, &Rules::charge_speed, 40);
        CHECK(kills(as_shipped(5), test::species("toro")) > kills(lame, test::species("toro")));
    }
    SECTION("gates and currents change the way, and Sprout's pearls make it longer") {
        const auto ticks = as_shipped(6).ticks;
        CHECK(ticks != with_floor_for(6, "ULDR").ticks);
        CHECK(ticks != with_floor_for(6, "AcVe").ticks);
        CHECK(ticks > with_rule(6, &Rules::sown_pearls, 0).ticks);
    }
    SECTION("the cannon wins games") {
        games = 200;
        CHECK(as_shipped(8).wins > with_floor_for(8, "g").wins);
    }
    SECTION("darkness and Misty each cost games") {
        games = 200;
        const auto wins = as_shipped(10).wins;
        CHECK(wins < with_rule(10, &Rules::sight, 0).wins);
        CHECK(wins < with_floor_for(10, "M").wins);
    }
    SECTION("with the roles swapped, the crystals help the hunters") {
        CHECK(as_shipped(11).wins < with_floor_for(11, "p").wins);
    }
    SECTION("blooms help against Queenie, and with neither them nor the cannon she cannot be beaten") {
        games = 100;
        CHECK(as_shipped(12).wins > with_rule(12, &Rules::dazzle_wounds, false).wins);
        Rules rules = adventure_game(12).arena->rules();
        rules.dazzle_wounds = false;
        CHECK(novice_games({redrawn(12, "g", '0').level, rules}, 40).wins == 0);
    }
}

TEST_CASE("the novice finds the first level gentle, each third harder, and none hopeless", "[adventure]") {
    std::array<double, 3> thirds{};
    for (int number = 1; number <= 12; ++number) {
        INFO("level " << number);
        const double rate = novice_games(*adventure_game(number).arena, 60).clear_rate();
        CHECK(rate > (number == 1 ? 0.95 : 0.05));
        thirds[(number - 1) / 4] += rate / 4;
    }
    CHECK(thirds[0] > thirds[1] + 0.1);
    CHECK(thirds[1] > thirds[2] + 0.1);
}

TEST_CASE("the manual's examples are clean and can be won, and show every mechanic", "[adventure]") {
    const std::string manual = read_text("docs/adventure.md");
    constexpr std::string_view fence = "```maze\n";
    std::set<TileKind> kinds;
    std::set<int> goals;
    for (std::size_t at = manual.find(fence); at != std::string::npos; at = manual.find(fence, at)) {
        at += fence.size();
        const std::string text = manual.substr(at, manual.find("```", at) - at);
        INFO(text);
        const LevelReading reading = read_level_text(text, "example");
        INFO(describe(reading.diagnostics()));
        REQUIRE(reading.faults.empty());
        const Arena arena(reading.level, with_changes(reef_rules(), reading.settings.overrides));
        CHECK(novice_games(arena, 20).wins > 0);
        for (const Tile tile : reading.level.tiles.values()) kinds.insert(kind_of(tile));
        goals.insert(arena.goal().id);
    }
    for (const TileInfo& row : all_tiles) {
        if (row.kind >= TileKind::food) CHECK(kinds.contains(row.kind));
    }
    CHECK(goals.size() == 3);
}

TEST_CASE("rule sets lend darkness, role swap and the boss to any maze", "[adventure]") {
    const auto under = [](const std::string& rules) {
        return play::prepare_game({.maze_file = "data/adventure/04-galley-wreck.txt", .rules = rules},
                                  {"data", "assets", {}})
            .arena;
    };
    CHECK(under("dark")->rules().sight > 0);
    CHECK(under("swap")->goal().hunters_are_prey);
    CHECK(info(under("boss")->rules().goal).needs_bosses);
    CHECK(under("boss")->goal().needs_pearls);  // this maze has no Queenie
}
