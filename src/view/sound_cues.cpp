#include "pearlwake/view/sound_cues.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace pearlwake::view {
namespace {

struct SoundCue {
    Event event;
    Sound sound;
};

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
    {Event::bead_added, Sound::bead},
    {Event::snapped, Sound::snap},
    {Event::flashed, Sound::flash},
    {Event::dazzled, Sound::dazzle},
    {Event::fitted, Sound::fitting},
    {Event::extra_life, Sound::extra_life},
    {Event::sub_bubbled, Sound::danger},
    {Event::sub_freed, Sound::treasure},
    {Event::round_ended, Sound::star},
    {Event::sub_caught, Sound::death},
    {Event::level_cleared, Sound::level_clear},
    {Event::game_over, Sound::game_over},
});

constexpr int pearl_note_count = 8;
constexpr int bloom_chord_count = 5;
constexpr Ticks longest_gap_in_run = ticks_per_second / 2;
constexpr Ticks layer_lingers = ticks_per_second;

// The sound of a hunter whose trick raises no event: as it closes in, or crosses rock.
std::optional<Sound> call_of(const World& world, const Arena& arena, ActorId hunter, int earshot) {
    const Mind& mind = world.minds[hunter];
    if (mind.state != HunterState::outside || mind.hiding) return std::nullopt;
    const auto hears = [&](ActorId sub) {
        return squared_distance(world.cell(hunter), world.cell(sub)) <= earshot * earshot;
    };
    if (std::ranges::none_of(world.subs(), hears)) return std::nullopt;
    const SpeciesInfo& species = info(mind.species);
    if (species.crosses_rock && !is_wall(arena.place(world.cell(hunter)).tile)) return std::nullopt;
    const auto call = std::ranges::find(all_sounds, species.call, &SoundInfo::name);
    return call == all_sounds.end() ? std::nullopt : std::optional(call->sound);
}

// The maze's edges are half way to each side, so that both ears hear everything.
float side_of(Pixel place, const Arena& arena) {
    const float across = static_cast<float>(place.x) / static_cast<float>(arena.width() * pixels_per_cell);
    return std::clamp(across, 0.0F, 1.0F) - 0.5F;
}

Sound bloom_chord(int chain) {
    return static_cast<Sound>(index_of(Sound::bloom_1) + std::clamp(chain, 1, bloom_chord_count) - 1);
}

int layers_earned(const World& world, const Arena& arena) {
    int have = world.pearls_taken;
    int most = world.pearls_taken + world.pearls_left;
    if (arena.rules().most_beads > 0) {
        have = 0;
        most = arena.rules().most_beads;
        for (const ActorId sub : world.subs()) have = std::max(have, world.wakes[sub].beads);
    }
    return have >= most ? most_layers : 1 + (have * most_layers / (most + 1));
}

}  // namespace

Tune tune_for(const Arena& arena) {
    constexpr std::array tune_of_zone{Tune::shallows, Tune::kelp, Tune::trench};
    return arena.goal().needs_bosses ? Tune::boss : tune_of_zone[index_of(arena.rules().zone)];
}

std::optional<Sound> loop_for(const World& world, const Arena& arena) {
    if (world.phase != Phase::playing) return std::nullopt;
    const auto going_home = [&](ActorId hunter) { return world.minds[hunter].is_homebound(); };
    if (std::ranges::any_of(world.hunters(), going_home)) return Sound::drifting;
    if (world.hiding_left > 0) return arena.goal().hunters_are_prey ? Sound::peril : Sound::hiding;
    return arena.rules().sight > 0 ? Sound::night : Sound::water;
}

std::span<const Cue> SoundCues::after_step(const World& world, const Arena& arena, const Events& events) {
    cues_.clear();
    const auto add = [&](Sound sound, Event cause) {
        const auto incident = std::ranges::find(events, cause, &Incident::kind);
        const bool is_placed = incident != events.end() && sound_info(sound).role == SoundRole::effect;
        cues_.push_back({sound, is_placed ? side_of(incident->place, arena) : 0});
    };
    if (events.has(Event::ready) && world.ticks_played == 0) add(Sound::opening, Event::ready);
    if (events.has(Event::pearl_taken)) add(next_pearl_note(world.now), Event::pearl_taken);
    if (events.has(Event::bloomed)) add(bloom_chord(world.bloom_chain), Event::bloomed);
    // Several hunters take pearls at once, and a sound for each would be a rattle.
    if (events.has(Event::hunter_took_pearl) && world.pearls_left % 4 == 0)
        add(Sound::nibble, Event::hunter_took_pearl);
    add_hunter_calls(world, arena);
    for (const SoundCue& cue : sound_cues) {
        if (events.has(cue.event)) add(cue.sound, cue.event);
    }
    follow_wake(world, arena);
    return cues_;
}

// A layer lingers, so that beads which are won straight back do not make the tune flutter.
void SoundCues::follow_wake(const World& world, const Arena& arena) {
    const int earned = layers_earned(world, arena);
    ticks_too_full_ = earned < layers_ ? ticks_too_full_ + 1 : 0;
    if (earned > layers_ || ticks_too_full_ > layer_lingers || world.phase == Phase::ready) layers_ = earned;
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
        if (call && !has_called_[hunter]) cues_.push_back({*call, side_of(world.motion[hunter].at, arena)});
        has_called_[hunter] = call.has_value();
    }
}

}  // namespace pearlwake::view
