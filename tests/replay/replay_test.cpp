#include <utility>

#include "pearlwake/replay/identity.hpp"
#include "pearlwake/replay/playback.hpp"
#include "pearlwake/replay/replay_file.hpp"
#include "pearlwake/replay/verify.hpp"
#include "support/catch.hpp"
#include "support/helpers.hpp"
#include "support/recordings.hpp"

namespace pearlwake::replay {
namespace {

using test::mentions;

std::string with_replaced(std::string text, std::string_view from, std::string_view to) {
    const std::size_t place = text.find(from);
    REQUIRE(place != std::string::npos);
    return text.replace(place, from.size(), to);
}

// Empty if the text is a true replay.
std::string fault_of(const std::string& text) {
    return test::refusal_of([&] { const Playback playback(read_replay(text, "game.json"), "game.json"); });
}

Rules rules_without_death() {
    Rules rules = classic_rules();
    rules.invincible = true;
    return rules;
}

}  // namespace

TEST_CASE("a replay comes back from its file whole") {
    Level level = load_level_text(
                      "############\n#P.{.g.h.H.#\n#.########.#\n#.{..!..T.p#\n############\n"
                      "[settings]\nname = \"Zoë's \\\"迷路\\\"\"\nwall_colour = \"#ff8000\"\n")
                      .level;
    const Arena arena(std::move(level), classic_rules());
    Recorder recorder(arena, {~Seed{0}, 5, "own", "expert", {70, true}, {}, "2027-01-02"});
    World world = new_game(arena, ~Seed{0}, 5);
    Random dice;
    for (int tick = 0; tick < 700; ++tick) {
        const Input input{static_cast<Direction>(dice.below(5)), dice.below(2) == 0, dice.below(50) == 0};
        step(world, arena, input);
        recorder.record(input, world);
    }
    const Replay read = read_replay(write_replay(recorder.replay()), "game.json");
    CHECK(read == recorder.replay());
    const Verdict verdict = verify(read, arena_of(read, "game.json"));
    CHECK(verdict.fault.empty());
    CHECK(verdict.world == world);
}

TEST_CASE("ten minutes of busy play take under 20 KB") {
    const Replay replay = test::record_game(test::test_arena(rules_without_death()), 10 * 60 * ticks_per_second);
    REQUIRE(replay.ticks() == 36'000);
    CHECK(write_replay(replay).size() < 20'000);
}

TEST_CASE("verifying trusts no claim") {
    const Arena arena = test::test_arena();
    Replay replay = test::record_game(arena, max_game_ticks);
    REQUIRE(verify(replay, arena).world.phase == Phase::finished);
    REQUIRE(verify(replay, arena).valid());

    SECTION("other inputs") {
        const Direction first = verify(test::record_game(arena, 245), arena).world.motion[first_sub].heading;
        std::fill(replay.inputs.begin() + 240, replay.inputs.begin() + 300, Input{opposite(first)});
        CHECK(mentions(verify(replay, arena).fault, "at tick 300 (it still did at tick 240)"));
    }
    SECTION("another seed") {
        ++replay.setup.seed;
        CHECK(mentions(verify(replay, arena).fault, "at tick 60;"));
    }
    SECTION("a better score") {
        const Score earned = std::exchange(replay.score, 999'999);
        CHECK(mentions(verify(replay, arena).fault, "claims 999999 points"));
        CHECK(verify(replay, arena).world.score == earned);
    }
    SECTION("play after the end") {
        replay.inputs.resize(replay.inputs.size() + hash_interval);
        CHECK(mentions(verify(replay, arena).fault, "hashes"));
        replay.hashes.push_back(replay.last_hash);
        CHECK(mentions(verify(replay, arena).fault, "the recording goes on"));
    }
    SECTION("another end") {
        ++replay.last_hash;
        CHECK(mentions(verify(replay, arena).fault, "at tick " + std::to_string(replay.ticks())));
    }
    SECTION("other rules than the verifier's") {
        CHECK_FALSE(verify(test::record_game(test::test_arena(rules_without_death()), 9000), arena).valid());
    }
}

TEST_CASE("a faulty replay file is refused with its cause") {
    const Arena arena = test::test_arena();
    const std::string good = write_replay(test::record_game(arena, 600, {.seed = 7, .player = "expert"}));
    REQUIRE(fault_of(good).empty());
    CHECK(fault_of(with_replaced(good, "\"ticks\":", "\r\n\t\"ticks\" : ")).empty());

    const std::vector<std::array<std::string_view, 3>> edits{
        {"\"version\":2", "\"version\":3", "needs a newer release"},
        {"pearlwake-replay", "other", "not a Pearlwake replay"},
        {"\"expert\"", "\"person\"", "its checksum is wrong"},
        {"\"seed\":\"7\"", "\"seed\":7", "\"seed\" must be a string"},
        {"\"seed\":\"7\"", "\"seed\":\"-7\"", "64-bit"},
        {"\"start_level\"", "\"start\"", "\"start_level\" is missing"},
        {"\"ticks\":600", "\"ticks\":601", "stops at tick 600 of 601"},
        {"\"ticks\":600", "\"ticks\":599", "goes on past tick 599"},
        {"\"ticks\":600", "\"ticks\":5184001", "limit of 24 hours"},
        {"\"ticks\":600", "\"ticks\":1e999", "enormous"},
        {"\"inputs\":[\"", "\"inputs\":[\"?", "unknown input after tick 0"},
        {"\"hashes\":\"", "\"hashes\":\"0", "80 hexadecimal digits"},
        {"\"sub_start\":[143", "\"sub_start\":[999", "\"level.sub_start[0]\" must be a whole number from 0 to 287"},
        {"\"sub_start\":[143,132", "\"sub_start\":[27,4", "maze cannot be played"},
        {"\"rows\":[\"", "\"rows\":[\"#", "\"level.rows[1]\" is not as long"},
        {"\"kind\":\"bosun\"", "\"kind\":\"sue\"", "must be one of bosun"},
        {"lives = 3", "lives = 300", "\"rules\" cannot be read"},
        {"lives = 3", "lives = 4", "at tick 60;"}};
    for (const auto& [from, to, cause] : edits) {
        const std::string fault = fault_of(with_replaced(good, from, to));
        INFO(to << ": " << fault);
        CHECK(fault.starts_with("game.json"));
        CHECK(mentions(fault, cause));
    }
    for (std::size_t length = 1; length < good.size() - 1; length += 397) {
        CHECK(mentions(fault_of(good.substr(0, length)), "cut short"));
    }
    CHECK(mentions(fault_of(""), "empty"));
    CHECK(mentions(fault_of("#####"), "byte 1 is not JSON"));
    CHECK(mentions(fault_of(std::string(100'000, '[')), "too deep"));
    CHECK(mentions(fault_of(std::string(max_replay_bytes + 1, ' ')), "16 MiB"));
    CHECK(mentions(test::refusal_of([&] { read_replay(good, "game.json", 599); }), "599 ticks"));
}

TEST_CASE("seeking reaches the World that playing does, and a copy plays on to the same end") {
    const Arena arena = test::test_arena();
    Playback playback(test::record_game(arena, max_game_ticks), "game");
    std::vector<World> worlds{playback.world()};
    while (!playback.at_end()) {
        playback.step();
        worlds.push_back(playback.world());
    }
    REQUIRE(playback.deaths().size() == 3);
    for (const Ticks death : playback.deaths()) CHECK(worlds[death].deaths == worlds[death - 1].deaths + 1);

    for (Ticks tick = playback.length(); tick >= 0; tick -= 37) {
        playback.seek(tick);
        REQUIRE(playback.world() == worlds[tick]);
    }
    for (Ticks tick = 0; tick < playback.length(); ++tick) {
        World copy = worlds[tick];
        step(copy, arena, playback.replay().inputs[tick]);
        if (copy != worlds[tick + 1]) FAIL("a restored copy differs after tick " << tick);
    }
    playback.seek(-5);
    CHECK(playback.tick() == 0);
    playback.seek(max_game_ticks);
    CHECK(playback.world() == worlds.back());
}

TEST_CASE("keyframes stay true when a long game thins them out") {
    const Arena arena = test::test_arena(rules_without_death());
    const Replay replay = test::record_game(arena, 130'000);
    Playback playback(replay, "game");
    verify(replay, arena, [&](const World& world, const Events&) {
        if (world.now % 9973 != 0) return;
        playback.seek(world.now);
        CHECK(playback.world() == world);
    });
}

TEST_CASE("the keys of mazes and rules follow play, not looks") {
    const Level level = test::test_arena().level();
    Level changed = level;
    changed.name = "Renamed";
    changed.wall_colour = Colour{1, 2, 3};
    changed.tiles[{3, 0}] = Tile::wall;
    CHECK(maze_key(changed) == maze_key(level));
    changed.tiles[{4, 1}] = Tile::empty;
    CHECK(maze_key(changed) != maze_key(level));

    Rules rules = classic_rules();
    rules.lives = 99;
    // Players' databases hold these values.
    CHECK(rules_key(classic_rules()) == 0);
    CHECK(rules_key(rules) == -1773537941962911786);
}

}  // namespace pearlwake::replay
