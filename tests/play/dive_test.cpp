#include "pearlwake/play/dive.hpp"

#include <set>

#include "pearlwake/replay/playback.hpp"
#include "pearlwake/replay/recorder.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/stats/playtest.hpp"
#include "support/catch.hpp"

namespace pearlwake::play {
namespace {

// Clears the reef by hand, and sits out its pause.
void clear_reef(World& world, const Arena& arena) {
    sit_out_pause(world, arena);
    world.phase = Phase::cleared;
    ++world.levels_cleared;
    sit_out_pause(world, arena);
}

}  // namespace

TEST_CASE("a Dive goes down through ten reefs and three zones to the boss") {
    const Game game = dive_game(3);
    World world = first_world(*game.arena, game.setup);
    std::vector<Zone> zones;
    for (int reef = 1; reef <= 10; ++reef) {
        const Arena& arena = game.arena->now(world);
        zones.push_back(arena.rules().zone);
        if (reef <= 4) CHECK(world.hunter_count == reef);
        CHECK(arena.goal().needs_bosses == (reef == 10));
        clear_reef(world, arena);
        CHECK(world.phase == (reef < 10 ? Phase::choosing : Phase::finished));
        step(world, arena, Input{Direction::up});
    }
    CHECK(world.won);
    CHECK(std::ranges::is_sorted(zones));
    CHECK(std::set(zones.begin(), zones.end()).size() == 3);
    CHECK(std::popcount(world.fittings) == 9);
}

TEST_CASE("a fitting waits to be chosen, and changes the rules from then on") {
    const Game game = dive_game(3);
    const Dive& dive = *game.arena->dive();
    REQUIRE(dive.fittings.size() >= 12);
    World offered = first_world(*game.arena, game.setup);
    clear_reef(offered, *game.arena);
    step(offered, *game.arena, Input{});
    REQUIRE(offered.phase == Phase::choosing);
    CHECK(std::set(offered.offers.begin(), offered.offers.end()).size() == 3);

    std::set<std::string> keys;
    for (int fitting = 0; fitting < std::ssize(dive.fittings); ++fitting) {
        World world = offered;
        world.offers[2] = fitting;
        step(world, *game.arena, Input{Direction::right});
        const Rules& rules = game.arena->now(world).rules();
        CHECK(differences(game.arena->rules(), rules).size() == dive.fittings[fitting].changes.size());
        CHECK(world.lives == rules.lives);
        for (const RuleChange& change : dive.fittings[fitting].changes) CHECK(keys.insert(change.key).second);
    }
}

TEST_CASE("a Dive is one replay, in which one can seek, and every run shares one table") {
    const Game game = dive_game(5);
    replay::Recorder recorder(*game.arena, game.setup);
    stats::Tally tally(1, 1);
    stats::play_game(*game.arena, {.levels = 3, .seed = 5}, 0, tally,
                     [&](Inputs inputs, const World& world, const Events&) { recorder.record(inputs, world); });
    const replay::Replay read = replay::read_replay(replay::write_replay(recorder.replay()), "dive");
    CHECK(read == recorder.replay());

    replay::Playback playback(read, "dive");
    REQUIRE(playback.clears().size() == 3);
    playback.seek(playback.length());
    CHECK(playback.arena().level().name == "The Shallows IV");
    playback.seek(0);
    CHECK(playback.arena().level() == game.arena->level());

    CHECK(dive_game(6).arena->level() != game.arena->level());
    CHECK(table_of(dive_game(6)) == table_of(game));
}

}  // namespace pearlwake::play
