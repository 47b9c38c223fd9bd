#include "pearlwake/platform/mixer.hpp"
#include <algorithm>
#include <array>

#include "pearlwake/platform/sound_file.hpp"
#include "support/catch.hpp"
#include "support/tape.hpp"

using namespace pearlwake;
using platform::Lane;
using platform::Mixer;
using platform::Music;

namespace {

// It holds one level throughout, so the tape shows the gain, and any cut is a click.
Path steady_wav(const test::ScratchFolder& folder, std::int16_t level, std::uint32_t samples = 1000) {
    std::string bytes;
    const auto add = [&](std::uint32_t value, int size) {
        for (int byte = 0; byte < size; ++byte) bytes += static_cast<char>(value >> (8 * byte));
    };
    bytes += "RIFF";
    add(36 + (2 * samples), 4);
    bytes += "WAVEfmt ";
    for (const std::uint32_t field : {16, 0x10001, 44100, 88200, 0x100002}) add(field, 4);
    bytes += "data";
    add(2 * samples, 4);
    for (std::uint32_t sample = 0; sample < samples; ++sample) add(level, 2);
    Path file = folder / (std::to_string(level) + ".wav");
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

int steady_level(const test::Tape& tape) {
    const test::Samples samples = tape.listen();
    CHECK(test::largest_jump(samples) == 0);
    return samples.back();
}

// Polls the mixer as the game does, by a clock on which each frame takes a second.
struct Studio {
    explicit Studio(const char* driver = "disk") : tape(driver) {
        tape.each_frame = [this] { mixer.poll(now += std::chrono::seconds(1)); };
    }
    void run_frames(int count) const {
        for (int frame = 0; frame < count; ++frame) tape.each_frame();
    }

    test::ScratchFolder folder;
    test::Tape tape;
    Mixer mixer;
    platform::Clock::time_point now;
};

Music one_mix(const Path& file) {
    return {file, file};
}

constexpr int tone_level = 8192;

}  // namespace

TEST_CASE_METHOD(Studio, "a loop repeats without a gap, and starts, changes and stops without a click", "[mixer]") {
    mixer.play(steady_wav(folder, 16000), Lane::loop);
    CHECK(steady_level(tape) == 16000);
    mixer.set_volumes(100, 50);
    CHECK(steady_level(tape) == 4000);
    mixer.set_volumes(0, 50);
    mixer.play(steady_wav(folder, 8000), Lane::loop);
    CHECK(steady_level(tape) == 2000);
    mixer.stop(Lane::loop);
    CHECK(steady_level(tape) == 0);
    CHECK(test::largest_jump(tape.all()) <= 16000 / 100);
}

TEST_CASE_METHOD(Studio, "a ninth effect takes the place of the oldest", "[mixer]") {
    std::array<Path, 9> files;
    for (int bit = 0; bit < std::ssize(files); ++bit) files[8 - bit] = steady_wav(folder, 1 << bit, 400'000);
    // The first round loads them, which can take so long that one ends.
    for (int round = 0; round < 2; ++round) {
        for (const Path& file : files) mixer.play(file, Lane::effect);
    }
    CHECK(steady_level(tape) == 255);
}

TEST_CASE_METHOD(Studio, "loud sounds together are turned down, not clipped", "[mixer]") {
    mixer.play(test::tone("both-440.ogg"), Lane::loop);
    const Path loud = steady_wav(folder, 32000, 400'000);
    mixer.play(loud, Lane::effect);
    const test::Samples samples = tape.listen();
    CHECK(test::peak(samples) > 30000);
    CHECK(std::ranges::count(samples, test::peak(samples)) < std::ssize(samples) / 10);
}

TEST_CASE_METHOD(Studio, "a sound is played at its pitch and side, whatever its format", "[mixer]") {
    const auto [name, hertz] = GENERATE(
        table<const char*, int>({{"both-440.ogg", 440}, {"48000-600.ogg", 600}, {"800.mp3", 800}, {"1000.wav", 1000}}));
    mixer.play(test::tone(name), Lane::effect, {.semitones = 7, .side = -0.5F});
    CHECK(std::abs(tape.pitch() - (hertz * 1.498)) < 10);
    CHECK(std::abs(test::peak(tape.all(0)) - (2 * test::peak(tape.all(1)))) < 200);
}

TEST_CASE_METHOD(Studio, "music loops, waits and goes on, whatever its format", "[mixer]") {
    const auto [name, hertz] = GENERATE(
        table<const char*, int>({{"both-440.ogg", 440}, {"48000-600.ogg", 600}, {"800.mp3", 800}, {"1000.wav", 1000}}));
    mixer.set_music(one_mix(test::tone(name)));
    CHECK(test::peak(tape.listen(1.6)) > tone_level / 2);
    mixer.set_music(std::nullopt);
    CHECK(test::peak(tape.listen(0.9)) == 0);
    mixer.set_music(one_mix(test::tone(name)));
    CHECK(test::peak(tape.listen(0.6)) > tone_level / 2);
    // Counted over all of it, the pause would lower the pitch.
    const test::Samples all = tape.all();
    const auto loud = std::ranges::find_if(all, [](int sample) { return sample > tone_level / 2; });
    CHECK(std::abs(test::pitch_of({loud, loud + 2000}) - hertz) < 20);
}

TEST_CASE_METHOD(Studio, "another mix fades in, in step, and no turn of the loop clicks", "[mixer]") {
    const Path thin = test::tone("left-440.ogg");
    mixer.set_music(one_mix(thin));
    std::ignore = tape.listen();
    const std::size_t start = tape.all().size();
    mixer.set_music(Music{thin, test::tone("both-440.ogg")});
    std::ignore = tape.listen(2);

    const test::Samples left = tape.all(0);
    const test::Samples right = tape.all(1);
    int right_level = 0;
    for (std::size_t at = start; at + 2000 < left.size(); at += 2000) {
        REQUIRE(std::abs(test::peak(std::span(left).subspan(at, 2000)) - tone_level) < tone_level / 12);
        const int before = std::exchange(right_level, test::peak(std::span(right).subspan(at, 2000)));
        REQUIRE(right_level - before < tone_level / 8);
    }
    CHECK(right_level > tone_level * 0.9);
    CHECK(test::sharpest_bend(left) < 60);
}

TEST_CASE_METHOD(Studio, "the music gives way to a jingle", "[mixer]") {
    mixer.set_music(one_mix(test::tone("both-440.ogg")));
    mixer.play(steady_wav(folder, 0, 1'000'000), Lane::jingle);
    CHECK(test::peak(tape.listen()) < tone_level / 4);
    mixer.stop(Lane::jingle);
    CHECK(test::peak(tape.listen(1.2)) > tone_level * 0.9);
}

TEST_CASE_METHOD(Studio, "missing music plays when it arrives, and afresh when it is saved again", "[mixer]") {
    const Path file = folder / "late.ogg";
    mixer.set_music(one_mix(file));
    mixer.play(folder / "missing.ogg", Lane::effect);
    CHECK(test::peak(tape.listen()) == 0);
    write_atomically(file, read_bytes(test::tone("both-440.ogg"), 1 << 20));
    CHECK(std::abs(test::pitch_of(tape.listen()) - 440) < 10);
    CHECK(mixer.take_faults().empty());

    write_atomically(file, read_bytes(test::tone("48000-600.ogg"), 1 << 20));
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::hours(1));
    mixer.forget_files();
    CHECK(std::abs(test::pitch_of(tape.listen(1.2)) - 600) < 10);
}

TEST_CASE_METHOD(Studio, "the device is left alone until a frame has been shown, and while all is muted", "[mixer]") {
    run_frames(1);
    CHECK_FALSE(tape.is_running());
    mixer.set_volumes(0, 0);
    run_frames(3);
    CHECK_FALSE(tape.is_running());
    mixer.set_volumes(0, 10);
    run_frames(1);
    CHECK(tape.is_running());
}

TEST_CASE_METHOD(Studio, "sound follows a device that comes, goes and comes back", "[mixer]") {
    tape.unplug();
    mixer.set_music(one_mix(test::tone(GENERATE("both-440.ogg", "1000.wav"))));
    for (int visit = 0; visit < 2; ++visit) {
        run_frames(40);
        REQUIRE(mixer.lacks_device());
        tape.plug_in();
        run_frames(40);
        REQUIRE_FALSE(mixer.lacks_device());
        CHECK(test::peak(tape.listen()) > tone_level / 2);

        tape.unplug();
        SDL_Event loss{.adevice = {.type = SDL_AUDIODEVICEREMOVED, .which = 2}};
        SDL_PushEvent(&loss);
    }
}

TEST_CASE("with no sound driver at all, the mixer says so and is silent", "[mixer]") {
    Studio studio("absent");
    studio.mixer.set_music(one_mix(test::tone("both-440.ogg")));
    studio.mixer.play(test::tone("800.mp3"), Lane::loop);
    studio.run_frames(3);
    CHECK(studio.mixer.lacks_device());
    CHECK(studio.mixer.take_faults().empty());
}

TEST_CASE("a file that cannot be played says why", "[mixer]") {
    const test::ScratchFolder folder;
    for (const Path& file : entries_of(test::tone(""))) {
        CHECK_FALSE(platform::sound_fault(file));
        CHECK_FALSE(platform::music_fault(file));
    }
    write_atomically(folder / "cut.ogg", read_bytes(test::tone("both-440.ogg"), 1 << 20).substr(0, 2000));
    for (const Path& file : {Path("assets/tileset.png"), folder / "cut.ogg", folder.path()}) {
        CHECK(platform::sound_fault(file));
        CHECK(platform::music_fault(file));
    }
    CHECK(platform::sound_fault(steady_wav(folder, 2, 0)));
    const Path huge = steady_wav(folder, 3);
    std::filesystem::resize_file(huge, 17 << 20);
    CHECK(test::mentions(platform::sound_fault(huge).value_or(""), "16 MiB"));

    const Path first = test::tone("left-440.ogg");
    CHECK_FALSE(platform::mix_fault(test::tone("both-440.ogg"), first));
    CHECK(test::mentions(platform::mix_fault(test::tone("48000-600.ogg"), first).value_or(""), "44100 Hz"));
    CHECK(test::mentions(platform::mix_fault("assets/music/kelp.ogg", first).value_or(""), "as long as"));
}
