// Measures the files in assets/sounds and assets/music.
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

#include "pearlwake/platform/sound_file.hpp"
#include "pearlwake/platform/vorbis.hpp"
#include "pearlwake/view/sound_files.hpp"
#include "support/catch.hpp"
#include "support/tape.hpp"

using namespace pearlwake;
using platform::sample_rate;
using platform::VorbisFile;

namespace {

// The left channel.
test::Samples read_frames(VorbisFile& file, std::int64_t frames) {
    test::Samples all(frames * file.channels());
    REQUIRE(file.read(all) == all.size());
    test::Samples left(frames);
    for (std::size_t at = 0; at < left.size(); ++at) left[at] = all[at * file.channels()];
    return left;
}

test::Samples shipped_sound(std::string_view name) {
    const auto file = VorbisFile::open("assets/sounds/" + std::string(name) + ".ogg");
    REQUIRE(file);
    return read_frames(*file, file->frames());
}

// A fifth of a second from every second or so.
std::vector<test::Samples> excerpts_of(const Path& tune) {
    const auto file = VorbisFile::open(tune);
    REQUIRE(file);
    std::vector<test::Samples> excerpts;
    for (std::int64_t start = 0; start + sample_rate < file->frames(); start += 50'000) {
        file->seek(start);
        excerpts.push_back(read_frames(*file, sample_rate / 5));
    }
    return excerpts;
}

double decibels_of(const std::vector<test::Samples>& excerpts) {
    double power = 0;
    for (const test::Samples& samples : excerpts) {
        for (const double sample : samples) power += sample * sample / static_cast<double>(samples.size());
    }
    return 10 * std::log10(power / static_cast<double>(excerpts.size()) / (32768.0 * 32768));
}

// By how many semitones, from -5 to 6, the scale of D major must move to hold the most of their notes.
int key_of(const std::vector<test::Samples>& excerpts) {
    constexpr double low_d = 293.66;
    constexpr int stride = 16;
    std::array<double, 12> strengths{};
    for (int note = 0; note < 24; ++note) {
        const double turn = 2 * std::numbers::pi * low_d * std::exp2(note / 12.0) / sample_rate;
        for (const test::Samples& samples : excerpts) {
            std::complex<double> sum;
            for (int at = 0; at < std::ssize(samples); at += stride)
                sum += std::polar(1.0, turn * at) * (1.0 * samples[at]);
            strengths[note % 12] += std::norm(sum);
        }
    }
    const auto held_by = [&](int shift) {
        double held = 0;
        for (const int step : {0, 2, 4, 5, 7, 9, 11}) held += strengths[(12 + shift + step) % 12];
        return held;
    };
    return std::ranges::max({-5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6}, {}, held_by);
}

}  // namespace

TEST_CASE("no shipped sound begins, ends or loops with a click", "[sound]") {
    for (const view::SoundInfo& row : view::all_sounds) {
        INFO(row.name);
        const test::Samples samples = shipped_sound(row.name);
        CHECK(test::peak(samples) > 1000);
        CHECK(test::peak(samples) < 13000);
        if (row.role == view::SoundRole::loop) {
            const test::Samples seam{samples.end()[-2], samples.back(), samples[0], samples[1]};
            CHECK(test::sharpest_bend(seam) < test::sharpest_bend(samples) + 20);
        } else {
            CHECK(std::abs(samples.back()) < 20);
        }
    }
}

TEST_CASE("the pearls' notes are the pentatonic scale of D, rising", "[sound]") {
    int number = 0;
    for (const int semitones : {0, 2, 4, 7, 9, 12, 14, 16}) {
        const double pitch = test::pitch_of(shipped_sound("pearl_" + std::to_string(++number)));
        CHECK(std::abs((12 * std::log2(pitch / 587.33)) - semitones) < 0.3);
    }
}

TEST_CASE("every mix of every tune is long, in stereo, in its key, as loud as the rest, and seamless", "[sound]") {
    for (const view::TuneFiles& tune : view::find_sound_files("assets", {}).tunes) {
        double thinner = -26;
        for (const Path& mix : tune.mixes) {
            INFO(mix);
            REQUIRE_FALSE(platform::mix_fault(mix, tune.mixes.front()));
            const auto excerpts = excerpts_of(mix);
            const double level = decibels_of(excerpts);
            CHECK(level > std::exchange(thinner, level));
            CHECK(level < -22);
            if (mix == tune.mixes.front()) CHECK(key_of(excerpts) == tune.semitones);

            const auto file = VorbisFile::open(mix);
            CHECK(file->channels() == 2);
            CHECK(file->frames() >= 45 * sample_rate);
            file->seek(file->frames() - 4000);
            test::Samples joined = read_frames(*file, 4000);
            const int usual = test::sharpest_bend(joined);
            file->wrap_round();
            for (const std::int16_t sample : read_frames(*file, 20)) joined.push_back(sample);
            CHECK(test::sharpest_bend(joined) < usual + 10);
        }
    }
}

TEST_CASE("the manual lists every sound and tune that a theme can hold", "[sound]") {
    const std::string manual = read_text("docs/themes.md");
    std::vector<std::string> names;
    names.reserve(view::all_sounds.size());
    for (const view::SoundInfo& row : view::all_sounds) names.emplace_back(row.name);
    for (const view::TuneInfo& tune : view::all_tunes) {
        for (int layers = 1; layers <= tune.layers; ++layers) names.push_back(tune.mix_name(layers));
    }
    std::erase_if(names, [&](const std::string& name) { return test::mentions(manual, "`" + name + "`"); });
    CAPTURE(names);
    CHECK(names.empty());
}
