#include "voices.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <utility>

#include "pearlwake/base/geometry.hpp"

namespace pearlwake::platform::mixing {
namespace {

constexpr std::array voices_in_lane{1, 1, 8};
constexpr float attack_seconds = 0.003F;
constexpr float release_seconds = 0.03F;

// A curve through the four samples round the place. A straight line between two would add a faint whistle.
float sample_between(const Clip& clip, bool loops, int channel, std::int64_t frame, float part) {
    const auto at = [&](std::int64_t index) -> float {
        if (index < 0 || index >= clip.frames) {
            // Before a loop's first turn is over, its end has not been decoded.
            if (!loops || std::ssize(clip.samples) < clip.frames * clip.channels) return 0;
            index = (index + clip.frames) % clip.frames;
        }
        return clip.samples[(index * clip.channels) + channel];
    };
    const float from = at(frame);
    const float to = at(frame + 1);
    const float leaving = (to - at(frame - 1)) / 2;
    const float arriving = (at(frame + 2) - from) / 2;
    const float cubic = leaving + arriving - (2 * (to - from));
    return from + (part * (leaving + (part * (to - from - leaving - cubic + (part * cubic)))));
}

}  // namespace

void Voices::Voice::add_to(std::span<Stereo> out) {
    const bool loops = lane == Lane::loop;
    const auto length = static_cast<double>(clip->frames);
    clip->decode_to(static_cast<std::int64_t>(position + (speed * static_cast<double>(out.size()))) + 3);
    for (Stereo& sum : out) {
        if (position >= length) {
            if (!loops) return;
            position = std::fmod(position, length);
        }
        const auto frame = static_cast<std::int64_t>(position);
        const auto part = static_cast<float>(position - static_cast<double>(frame));
        const auto sample = [&](int channel) -> float {
            if (part == 0) return clip->samples[(frame * clip->channels) + channel];
            return sample_between(*clip, loops, channel, frame, part);
        };
        const float left = sample(0);
        const float right = clip->channels == 1 ? left : sample(1);
        const float level = gain.advance(is_stopping ? release_seconds : attack_seconds);
        sum.left += left * level * balance.left;
        sum.right += right * level * balance.right;
        position += speed;
    }
}

bool Voices::Voice::is_over() const {
    return (is_stopping && gain.is_off()) || (lane != Lane::loop && position >= static_cast<double>(clip->frames));
}

void Voices::set_gains(float jingles, float others) {
    const std::scoped_lock lock(mutex_);
    jingle_gain_ = jingles;
    other_gain_ = others;
    for (Voice& voice : voices_) {
        if (!voice.is_stopping) voice.gain.target = gain_of(voice.lane);
    }
}

void Voices::play(std::shared_ptr<Clip> clip, Lane lane, Placing placing) {
    const double speed = std::exp2(placing.semitones / 12.0) * clip->rate / sample_rate;
    const Stereo balance{std::min(1 - placing.side, 1.0F), std::min(1 + placing.side, 1.0F)};
    const std::scoped_lock lock(mutex_);
    thin_out(lane, voices_in_lane[index_of(lane)] - 1);
    voices_.push_back({std::move(clip), lane, speed, balance, {.target = gain_of(lane)}});
}

void Voices::stop(Lane lane) {
    const std::scoped_lock lock(mutex_);
    thin_out(lane, 0);
}

bool Voices::is_silent() {
    const std::scoped_lock lock(mutex_);
    return voices_.empty();
}

bool Voices::add_to(std::span<Stereo> out) {
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) voice.add_to(out);
    std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
    return std::ranges::count(voices_, Lane::jingle, &Voice::lane) > 0;
}

// Fades out all but the newest `keep` sounds of a lane.
void Voices::thin_out(Lane lane, int keep) {
    for (Voice& voice : std::views::reverse(voices_)) {
        if (voice.lane != lane || voice.is_stopping || keep-- > 0) continue;
        voice.is_stopping = true;
        voice.gain.target = 0;
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.is_over(); });
}

}  // namespace pearlwake::platform::mixing
