#include "pearlwake/view/sound_director.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "pearlwake/base/text.hpp"
#include "pearlwake/view/upgrade.hpp"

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
    {Event::crashed, Sound::crash},
    {Event::wound_up, Sound::snort},
    {Event::lunged, Sound::guard},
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
    {Event::sub_caught, Sound::death},
    {Event::level_cleared, Sound::level_clear},
    {Event::game_over, Sound::game_over},
});

constexpr int pearl_note_count = 8;
constexpr Ticks longest_gap_in_run = ticks_per_second / 2;
constexpr std::array lane_of_role{Lane::tune, Lane::loop, Lane::effect};

// The sound of a hunter whose trick raises no event: as it closes in, or crosses rock.
std::optional<Sound> call_of(const World& world, const Arena& arena, ActorId hunter, int earshot) {
    const Mind& mind = world.minds[hunter];
    if (mind.state != HunterState::outside || mind.hiding) return std::nullopt;
    if (squared_distance(world.cell(hunter), world.cell(first_sub)) > earshot * earshot) return std::nullopt;
    const SpeciesInfo& species = info(mind.species);
    if (species.crosses_rock && !is_wall(arena.place(world.cell(hunter)).tile)) return std::nullopt;
    const auto call = std::ranges::find(all_sounds, species.call, &SoundInfo::name);
    return call == all_sounds.end() ? std::nullopt : std::optional(call->sound);
}

std::optional<Path> own_sound_file(const Path& theme_folder, Sound sound) {
    if (theme_folder.empty()) return std::nullopt;
    const std::string_view name = sound_info(sound).name;
    for (const std::string_view stem : {name, former_name(sound).value_or(name)}) {
        Path file = theme_folder / "sounds" / (std::string(stem) + ".wav");
        if (std::error_code unreadable; std::filesystem::exists(file, unreadable)) return file;
    }
    return std::nullopt;
}

Diagnostics misnamed_sounds(const Path& folder) {
    std::vector<std::string_view> names(all_sounds.size());
    std::ranges::transform(all_sounds, names.begin(), &SoundInfo::name);
    Diagnostics faults;
    for (const Path& file : entries_of(folder)) {
        const std::string stem = to_text(file.stem());
        if (file.extension() != ".wav" || std::ranges::count(names, stem) > 0 || is_former_sound_name(stem)) continue;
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
    const auto going_home = [&](ActorId hunter) { return world.minds[hunter].is_homebound(); };
    if (std::ranges::any_of(world.hunters(), going_home)) return Sound::drifting;
    if (world.hiding_left > 0) return arena.goal().hunters_are_prey ? Sound::peril : Sound::hiding;
    return arena.rules().sight > 0 ? Sound::night : Sound::water;
}

std::span<const Sound> SoundCues::after_step(const World& world, const Arena& arena, const Events& events) {
    sounds_.clear();
    if (events.has(Event::ready) && world.ticks_played == 0) sounds_.push_back(Sound::opening);
    if (events.has(Event::pearl_taken)) sounds_.push_back(next_pearl_note(world.now));
    // Several hunters take pearls at once, and a sound for each would be a rattle.
    if (events.has(Event::hunter_took_pearl) && world.pearls_left % 4 == 0) sounds_.push_back(Sound::nibble);
    add_hunter_calls(world, arena);
    for (const SoundCue& cue : sound_cues) {
        if (events.has(cue.event)) sounds_.push_back(cue.sound);
    }
    return sounds_;
}

// A run of pearls climbs the scale, again and again. A gap begins it afresh.
Sound SoundCues::next_pearl_note(Ticks now) {
    const Ticks gap = now - std::exchange(last_pearl_at_, now);
    if (gap < 0 || gap > longest_gap_in_run) pearls_in_run_ = 0;
    return static_cast<Sound>(index_of(Sound::pearl_1) + (pearls_in_run_++ % pearl_note_count));
}

// One that has called must go well away before it calls again, or it would chatter at the edge of earshot.
void SoundCues::add_hunter_calls(const World& world, const Arena& arena) {
    for (const ActorId hunter : world.hunters()) {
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
        files.push_back(folder_ / (std::string(row.name) + ".wav"));
        const std::optional<Path> own = own_sound_file(theme_folder, row.sound);
        if (!own) continue;
        if (const auto fault = platform::wav_fault(*own)) {
            // One file may stand for several sounds.
            if (std::ranges::count(faults, to_text(*own), &Diagnostic::file) > 0) continue;
            faults.push_back({Severity::warning, to_text(*own), 0, 0, "cannot be played as a WAV file: " + *fault, {}});
        } else {
            files.back() = *own;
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

void SoundDirector::follow(const World& world, const Arena& arena, const Events& events) {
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
