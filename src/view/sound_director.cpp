#include "pearlwake/view/sound_director.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace pearlwake::view {

using platform::Lane;

SoundDirector::SoundDirector(Path assets) : assets_(std::move(assets)) {
    find_files();
    leave_game();
}

Diagnostics SoundDirector::use_theme(const Path& theme_folder) {
    theme_folder_ = theme_folder;
    refused_.clear();
    mixer_.forget_files();
    return find_files();
}

void SoundDirector::set_volumes(int music, int effects, bool muted) {
    mixer_.set_volumes(muted ? 0 : music, muted ? 0 : effects);
}

std::vector<std::string> SoundDirector::poll(platform::Clock::time_point now) {
    mixer_.poll(now);
    std::vector<std::string> notices;
    for (Diagnostic& fault : mixer_.take_faults()) {
        if (std::ranges::count(refused_, fault.file, &Diagnostic::file) > 0) continue;
        notices.push_back(
            fmt::format("{} cannot be played: {}", to_text(to_path(fault.file).filename()), fault.message));
        refused_.push_back(std::move(fault));
        find_files();
    }
    if (mixer_.lacks_device() && !std::exchange(told_of_silence_, true)) {
        notices.emplace_back("No sound device. Sound starts when one is connected.");
    }
    return notices;
}

void SoundDirector::play(Sound sound, float side) {
    constexpr std::array lane_of_role{Lane::jingle, Lane::loop, Lane::effect};
    const SoundFile& source = files_.sounds[index_of(sound)];
    const int semitones = source.follows_key ? files_.tunes[index_of(key_)].semitones : 0;
    mixer_.play(source.file, lane_of_role[index_of(sound_info(sound).role)], {semitones, side});
}

void SoundDirector::sample_music() {
    if (!mix_) play(Sound::level_clear);
}

void SoundDirector::follow(const World& world, const Arena& arena, const Events& events) {
    const auto cues = cues_.after_step(world, arena, events);
    set_mix(Mix{tune_for(arena), cues_.layers()});
    set_loop(loop_for(world, arena));
    for (const Cue& cue : cues) play(cue.sound, cue.side);
}

void SoundDirector::hush() {
    set_loop(std::nullopt);
    set_mix(std::nullopt);
    mixer_.stop(Lane::jingle);
}

void SoundDirector::leave_game() {
    set_loop(std::nullopt);
    set_mix(Mix{Tune::title, 1});
}

Diagnostics SoundDirector::find_files() {
    files_ = find_sound_files(assets_, theme_folder_, refused_);
    set_loop(std::nullopt);
    send_music();
    return std::exchange(files_.faults, {});
}

void SoundDirector::set_loop(std::optional<Sound> loop) {
    if (std::exchange(loop_, loop) == loop) return;
    if (loop) {
        play(*loop);
    } else {
        mixer_.stop(Lane::loop);
    }
}

void SoundDirector::set_mix(std::optional<Mix> mix) {
    if (std::exchange(mix_, mix) == mix) return;
    if (mix) key_ = mix->tune;
    send_music();
}

void SoundDirector::send_music() {
    std::optional<platform::Music> music;
    if (mix_) {
        const std::vector<Path>& mixes = files_.tunes[index_of(mix_->tune)].mixes;
        music = {mixes.front(), mixes[mix_->layers - 1]};
    }
    mixer_.set_music(std::move(music));
}

}  // namespace pearlwake::view
