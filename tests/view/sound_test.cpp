#include <set>

#include "pearlwake/bot/bot.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/view/sound_director.hpp"
#include "support/catch.hpp"
#include "support/tape.hpp"

using namespace pearlwake;
using view::Sound;
using view::SoundRole;

namespace {

test::Samples shipped_sound(Sound sound) {
    constexpr std::size_t wav_header_bytes = 44;
    return test::read_samples("assets/sounds/" + std::string(view::sound_info(sound).name) + ".wav", wav_header_bytes);
}

Arena arena_to_hear(const Path& file) {
    const LevelReading reading = load_level(file);
    Rules rules = with_changes(classic_rules(), reading.settings.overrides);
    rules.levels_to_win = 1;
    return {reading.level, rules};
}

// The loops and effects of a few of the novice's games.
std::set<Sound> heard_in(const Path& file) {
    const Arena arena = arena_to_hear(file);
    std::set<Sound> heard;
    for (Seed seed = 0; seed < 6; ++seed) {
        view::SoundCues cues;
        const auto player = bot::make_bot(bot::Skill::novice, arena, seed);
        for (World world = new_game(arena, seed); world.phase != Phase::finished && world.now < 9000;) {
            const Events events = step(world, arena, player->play(world));
            for (const Sound sound : cues.after_step(world, arena, events)) heard.insert(sound);
            if (const auto loop = view::loop_for(world, arena)) heard.insert(*loop);
        }
    }
    return heard;
}

}  // namespace

TEST_CASE("no shipped sound clicks, and together they cannot clip", "[sound]") {
    std::array<int, 3> loudest{};
    for (const view::SoundInfo& row : view::all_sounds) {
        INFO(row.name);
        const test::Samples samples = shipped_sound(row.sound);
        CHECK(test::peak(samples) > 1000);
        loudest[index_of(row.role)] = std::max(loudest[index_of(row.role)], test::peak(samples));
        if (row.role == SoundRole::loop) {
            // The step across the seam is no larger than those around it.
            const int before = std::abs(samples.back() - samples[samples.size() - 2]);
            CHECK(std::abs(samples.front() - samples.back()) < before + 50);
        } else {
            CHECK(std::abs(samples.front()) + std::abs(samples.back()) < 10);
        }
    }
    const auto [tune, loop, effect] = loudest;
    CHECK(tune + loop + (3 * effect) < 32767);
}

TEST_CASE("a run of pearls rises in pitch, and begins afresh after a gap", "[sound]") {
    const Arena arena = arena_to_hear(test::test_maze_file);
    World world = new_game(arena, 0);
    view::SoundCues cues;
    Events pearl;
    pearl.add({.kind = Event::pearl_taken});
    const auto note_after = [&](Ticks gap) {
        world.now += gap;
        return cues.after_step(world, arena, pearl).front();
    };
    double pitch = 0;
    for (int count = 0; count < 8; ++count) {
        const double next = test::pitch_of(shipped_sound(note_after(8)));
        CHECK(next > pitch * 1.05);
        pitch = next;
    }
    CHECK(note_after(8) == Sound::pearl_1);
    CHECK(note_after(8) == Sound::pearl_2);
    CHECK(note_after(ticks_per_second) == Sound::pearl_1);
}

TEST_CASE("the water gives way to hiding hunters, and they to one that drifts home", "[sound]") {
    const Arena arena = arena_to_hear(test::test_maze_file);
    World world = new_game(arena, 0);
    CHECK_FALSE(view::loop_for(world, arena));
    world.phase = Phase::playing;
    CHECK(view::loop_for(world, arena) == Sound::water);
    world.hiding_left = 1;
    CHECK(view::loop_for(world, arena) == Sound::hiding);
    world.minds[2].state = HunterState::drifting;
    CHECK(view::loop_for(world, arena) == Sound::drifting);
}

TEST_CASE("each mechanic is heard when it is played", "[sound]") {
    using enum Sound;
    const auto [file, sounds] = GENERATE(table<std::string, std::vector<Sound>>({
        {test::test_maze_file, {opening, water, pearl_1, pearl_2, crystal, hiding, hunter_caught, drifting, death}},
        {"data/adventure/01-snack-bar.txt", {food, level_clear}},
        {"data/adventure/02-the-keep.txt", {guard}},
        {"data/adventure/03-locksmith.txt", {key}},
        {"data/adventure/04-bull-run.txt", {snort, crash}},
        {"data/adventure/05-archipelago.txt", {portal, giggle}},
        {"data/adventure/06-high-noon.txt", {cannon, shot, impact}},
        {"data/adventure/07-hedge-garden.txt", {gate, sprout}},
        {"data/adventure/08-switchyard.txt", {portal_switch, boing}},
        {"data/adventure/09-lights-out.txt", {night, mist}},
        {"data/adventure/10-turnabout.txt", {nibble, danger}},
        {"data/adventure/11-throne-room.txt", {boss_hit, game_over}},
    }));
    const std::set<Sound> heard = heard_in(file);
    for (const Sound sound : sounds) {
        INFO(file << ": " << view::sound_info(sound).name);
        CHECK(heard.contains(sound));
    }
}

TEST_CASE("muting and hushing silence the game, and following it brings the loop back", "[sound]") {
    const Arena arena = arena_to_hear(test::test_maze_file);
    World world = new_game(arena, 0);
    world.phase = Phase::playing;
    const test::Tape tape;
    view::SoundDirector director("assets/sounds");
    const int audible = test::peak(shipped_sound(Sound::water)) / 20;

    director.follow(world, arena, {});
    CHECK(test::peak(tape.listen()) > audible);
    director.set_volumes(100, 100, true);
    CHECK(test::peak(tape.listen()) == 0);
    director.set_volumes(0, 100, false);
    CHECK(test::peak(tape.listen()) > audible);
    director.hush();
    director.play(Sound::victory);
    CHECK(test::peak(tape.listen()) == 0);
    director.follow(world, arena, {});
    CHECK(test::peak(tape.listen()) > audible);
}

TEST_CASE("a theme's sound replaces the default, unless it cannot be played", "[sound]") {
    const test::ScratchFolder theme;
    std::filesystem::create_directory(theme / "sounds");
    std::filesystem::copy_file("assets/sounds/pearl_8.wav", theme / "sounds/pearl_1.wav");
    std::filesystem::copy_file("assets/tileset.png", theme / "sounds/pearl_2.wav");
    std::filesystem::copy_file("assets/sounds/key.wav", theme / "sounds/cristal.wav");
    const test::Tape tape;
    view::SoundDirector director("assets/sounds");

    const Diagnostics faults = director.use_theme(theme.path());
    REQUIRE(faults.size() == 2);
    CHECK(test::mentions(describe(faults), "did you mean 'crystal.wav'"));
    CHECK(test::mentions(describe(faults), "pearl_2.wav"));
    const auto [sound, hertz] = GENERATE(table<Sound, int>({{Sound::pearl_1, 1480}, {Sound::pearl_2, 659}}));
    director.play(sound);
    CHECK(std::abs(tape.pitch() - hertz) < 40);
}
