#include <set>

#include "pearlwake/bot/bot.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/view/intermission.hpp"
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

double mean_pitch(const test::Samples& samples) {
    int rises = 0;
    for (std::size_t at = 1; at < samples.size(); ++at) rises += samples[at - 1] < 0 && samples[at] >= 0 ? 1 : 0;
    return 22050.0 * rises / static_cast<double>(samples.size());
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
            // The wave runs on across the seam at the slope that it had.
            const int expected = (2 * samples.back()) - samples[samples.size() - 2];
            CHECK(std::abs(samples.front() - expected) < 50);
        } else {
            CHECK(std::abs(samples.front()) + std::abs(samples.back()) < 10);
        }
    }
    const auto [tune, loop, effect] = loudest;
    CHECK(tune + loop + (3 * effect) < 32767);
}

TEST_CASE("the siren rises as the pearls run out, and gives way to hiding and to eyes", "[sound]") {
    const Arena arena = arena_to_hear("data/level.txt");
    World world = new_game(arena, 0);
    CHECK_FALSE(view::loop_for(world, arena));

    world.phase = Phase::playing;
    double pitch = 0;
    for (const int pearls_left : {244, 180, 120, 60, 1}) {
        world.pearls_left = pearls_left;
        const double next = mean_pitch(shipped_sound(view::loop_for(world, arena).value()));
        CHECK(next > pitch * 1.1);
        pitch = next;
    }
    world.hiding_left = 1;
    CHECK(view::loop_for(world, arena) == Sound::hiding);
    world.minds[2].state = HunterState::drifting;
    CHECK(view::loop_for(world, arena) == Sound::eyes);
}

TEST_CASE("each mechanic is heard when it is played", "[sound]") {
    using enum Sound;
    const auto [file, sounds] = GENERATE(table<std::string, std::vector<Sound>>({
        {"level.txt", {opening, chomp_1, chomp_2, crystal, hiding, hunter_caught, eyes, death}},
        {"adventure/01-snack-bar.txt", {food, level_clear}},
        {"adventure/02-the-keep.txt", {guard}},
        {"adventure/03-locksmith.txt", {key}},
        {"adventure/04-bull-run.txt", {snort, crash}},
        {"adventure/05-archipelago.txt", {portal, giggle}},
        {"adventure/06-high-noon.txt", {cannon, shot, impact}},
        {"adventure/07-hedge-garden.txt", {gate, sprout}},
        {"adventure/08-switchyard.txt", {portal_switch, boing}},
        {"adventure/09-lights-out.txt", {night, mist}},
        {"adventure/10-turnabout.txt", {nibble, danger}},
        {"adventure/11-throne-room.txt", {boss_hit, game_over}},
    }));
    const std::set<Sound> heard = heard_in("data/" + file);
    for (const Sound sound : sounds) {
        INFO(file << ": " << view::sound_info(sound).name);
        CHECK(heard.contains(sound));
    }
}

TEST_CASE("muting and hushing silence the game, and following it brings the loop back", "[sound]") {
    const Arena arena = arena_to_hear("data/level.txt");
    World world = new_game(arena, 0);
    world.phase = Phase::playing;
    const test::Tape tape;
    view::SoundDirector director("assets/sounds");
    const int siren = test::peak(shipped_sound(Sound::siren_1));

    director.follow(world, arena, {});
    CHECK(test::peak(tape.listen()) > siren / 2);
    director.set_volumes(100, 100, true);
    CHECK(test::peak(tape.listen()) == 0);
    director.set_volumes(0, 100, false);
    CHECK(test::peak(tape.listen()) > siren / 2);
    director.hush();
    director.play(Sound::victory);
    CHECK(test::peak(tape.listen()) == 0);
    director.follow(world, arena, {});
    CHECK(test::peak(tape.listen()) > siren / 2);
}

TEST_CASE("a theme's sound replaces the default, unless it cannot be played", "[sound]") {
    const test::ScratchFolder theme;
    std::filesystem::create_directory(theme / "sounds");
    std::filesystem::copy_file("assets/sounds/eyes.wav", theme / "sounds/siren_1.wav");
    std::filesystem::copy_file("assets/tileset.png", theme / "sounds/siren_2.wav");
    std::filesystem::copy_file("assets/sounds/eyes.wav", theme / "sounds/chomp.wav");
    const test::Tape tape;
    view::SoundDirector director("assets/sounds");

    const Diagnostics faults = director.use_theme(theme.path());
    REQUIRE(faults.size() == 2);
    CHECK(test::mentions(describe(faults), "did you mean 'chomp_1.wav'"));
    CHECK(test::mentions(describe(faults), "siren_2.wav"));
    director.play(Sound::siren_1);
    CHECK(mean_pitch(tape.listen()) > 800);
    director.play(Sound::siren_2);
    CHECK(std::abs(mean_pitch(tape.listen()) - 380) < 100);
}

TEST_CASE("each intermission opens with music of its own that ends with it", "[sound]") {
    std::set<Sound> tunes;
    for (int number = 1; number <= view::intermission_count; ++number) {
        const Sound tune = view::intermission_sound(number, 0).value();
        tunes.insert(tune);
        const auto ticks = std::ssize(shipped_sound(tune)) * ticks_per_second / 22050;
        CHECK(ticks <= view::intermission_length);
        CHECK(ticks > view::intermission_length - ticks_per_second);
    }
    CHECK(tunes.size() == view::intermission_count);
}
