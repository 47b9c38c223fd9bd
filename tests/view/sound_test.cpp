#include <set>

#include "pearlwake/bot/bot.hpp"
#include "pearlwake/level/read_level.hpp"
#include "pearlwake/view/sound_director.hpp"
#include "support/catch.hpp"
#include "support/tape.hpp"

using namespace pearlwake;
using view::Sound;
using view::Tune;

namespace {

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
            for (const view::Cue& cue : cues.after_step(world, arena, events)) heard.insert(cue.sound);
            if (const auto loop = view::loop_for(world, arena)) heard.insert(*loop);
        }
    }
    return heard;
}

Arena arena_with(const auto& change) {
    Rules rules = classic_rules();
    change(rules);
    return {load_level(test::test_maze_file).level, rules};
}

struct Listener {
    Listener() {
        tape.each_frame = [this] {
            for (std::string& notice : director.poll(now += std::chrono::seconds(1))) notices.push_back(notice);
        };
    }
    void add_to_theme(const Path& source, const Path& name) const {
        std::filesystem::create_directories((theme.path() / name).parent_path());
        std::filesystem::copy_file(source, theme.path() / name);
    }

    test::ScratchFolder theme;
    test::Tape tape;
    view::SoundDirector director{"assets"};
    platform::Clock::time_point now;
    std::vector<std::string> notices;
};

}  // namespace

TEST_CASE("a run of pearls climbs the scale, and begins afresh after a gap", "[sound]") {
    const Arena arena = arena_to_hear(test::test_maze_file);
    World world = new_game(arena, 0);
    view::SoundCues cues;
    Events pearl;
    pearl.add({.kind = Event::pearl_taken});
    const auto note_after = [&](Ticks gap) {
        world.now += gap;
        return cues.after_step(world, arena, pearl).front().sound;
    };
    for (std::size_t count = 0; count < 8; ++count) CHECK(index_of(note_after(8)) == index_of(Sound::pearl_1) + count);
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
        {"data/adventure/04-galley-wreck.txt", {food, guard, level_clear}},
        {"data/adventure/05-smugglers-caves.txt", {key, snort, crash}},
        {"data/adventure/06-the-gyre.txt", {gate, sprout}},
        {"data/adventure/07-blue-holes.txt", {portal, giggle}},
        {"data/adventure/08-broadside-bank.txt", {cannon, shot, impact}},
        {"data/adventure/09-eel-grotto.txt", {portal_switch, boing}},
        {"data/adventure/10-midnight-canyon.txt", {night, mist}},
        {"data/adventure/11-turning-tide.txt", {nibble, danger}},
        {"data/adventure/12-queenies-lair.txt", {boss_hit, game_over}},
    }));
    const std::set<Sound> heard = heard_in(file);
    for (const Sound sound : sounds) {
        INFO(file << ": " << view::sound_info(sound).name);
        CHECK(heard.contains(sound));
    }
}

TEST_CASE("the wake's events have their sounds, on the side where they happen", "[sound]") {
    const auto [event, chain, sound] = GENERATE(table<Event, int, Sound>({
        {Event::bead_added, 0, Sound::bead},
        {Event::snapped, 0, Sound::snap},
        {Event::dazzled, 0, Sound::dazzle},
        {Event::flashed, 0, Sound::flash},
        {Event::fitted, 0, Sound::fitting},
        {Event::bloomed, 1, Sound::bloom_1},
        {Event::bloomed, 3, Sound::bloom_3},
        {Event::bloomed, 9, Sound::bloom_5},
    }));
    const Arena arena = arena_to_hear(test::test_maze_file);
    World world = new_game(arena, 0);
    world.bloom_chain = chain;
    Events events;
    events.add({.kind = event, .place = {0, 0}});
    view::SoundCues cues;
    const auto heard = cues.after_step(world, arena, events);
    REQUIRE(heard.size() == 1);
    CHECK(heard[0].sound == sound);
    CHECK(heard[0].side < 0);
}

TEST_CASE("each zone has its tune, and the boss has its own", "[sound]") {
    CHECK(view::tune_for(arena_with([](Rules& rules) { rules.zone = Zone::shallows; })) == Tune::shallows);
    CHECK(view::tune_for(arena_with([](Rules& rules) { rules.zone = Zone::kelp; })) == Tune::kelp);
    CHECK(view::tune_for(arena_with([](Rules& rules) { rules.zone = Zone::trench; })) == Tune::trench);
    CHECK(view::tune_for(arena_to_hear("data/adventure/12-queenies-lair.txt")) == Tune::boss);
}

TEST_CASE("layers come at once as the wake grows, and linger a moment when it snaps", "[sound]") {
    const Arena arena = arena_with([](Rules& rules) { rules.most_beads = 7; });
    World world = new_game(arena, 0);
    world.phase = Phase::playing;
    view::SoundCues cues;
    const auto layers_after = [&](int beads, Ticks ticks) {
        world.wakes[first_sub].beads = beads;
        for (Ticks tick = 0; tick < ticks; ++tick) cues.after_step(world, arena, {});
        return cues.layers();
    };
    CHECK(layers_after(2, 1) == 1);
    CHECK(layers_after(3, 1) == 2);
    CHECK(layers_after(6, 1) == 3);
    CHECK(layers_after(0, ticks_per_second / 2) == 3);
    CHECK(layers_after(0, ticks_per_second) == 1);
}

TEST_CASE("under rules with no wake, layers come as the pearls go", "[sound]") {
    const Arena arena = arena_to_hear(test::test_maze_file);
    World world = new_game(arena, 0);
    view::SoundCues cues;
    cues.after_step(world, arena, {});
    CHECK(cues.layers() == 1);
    world.pearls_taken = world.pearls_left;
    cues.after_step(world, arena, {});
    CHECK(cues.layers() == 2);
}

TEST_CASE_METHOD(Listener, "the title's tune gives way to the game's, which a pause holds", "[sound]") {
    add_to_theme(test::tone("1000.wav"), "music/title.wav");
    add_to_theme(test::tone("both-440.ogg"), "music/shallows.ogg");
    REQUIRE(director.use_theme(theme.path()).empty());
    const Arena arena = arena_to_hear(test::test_maze_file);
    const World world = new_game(arena, 0);
    const auto is_heard = [&](int hertz) { return std::abs(test::pitch_of(tape.listen(1.1)) - hertz) < 20; };

    CHECK(is_heard(1000));
    director.follow(world, arena, {});
    CHECK(is_heard(440));
    director.hush();
    CHECK(test::peak(tape.listen(0.9)) == 0);
    director.follow(world, arena, {});
    CHECK(is_heard(440));
    director.leave_game();
    CHECK(is_heard(1000));
    director.set_volumes(100, 100, true);
    director.play(Sound::death);
    CHECK(test::peak(tape.listen(0.9)) == 0);
    CHECK(notices.empty());
}

TEST_CASE_METHOD(Listener, "the game's sounds move to the tune's key, and a theme's stay as they are", "[sound]") {
    add_to_theme(test::tone("800.mp3"), "sounds/pearl_2.mp3");
    REQUIRE(director.use_theme(theme.path()).empty());
    director.set_volumes(0, 100, false);
    const Arena arena = arena_with([](Rules& rules) { rules.zone = Zone::trench; });
    director.follow(new_game(arena, 0), arena, {});
    const auto [sound, hertz] = GENERATE(table<Sound, int>({{Sound::pearl_1, 466}, {Sound::pearl_2, 800}}));
    director.play(sound);
    CHECK(std::abs(tape.pitch() - hertz) < 10);
}

TEST_CASE_METHOD(Listener, "a theme's file that is not used is named, and the default stays", "[sound]") {
    const auto [source, name, reason] = GENERATE(table<Path, Path, std::string>({
        {"assets/tileset.png", "sounds/pearl_2.wav", "not an Ogg Vorbis, MP3 or WAV"},
        {"assets/tileset.png", "music/title.ogg", "not an Ogg Vorbis, MP3 or WAV"},
        {test::tone("1000.wav"), "sounds/cristal.wav", "did you mean 'crystal.wav'"},
        {test::tone("800.mp3"), "music/shalows.mp3", "did you mean 'shallows.mp3'"},
        {test::tone("both-440.ogg"), "music/kelp_2.ogg", "needs kelp.ogg"},
    }));
    add_to_theme(source, name);
    const view::SoundFiles files = view::find_sound_files("assets", theme.path());
    REQUIRE(files.faults.size() == 1);
    CHECK(to_path(files.faults[0].file) == theme.path() / name);
    CHECK(test::mentions(files.faults[0].message, reason));
    for (const auto& sound : files.sounds) CHECK(sound.file.parent_path() == "assets/sounds");
    for (const auto& tune : files.tunes) CHECK(tune.mixes.back().parent_path() == "assets/music");
}

TEST_CASE_METHOD(Listener, "a theme's tune is never blended with the game's", "[sound]") {
    add_to_theme(test::tone("left-440.ogg"), "music/kelp.ogg");
    add_to_theme(test::tone("both-440.ogg"), "music/kelp_3.ogg");
    const Path thin = theme / "music/kelp.ogg";
    const view::TuneFiles kelp = view::find_sound_files("assets", theme.path()).tunes[index_of(Tune::kelp)];
    CHECK(kelp.mixes == std::vector<Path>{thin, thin, theme / "music/kelp_3.ogg"});
    CHECK(kelp.semitones == 0);
}

TEST_CASE_METHOD(Listener, "a tune that only looks playable is named once, and the default plays", "[sound]") {
    std::filesystem::create_directory(theme / "music");
    write_atomically(theme / "music/title.wav", "RIFF....WAVE and no more");
    REQUIRE(director.use_theme(theme.path()).empty());
    CHECK(test::peak(tape.listen(0.8)) > 500);
    REQUIRE(notices.size() == 1);
    CHECK(test::mentions(notices[0], "title.wav cannot be played"));
}

TEST_CASE_METHOD(Listener, "the player is told once that there is no sound device", "[sound]") {
    tape.unplug();
    for (int frame = 0; frame < 100; ++frame) tape.each_frame();
    REQUIRE(notices.size() == 1);
    CHECK(test::mentions(notices[0], "No sound device"));
}
