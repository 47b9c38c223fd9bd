#include "pearlwake/platform/mixer.hpp"

#include "support/catch.hpp"
#include "support/tape.hpp"

using namespace pearlwake;
using platform::Lane;
using platform::Mixer;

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
    for (const std::uint32_t field : {16, 0x10001, 22050, 44100, 0x100002}) add(field, 4);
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

}  // namespace

TEST_CASE("a loop repeats without a gap, and starts, changes and stops without a click", "[mixer]") {
    const test::ScratchFolder folder;
    const test::Tape tape;
    Mixer mixer;
    mixer.set_clips({steady_wav(folder, 16000), steady_wav(folder, 8000)});
    CHECK_FALSE(tape.is_running());

    mixer.play(0, Lane::loop);
    CHECK(steady_level(tape) == 16000);
    mixer.set_volume(Lane::loop, 50);
    CHECK(steady_level(tape) == 4000);
    mixer.set_volume(Lane::effect, 0);
    mixer.play(1, Lane::loop);
    CHECK(steady_level(tape) == 2000);
    mixer.stop(Lane::loop);
    CHECK(steady_level(tape) == 0);
    CHECK(test::largest_jump(tape.all()) <= 16000 / 50);
}

TEST_CASE("stopped loops give their voices back", "[mixer]") {
    const test::ScratchFolder folder;
    const test::Tape tape;
    Mixer mixer;
    mixer.set_clips({steady_wav(folder, 100), steady_wav(folder, 200)});
    for (int round = 0; round < 4; ++round) {
        for (int change = 0; change < 4; ++change) mixer.play(round % 2, Lane::loop);
        CHECK(steady_level(tape) == 100 * (1 + (round % 2)));
    }
}

TEST_CASE("a fourth effect takes the place of the oldest", "[mixer]") {
    const test::ScratchFolder folder;
    const test::Tape tape;
    Mixer mixer;
    std::vector<Path> clips;
    for (const std::int16_t level : {1000, 100, 10, 1}) clips.push_back(steady_wav(folder, level, 1'000'000));
    mixer.set_clips(clips);
    for (std::size_t clip = 0; clip < clips.size(); ++clip) mixer.play(clip, Lane::effect);
    CHECK(steady_level(tape) == 111);
}

TEST_CASE("without a device, or a clip's file, the mixer is silent", "[mixer]") {
    const test::ScratchFolder folder;
    const bool has_device = GENERATE(false, true);
    const test::Tape tape(has_device ? "disk" : "absent");
    Mixer mixer;
    mixer.set_clips({has_device ? folder / "missing.wav" : steady_wav(folder, 5000)});
    mixer.play(0, Lane::loop);
    REQUIRE(tape.is_running() == has_device);
    if (has_device) CHECK(steady_level(tape) == 0);
}

TEST_CASE("a file that cannot be played says why", "[mixer]") {
    const test::ScratchFolder folder;
    CHECK_FALSE(platform::wav_fault(steady_wav(folder, 1)));
    CHECK(platform::wav_fault(steady_wav(folder, 2, 0)));
    CHECK(platform::wav_fault("assets/tileset.png"));

    const Path huge = steady_wav(folder, 3);
    std::filesystem::resize_file(huge, 17 << 20);
    CHECK(test::mentions(platform::wav_fault(huge).value_or(""), "16 MiB"));
}
