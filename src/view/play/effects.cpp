#include "pearlwake/view/play/effects.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/view/short_text.hpp"

namespace pearlwake::view {
namespace {

constexpr Ticks effect_length = 28;
constexpr Ticks points_length = 56;
constexpr Ticks sonar_period = 40;

double slowing(double progress) {
    return 1 - ((1 - progress) * (1 - progress));
}

template <class Draw>
void around_circle(Spot centre, double radius, int count, Draw draw) {
    for (int index = 0; index < count; ++index) {
        const double angle = 2 * std::numbers::pi * (index + 0.5) / count;
        draw(Spot{centre.x + (radius * std::cos(angle)), centre.y + (radius * std::sin(angle))});
    }
}

void draw_points(const PlayStage& stage, int points, Pixel place, double age, Rgba colour) {
    Spot spot = stage.layout.spot_of(place);
    spot.y -= (1 + (0.5 * slowing(std::clamp(age / 20, 0.0, 1.0)))) * stage.layout.cell;
    draw_plate(stage, ShortText("+{}", points), spot, std::max(8.0, stage.layout.cell * 0.5), colour);
}

// Before play begins, the sub's sonar shows where it is.
void draw_sonar(const PlayStage& stage) {
    const double progress =
        stage.look.no_flashing ? 0.25 : std::fmod((stage.world.phase_tick + stage.look.blend) / sonar_period, 1.0);
    around_circle(stage.hero, stage.layout.cell * (0.9 + (1.4 * slowing(progress))), 36, [&](Spot spot) {
        stage.canvas.fill(stage.square(spot, 0.14), stage.canvas.colours().info.faded(2 - (2 * progress)));
    });
}

// Bubbles rise through a cleared maze.
void draw_rising_bubbles(const PlayStage& stage) {
    constexpr int count = 28;
    const Box& window = stage.window;
    const double progress = (stage.world.phase_tick + stage.look.blend) / std::max(stage.world.phase_length, 1);
    for (int index = 0; index < count; ++index) {
        const double start = (index * 11 % count) / static_cast<double>(count);
        const Spot spot{window.x + (window.width * (index + 0.5) / count) + (3 * std::sin((9 * progress) + index)),
                        window.bottom() - (window.height * ((0.7 * start) + ((0.3 + (0.1 * (index % 3))) * progress)))};
        const Box bubble = stage.square(spot, 0.3 + (0.2 * (index % 3)));
        const Rgba colour = stage.canvas.colours().info.faded(2 * std::sin(std::numbers::pi * progress));
        stage.canvas.fill(bubble, colour.faded(0.25), bubble.width / 2);
        stage.canvas.outline(bubble, colour, 1, bubble.width / 2);
    }
}

}  // namespace

void Effects::add(Effect effect) {
    effects_[next_++ % effects_.size()] = effect;
}

void Effects::observe(const World& world, const Arena& arena, const Events& events) {
    for (const Incident& incident : events) answer(incident, world, arena);
}

void Effects::answer(const Incident& incident, const World& world, const Arena& arena) {
    const auto start = [&](Kind kind, Pixel place, int variant = 0) { add({kind, place, world.now - 1, variant}); };
    const Pixel place = incident.place;
    switch (incident.kind) {
        case Event::ready: return forget();
        case Event::crystal_taken:
        case Event::sub_caught:
        case Event::treasure_appeared: return start(Kind::ripple, place);
        case Event::cannon_taken:
        case Event::extra_life:
        case Event::level_cleared: return start(Kind::sparks, place);
        case Event::shot_ended:
        case Event::crashed:
        case Event::boss_hit: return start(Kind::impact, place);
        case Event::hunter_gone:
        case Event::hunter_revived: return start(Kind::puff, place);
        case Event::pearl_laid: return start(Kind::twinkle, place);
        case Event::hunter_shot: return start(Kind::prize, place, incident.value);
        case Event::hunter_caught: start(Kind::sparks, place); return start(Kind::points, place, incident.value);
        case Event::treasure_taken:
        case Event::food_taken: start(Kind::sparks, place); return start(Kind::prize, place, incident.value);
        case Event::teleported: start(Kind::puff, place); return start(Kind::ripple, world.motion[incident.actor].at);
        case Event::switch_thrown:
            for (const Portal& portal : arena.level().portals) start(Kind::ripple, centre_of(portal.cell));
            return start(Kind::ripple, place);
        case Event::hunters_turned_dangerous:
            for (const ActorId hunter : world.hunters()) {
                if (world.minds[hunter].state == HunterState::outside) start(Kind::ripple, world.motion[hunter].at);
            }
            return;
        case Event::key_taken:
            for (const Cell cell : arena.level().tiles.cells()) {
                const TileInfo& tile = info(arena.place(cell).tile);
                if (tile.kind == TileKind::lock && tile.variant == incident.value) {
                    start(Kind::door, centre_of(cell), tile.variant);
                }
            }
            return start(Kind::sparks, place);
        default: return;
    }
}

void Effects::draw(const PlayStage& stage) const {
    for (const Effect& effect : effects_) {
        Ticks length = effect.kind == Kind::points ? points_length : effect_length;
        if (effect.kind == Kind::prize) length = stage.arena.rules().points_time;
        const double progress = length > 0 ? (stage.time() - effect.start) / length : 1;
        if (effect.kind != Kind::none && progress >= 0 && progress < 1) draw(stage, effect, progress);
    }
    if (stage.world.phase == Phase::ready) draw_sonar(stage);
    if (stage.world.phase == Phase::cleared) draw_rising_bubbles(stage);
}

void Effects::draw(const PlayStage& stage, const Effect& effect, double progress) {
    Canvas& canvas = stage.canvas;
    const Spot centre = stage.layout.spot_of(effect.at);
    const Box box = stage.square(centre, stage.actor_size);
    const int frame = static_cast<int>(progress * 4);
    const double radius = stage.layout.cell * (0.7 + (1.3 * slowing(progress)));
    const Rgba fading = platform::white.faded(2 * (1 - progress));
    switch (effect.kind) {
        case Kind::none: break;
        case Kind::impact: canvas.sprite(sprites::impact[frame], box, fading); break;
        case Kind::puff: canvas.sprite(sprites::puff[frame], box, fading); break;
        case Kind::twinkle: canvas.sprite(sprites::sparkle[frame], stage.square(centre, 1), fading); break;
        case Kind::door: canvas.sprite(sprites::dissolving_door(effect.variant, frame), box); break;
        case Kind::points:
            draw_points(stage, effect.variant, effect.at, progress * points_length,
                        canvas.colours().info.faded(4 * (1 - progress)));
            break;
        case Kind::prize: {
            const Ticks length = stage.arena.rules().points_time;
            draw_points(stage, effect.variant, effect.at, progress * length,
                        canvas.colours().accent.faded((1 - progress) * length / 15));
            break;
        }
        case Kind::sparks:
            around_circle(centre, radius, 6,
                          [&](Spot spot) { canvas.sprite(sprites::sparkle[frame], stage.square(spot, 0.8), fading); });
            break;
        case Kind::ripple:
            around_circle(centre, radius, 16, [&](Spot spot) {
                canvas.fill(stage.square(spot, 0.14), canvas.colours().info.faded(1 - progress));
            });
    }
}

}  // namespace pearlwake::view
