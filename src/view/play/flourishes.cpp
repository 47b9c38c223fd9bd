// How each effect looks. All follow from their age alone.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "pearlwake/base/random.hpp"
#include "pearlwake/view/play/effects.hpp"

namespace pearlwake::view {
namespace {

constexpr Ticks sonar_period = 40;

double slowing(double progress) {
    return 1 - ((1 - progress) * (1 - progress));
}

Spot towards(Spot centre, double angle, double distance) {
    return {centre.x + (distance * std::cos(angle)), centre.y + (distance * std::sin(angle))};
}

template <class Draw>
void around_circle(Spot centre, double radius, int count, Draw draw) {
    for (int index = 0; index < count; ++index)
        draw(towards(centre, 2 * std::numbers::pi * (index + 0.5) / count, radius));
}

Ticks length_of(Effect::Kind kind) {
    using enum Effect::Kind;
    switch (kind) {
        case none: return 0;
        case pop: return 10;
        case ring: return 16;
        case flash: return 22;
        case bubble:
        case loose_bead:
        case burst: return 44;
        default: return 28;
    }
}

struct Flourish {
    const PlayStage& stage;
    const Effect& effect;
    double progress;
    double age = stage.time() - effect.start;
    Canvas& canvas = stage.canvas;
    Spot centre = stage.layout.spot_of(effect.at);
    double cell = stage.layout.cell;
    Rgba fading = platform::white.faded(2 * (1 - progress));
    // With flashing off, light is faint, and comes as slowly as it goes.
    double brightness =
        stage.look.no_flashing ? 0.35 * std::sin(std::numbers::pi * progress) : (1 - progress) * (1 - progress);

    [[nodiscard]] Random dice() const { return {static_cast<Seed>((effect.start * 64) + effect.value)}; }

    // It grows in a few steps, since each size is kept.
    void draw_ring(double from, double to, Rgba colour) const {
        constexpr int steps = 8;
        const Box box = stage.square(centre, std::lerp(from, to, std::floor(slowing(progress) * steps) / steps));
        const double pixels = std::round(box.width * canvas.pixels_per_unit() / 2) * 2 / canvas.pixels_per_unit();
        canvas.outline(box.centred(pixels, pixels), colour.faded((1 - progress) * (stage.look.no_flashing ? 0.5 : 1)),
                       cell / 14, pixels);
    }

    void draw_bubble() const {
        Random luck = dice();
        const double risen = std::floor(age / 3) * 3 / 44;
        const Spot spot{centre.x + (cell * 0.1 * std::sin((7 * risen) + luck.below(6))),
                        centre.y - (cell * (0.1 + (0.6 * risen)))};
        canvas.sprite(sprites::bubble[0], stage.square(spot, luck.below(3) == 0 ? 0.6 : 0.42),
                      platform::white.faded(1.1 * (1 - risen) * stage.light_at(centre)));
    }

    void draw_loose_bead() const {
        Spot spot = towards(centre, dice().below(628) / 100.0, cell * 1.3 * slowing(progress));
        spot.y += cell * progress * progress;
        stage.glow(spot, 0.56, beadlight.faded(0.6 * brightness));
        canvas.sprite(sprites::bead[0], stage.square(spot, progress < 0.6 ? 1 : 0.7), fading);
    }

    // Spores, in the colour of the head.
    void draw_burst() const {
        const Garden& garden = stage.reef.garden();
        if (effect.value >= garden.head_count()) return;
        const Rgba colour = head_colours[garden.head(effect.value).colour].mixed(platform::white, 0.35);
        if (progress < 0.5) stage.glow(centre, 2, colour.faded(stage.look.no_flashing ? 0 : 0.9 - (1.8 * progress)));
        Random luck = dice();
        for (int spore = 0; spore < 16; ++spore) {
            Spot spot = towards(centre, spore * 2.4, cell * luck.between(12, 36) / 10 * slowing(progress));
            spot.y -= cell * 0.7 * progress * progress;
            canvas.sprite(sprites::bead[0], stage.square(spot, spore % 3 == 0 ? 0.55 : 0.38),
                          colour.faded(2.5 * (1 - progress)));
        }
    }

    void draw_flash() const {
        const auto way = static_cast<Direction>(effect.value);
        const double range = stage.arena.rules().flash_range;
        draw_beam(stage, centre, way, range * 1.5, lamplight.faded(1.6 * brightness));
        draw_beam(stage, centre, way, range + 0.5, platform::white.faded(1.6 * brightness));
        stage.glow(centre, 2, platform::white.faded(0.8 * brightness));
        draw_ring(1.2, 3, lamplight);
    }

    void draw() const {
        using enum Effect::Kind;
        const Box box = stage.square(centre, stage.actor_size());
        const int frame = static_cast<int>(progress * 4);
        const double radius = cell * (0.7 + (1.5 * slowing(progress)));
        switch (effect.kind) {
            case none:
            case points:
            case prize:
            case bloom_points:
            case chain_points: return;
            case bubble: return draw_bubble();
            case pop: return draw_ring(0.4, 1.1, platform::white.faded(0.7 * stage.light_at(centre)));
            case ring: return draw_ring(0.7, 2, lamplight);
            case loose_bead: return draw_loose_bead();
            case burst: return draw_burst();
            case blow:
                stage.glow(centre, 2, canvas.colours().danger.faded(brightness));
                return draw_ring(1.5, 4, canvas.colours().text);
            case flash: return draw_flash();
            case impact: return canvas.sprite(sprites::impact[frame], box, fading);
            case puff: return canvas.sprite(sprites::puff[frame], box, fading.faded(stage.light_at(centre)));
            case twinkle: return canvas.sprite(sprites::sparkle[frame], stage.square(centre, 1), fading);
            case door: return canvas.sprite(sprites::dissolving_door(effect.value, frame), box);
            case sparks:
                return around_circle(centre, radius, 6, [&](Spot spot) {
                    canvas.sprite(sprites::sparkle[stage.look.no_flashing ? 0 : frame], stage.square(spot, 0.8),
                                  fading);
                });
            case ripple:
                return around_circle(centre, radius, 14, [&](Spot spot) {
                    canvas.sprite(sprites::bubble[0], stage.square(spot, 0.6), fading);
                });
        }
    }
};

// Before play begins, each sub's sonar shows where it is.
void draw_sonar(const PlayStage& stage, Spot centre) {
    const double progress =
        stage.look.no_flashing ? 0.25 : std::fmod((stage.world.phase_tick + stage.look.blend) / sonar_period, 1.0);
    around_circle(centre, stage.layout.cell * (0.9 + (1.4 * slowing(progress))), 36, [&](Spot spot) {
        stage.canvas.fill(stage.square(spot, 0.11), stage.canvas.colours().info.faded(2 - (2 * progress)));
    });
}

void draw_rising_bubbles(const PlayStage& stage) {
    constexpr int count = 28;
    const Box& window = stage.window;
    const double progress = (stage.world.phase_tick + stage.look.blend) / std::max(stage.world.phase_length, 1);
    for (int index = 0; index < count; ++index) {
        const double start = (index * 11 % count) / static_cast<double>(count);
        const Spot spot{
            window.x + (window.width * (index + 0.5) / count) + (3 * std::sin((9 * progress) + index)),
            window.bottom() - (window.height * ((0.7 * start) + ((0.15 + (0.07 * (index % 3))) * progress)))};
        stage.canvas.sprite(sprites::bubble[0], stage.square(spot, 0.6 + (0.4 * (index % 3))),
                            platform::white.faded(2 * std::sin(std::numbers::pi * progress)));
    }
}

}  // namespace

void draw_effect(const PlayStage& stage, const Effect& effect) {
    const Ticks length = length_of(effect.kind);
    const double age = stage.time() - effect.start;
    if (age >= 0 && age < length) Flourish{stage, effect, age / length}.draw();
}

void draw_pause_effects(const PlayStage& stage) {
    if (stage.world.phase == Phase::cleared) draw_rising_bubbles(stage);
    if (stage.world.phase != Phase::ready) return;
    for (const ActorId sub : stage.world.subs()) draw_sonar(stage, stage.spot_of(sub));
}

}  // namespace pearlwake::view
