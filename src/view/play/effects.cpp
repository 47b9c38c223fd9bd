#include "pearlwake/view/play/effects.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "pearlwake/view/play/popups.hpp"

namespace pearlwake::view {

void Effects::add(const Effect& effect) {
    if (!effect.is_words()) {
        effects_[next_++ % effects_.size()] = effect;
        return;
    }
    std::shift_left(popups_.begin(), popups_.end(), 1);
    popups_.back() = effect;
    popup_count_ = std::min(popup_count_ + 1, most_popups);
}

void Effects::observe(const World& world, const Arena& arena, const Events& events) {
    constexpr Ticks bubble_period = 9;
    for (const Incident& incident : events) answer(incident, world, arena);
    if (world.phase != Phase::playing || world.now % bubble_period != 0) return;
    for (const ActorId sub : world.subs()) {
        const Motion& motion = world.motion[sub];
        const bool idles =
            !arena.exits(world, cell_of(motion.at)).has(motion.heading) && world.now % (4 * bubble_period) != 0;
        if (!idles) add({Effect::Kind::bubble, motion.at.moved(opposite(motion.heading), 4), world.now - 1});
    }
}

void Effects::answer(const Incident& incident, const World& world, const Arena& arena) {
    using enum Effect::Kind;
    const auto start = [&](Effect::Kind kind, Pixel place, int value = 0) { add({kind, place, world.now - 1, value}); };
    const auto scatter_beads = [&](int first, int count) {
        for (int bead = first; bead < first + count; ++bead)
            start(loose_bead, world.trails[incident.actor].bead(bead), bead);
    };
    const Pixel place = incident.place;
    const bool is_by_sub = incident.actor >= first_sub && incident.actor < first_shot;
    switch (incident.kind) {
        case Event::ready: return forget();
        case Event::pearl_taken:
        case Event::hunter_took_pearl: return start(pop, centre_of(cell_of(place)));
        case Event::bead_added: return start(ring, world.trails[incident.actor].bead(incident.value));
        case Event::snapped:
            scatter_beads(world.wakes[incident.actor].beads + 1, incident.value);
            return start(incident.value > 0 ? impact : ring, place);
        case Event::bloomed: return start(burst, place, incident.value);
        case Event::chained: return start(world.bloom_chain > 1 ? chain_points : bloom_points, place, incident.value);
        case Event::flashed: return start(flash, place, incident.value);
        case Event::dazzled:
            start(ring, place);
            return start(incident.value > 0 ? points : none, place, incident.value);
        case Event::sub_caught: shaken_at_ = world.now; [[fallthrough]];
        case Event::sub_bubbled:
            if (is_by_sub) scatter_beads(1, world.wakes[incident.actor].beads);
            start(blow, place);
            return start(ripple, place);
        case Event::boss_hit:
            shaken_at_ = world.now;
            start(blow, place);
            return start(sparks, place);
        case Event::crystal_taken:
        case Event::treasure_appeared: return start(ripple, place);
        case Event::cannon_taken:
        case Event::extra_life:
        case Event::escaped:
        case Event::sub_freed:
        case Event::level_cleared: return start(sparks, place);
        case Event::shot_ended:
        case Event::crashed: return start(impact, place);
        case Event::puffed:
        case Event::gate_passed:
        case Event::shot_fired:
        case Event::hunter_gone:
        case Event::hunter_revived: return start(puff, place);
        case Event::pearl_laid: return start(twinkle, place);
        case Event::hunter_shot: return start(prize, place, incident.value);
        case Event::hunter_caught: start(sparks, place); return start(points, place, incident.value);
        case Event::treasure_taken:
        case Event::food_taken: start(sparks, place); return start(prize, place, incident.value);
        case Event::teleported: start(puff, place); return start(ripple, world.motion[incident.actor].at);
        case Event::switch_thrown:
            for (const Portal& portal : arena.level().portals) start(ripple, centre_of(portal.cell));
            return start(ripple, place);
        case Event::hiding_ended:
        case Event::hunters_turned_dangerous:
            for (const ActorId hunter : world.hunters()) {
                if (world.minds[hunter].state == HunterState::outside) start(ring, world.motion[hunter].at);
            }
            return;
        case Event::key_taken:
            for (const Cell cell : arena.level().tiles.cells()) {
                const TileInfo& tile = info(arena.place(cell).tile);
                if (tile.kind == TileKind::lock && tile.variant == incident.value)
                    start(door, centre_of(cell), tile.variant);
            }
            return start(sparks, place);
        default: return;
    }
}

// From the oldest to the newest, and words over all the rest.
void Effects::draw(const PlayStage& stage) const {
    draw_pause_effects(stage);
    for (std::size_t age = 0; age < effects_.size(); ++age)
        draw_effect(stage, effects_[(next_ + age) % effects_.size()]);
    draw_popups(stage, std::span(popups_).last(popup_count_));
}

Spot Effects::shake(Ticks now) const {
    constexpr Ticks length = 14;
    if (!shaken_at_ || now - *shaken_at_ >= length) return {};
    const Ticks age = (now - *shaken_at_) / 2 * 2;
    const double strength = 0.16 * (length - age) / length;
    return {strength * std::cos(age * 1.4), strength * std::sin(age * 2.1)};
}

}  // namespace pearlwake::view
