#include "pearlwake/view/sound_director.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pearlwake/base/text.hpp"

namespace pearlwake::view {
namespace {

using platform::Lane;

struct SoundCue {
    Event event;
    Sound sound;
};

// Should more than three effects begin on one tick, the later rows are heard.
constexpr auto sound_cues = std::to_array<SoundCue>({
    {Event::pearl_laid, Sound::sprout},
    {Event::gate_passed, Sound::gate},
    {Event::toro_crashed, Sound::crash},
    {Event::toro_wound_up, Sound::snort},
    {Event::warden_lunged, Sound::guard},
    {Event::teleported, Sound::portal},
    {Event::escaped, Sound::portal},
    {Event::switch_thrown, Sound::portal_switch},
    {Event::shot_fired, Sound::shot},
    {Event::hunter_shot, Sound::impact},
    {Event::boss_hit, Sound::boss_hit},
    {Event::cannon_taken, Sound::cannon},
    {Event::key_taken, Sound::key},
    {Event::food_taken, Sound::food},
    {Event::treasure_taken, Sound::treasure},
    {Event::crystal_taken, Sound::crystal},
    {Event::hunters_turned_dangerous, Sound::danger},
    {Event::hunter_caught, Sound::hunter_caught},
    {Event::extra_life, Sound::extra_life},
    {Event::dying_began, Sound::death},
    {Event::level_cleared, Sound::level_clear},
    {Event::game_over, Sound::game_over},
});

constexpr std::array sirens{Sound::siren_1, Sound::siren_2, Sound::siren_3, Sound::siren_4, Sound::siren_5};
constexpr std::array lane_of_role{Lane::tune, Lane::loop, Lane::effect};

// The sound of a hunter whose trick raises no event: Misty in a wall, Ziggy or Yarrow closing in.
std::optional<Sound> call_of(const World& world, const Arena& arena, ActorId hunter, int earshot) {
    const Mind& mind = world.minds[hunter];
    if (mind.state != HunterState::outside || mind.hiding) return std::nullopt;
    if (squared_distance(world.cell(hunter), world.cell(sub_id)) > earshot * earshot) return std::nullopt;
    if (mind.kind == HunterKind::misty && is_wall(arena.place(world.cell(hunter)).tile)) return Sound::mist;
    if (mind.kind == HunterKind::ziggy) return Sound::giggle;
    if (mind.kind == HunterKind::yarrow) return Sound::boing;
    return std::nullopt;
}

Sound siren_for(const World& world, const Arena& arena) {
    int done = arena.pearl_count() - world.pearls_left;
    int all = arena.pearl_count();
    if (arena.goal() == Goal::boss) {
        done = std::ranges::max(world.hunters(), {}, &Mind::wounds).wounds;
        all = arena.rules().boss_hits;
    }
    constexpr int stages = sirens.size();
    return sirens[std::clamp(done * stages / std::max(all, 1), 0, stages - 1)];
}

Diagnostics misnamed_sounds(const Path& folder) {
    std::vector<std::string_view> names(all_sounds.size());
    std::ranges::transform(all_sounds, names.begin(), &SoundInfo::name);
    Diagnostics faults;
    for (const Path& file : entries_of(folder)) {
        const std::string stem = to_text(file.stem());
        if (file.extension() != ".wav" || std::ranges::count(names, stem) > 0) continue;
        faults.push_back({.severity = Severity::warning,
                          .file = to_text(file),
                          .message = fmt::format("the game has no sound of this name; did you mean '{}.wav'?",
                                                 nearest_name(stem, names))});
    }
    return faults;
}

}  // namespace

std::optional<Sound> loop_for(const World& world, const Arena& arena) {
    if (world.phase != Phase::playing) return std::nullopt;
    const auto going_home = [](const Mind& mind) {
        return mind.state == HunterState::drifting || mind.state == HunterState::entering;
    };
    if (std::ranges::any_of(world.hunters(), going_home)) return Sound::eyes;
    if (world.hiding_left > 0) return arena.goal() == Goal::hunters ? sirens.back() : Sound::hiding;
    return arena.rules().sight > 0 ? Sound::night : siren_for(world, arena);
}

std::span<const Sound> SoundCues::after_step(const World& world, const Arena& arena, Events events) {
    sounds_.clear();
    if (events.has(Event::ready) && world.ticks_played == 0) sounds_.push_back(Sound::opening);
    if (events.has(Event::pearl_taken)) sounds_.push_back(world.pearls_left % 2 == 0 ? Sound::chomp_1 : Sound::chomp_2);
    // Several hunters eat at once, and every bite would be a rattle.
    if (events.has(Event::hunter_took_pearl) && world.pearls_left % 4 == 0) sounds_.push_back(Sound::nibble);
    add_hunter_calls(world, arena);
    for (const SoundCue& cue : sound_cues) {
        if (events.has(cue.event)) sounds_.push_back(cue.sound);
    }
    return sounds_;
}

// One that has called must go well away before it calls again, or it would chatter at the edge of earshot.
void SoundCues::add_hunter_calls(const World& world, const Arena& arena) {
    for (ActorId hunter = 0; hunter < world.hunter_count; ++hunter) {
        const std::optional<Sound> call = call_of(world, arena, hunter, has_called_[hunter] ? 9 : 6);
        if (call && !has_called_[hunter]) sounds_.push_back(*call);
        has_called_[hunter] = call.has_value();
    }
}

SoundDirector::SoundDirector(Path folder) : folder_(std::move(folder)) {
    use_theme({});
}

Diagnostics SoundDirector::use_theme(const Path& theme_folder) {
    Diagnostics faults = theme_folder.empty() ? Diagnostics{} : misnamed_sounds(theme_folder / "sounds");
    std::vector<Path> files;
    for (const SoundInfo& row : all_sounds) {
        const std::string name = std::string(row.name) + ".wav";
        files.push_back(folder_ / name);
        const Path own = theme_folder / "sounds" / name;
        std::error_code unreadable;
        if (theme_folder.empty() || !std::filesystem::exists(own, unreadable)) continue;
        if (const auto fault = platform::wav_fault(own)) {
            faults.push_back({Severity::warning, to_text(own), 0, 0, "cannot be played as a WAV file: " + *fault, {}});
        } else {
            files.back() = own;
        }
    }
    set_loop(std::nullopt);
    mixer_.set_clips(std::move(files));
    return faults;
}

void SoundDirector::set_volumes(int music, int effects, bool muted) {
    mixer_.set_volume(Lane::tune, muted ? 0 : music);
    mixer_.set_volume(Lane::loop, muted ? 0 : effects);
    mixer_.set_volume(Lane::effect, muted ? 0 : effects);
}

void SoundDirector::play(Sound sound) {
    mixer_.play(index_of(sound), lane_of_role[index_of(sound_info(sound).role)]);
}

void SoundDirector::follow(const World& world, const Arena& arena, Events events) {
    set_loop(loop_for(world, arena));
    for (const Sound sound : cues_.after_step(world, arena, events)) play(sound);
}

void SoundDirector::hush() {
    set_loop(std::nullopt);
    mixer_.stop(Lane::tune);
}

void SoundDirector::set_loop(std::optional<Sound> loop) {
    if (std::exchange(loop_, loop) == loop) return;
    if (loop) {
        play(*loop);
    } else {
        mixer_.stop(Lane::loop);
    }
}

}  // namespace pearlwake::view
