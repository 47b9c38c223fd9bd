#include "music_deck.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace pearlwake::platform::mixing {
namespace {

constexpr float fade_in_seconds = 0.15F;
constexpr float fade_out_seconds = 0.4F;
constexpr float blend_seconds = 1.5F;
constexpr std::chrono::seconds wait_for_missing_file{1};

std::unique_ptr<VorbisFile> open_stream(const Path& file) {
    auto stream = VorbisFile::open(file);
    return stream && stream->rate() == sample_rate ? std::move(stream) : nullptr;
}

std::filesystem::file_time_type time_saved(const Path& file) {
    std::error_code missing;
    return std::filesystem::last_write_time(file, missing);
}

}  // namespace

void MusicDeck::set_gain(float gain) {
    gain_ = gain;
}

void MusicDeck::want(std::optional<Music> music) {
    wanted_ = std::move(music);
    next_try_ = {};
}

void MusicDeck::check_file() {
    if (playing_ && time_saved(playing_->mix) != saved_at_) playing_.reset();
}

void MusicDeck::release_device() {
    if (other_) playing_.reset();
    other_.reset();
    const std::scoped_lock lock(mutex_);
    level_ = {};
}

void MusicDeck::poll(Clock::time_point now, AudioDevice& device, Diagnostics& faults) {
    const bool has_wanted = wanted_ && playing_ && wanted_->first_mix == playing_->first_mix;
    std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock) return;  // the audio thread is decoding, and the next frame will do
    level_.target = has_wanted ? gain_ : 0;
    const bool is_off = level_.is_off();
    const bool can_blend = stream_ && !incoming_;
    lock.unlock();

    if (other_ && std::exchange(other_is_paused_, is_off) != is_off) {
        is_off ? PEARLWAKE_MIX(PauseMusic)() : PEARLWAKE_MIX(ResumeMusic)();
    }
    if (!wanted_ || wanted_ == playing_ || gain_ == 0 || now < next_try_) return;
    if (has_wanted ? !can_blend : !is_off) return;
    has_wanted ? blend_to_wanted_mix() : begin(device, faults);
    if (wanted_ != playing_) next_try_ = now + wait_for_missing_file;
}

void MusicDeck::begin(AudioDevice& device, Diagnostics& faults) {
    playing_.reset();
    other_.reset();
    const Path file = is_there(wanted_->mix) ? wanted_->mix : wanted_->first_mix;
    std::unique_ptr<VorbisFile> stream = open_stream(file);
    if (!stream && is_there(file)) {
        try {
            begin_other(file, device);
        } catch (const InputError& error) {
            faults.push_back({.file = to_text(file), .message = error.diagnostics().front().message});
        }
    }
    if (stream || other_) note_playing(file);
    const std::scoped_lock lock(mutex_);
    stream_ = std::move(stream);
    incoming_.reset();
}

void MusicDeck::begin_other(const Path& file, AudioDevice& device) {
    device.hand_to_sdl_mixer();
    other_.reset(PEARLWAKE_MIX(LoadMUS)(to_text(file).c_str()));
    if (other_ && PEARLWAKE_MIX(PlayMusic)(other_.get(), -1) != 0) other_.reset();
    if (!other_) throw InputError(to_text(file), SDL_GetError());
    PEARLWAKE_MIX(PauseMusic)();
    other_is_paused_ = true;
}

void MusicDeck::blend_to_wanted_mix() {
    std::unique_ptr<VorbisFile> stream = open_stream(wanted_->mix);
    if (!stream) return;
    note_playing(wanted_->mix);
    const std::scoped_lock lock(mutex_);
    incoming_ = std::move(stream);
    incoming_share_ = 0;
}

void MusicDeck::note_playing(const Path& mix) {
    playing_ = {wanted_->first_mix, mix};
    saved_at_ = time_saved(mix);
}

bool MusicDeck::is_silent() {
    const std::scoped_lock lock(mutex_);
    return level_.is_off();
}

void MusicDeck::add_to(std::span<Stereo> out) {
    const std::scoped_lock lock(mutex_);
    if (level_.is_off()) {
        std::ranges::fill(out, Stereo{});
        return;
    }
    if (incoming_) {
        if (incoming_share_ == 0) incoming_->seek(stream_->position());
        // The shares add up to one, so the layers that both mixes hold keep their level.
        const float before = incoming_share_;
        incoming_share_ = std::min(before + (static_cast<float>(out.size()) / (blend_seconds * sample_rate)), 1.0F);
        add_stream(*stream_, out, 1 - before, 1 - incoming_share_);
        add_stream(*incoming_, out, before, incoming_share_);
        if (incoming_share_ == 1) stream_ = std::move(incoming_);
    } else if (stream_) {
        add_stream(*stream_, out, 1, 1);
    }
    const float seconds = level_.target == 0 ? fade_out_seconds : fade_in_seconds;
    for (Stereo& frame : out) {
        const float level = level_.advance(seconds);
        frame = {frame.left * level, frame.right * level};
    }
}

void MusicDeck::add_stream(VorbisFile& stream, std::span<Stereo> out, float first_share, float last_share) {
    const std::size_t channels = stream.channels();
    decoded_.assign(out.size() * channels, 0);
    for (std::size_t done = stream.read(decoded_); done < decoded_.size();) {
        stream.wrap_round();
        const std::size_t more = stream.read(std::span(decoded_).subspan(done));
        if (more == 0) break;
        done += more;
    }
    const float step = (last_share - first_share) / static_cast<float>(out.size());
    for (std::size_t frame = 0; frame < out.size(); ++frame) {
        const float share = first_share + (step * static_cast<float>(frame));
        out[frame].left += share * static_cast<float>(decoded_[frame * channels]);
        out[frame].right += share * static_cast<float>(decoded_[((frame + 1) * channels) - 1]);
    }
}

}  // namespace pearlwake::platform::mixing
