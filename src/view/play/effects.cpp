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

void draw_prize_points(const PlayStage& stage) {
    const World& world = stage.world;
    const Ticks left = world.points.ticks_left;
    if (left == 0 || (world.phase != Phase::playing && world.phase != Phase::hunter_caught)) return;
    draw_points(stage, world.points.points, world.points.at, stage.arena.rules().points_time - left + stage.look.blend,
                stage.canvas.colours().accent.faded(left / 15.0));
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

void Effects::observe(const World& before, const World& world, const Arena& arena, Events events) {
    if (events.has(Event::ready)) return forget();
    const auto start = [&](Kind kind, Pixel place, int variant = 0) { add({kind, place, before.now, variant}); };
    const Pixel hero = world.sub().at;
    for (const Event event : {Event::crystal_taken, Event::switch_thrown, Event::teleported, Event::sub_caught}) {
        if (events.has(event)) start(Kind::ripple, hero);
    }
    for (const Event event : {Event::hunter_caught, Event::treasure_taken, Event::food_taken, Event::key_taken,
                              Event::cannon_taken, Event::extra_life, Event::level_cleared}) {
        if (events.has(event)) start(Kind::sparks, hero);
    }
    // The catch's pause may be too short to read its points in.
    if (events.has(Event::hunter_caught) && world.caught_hunter != nobody) {
        std::ranges::replace_if(effects_, [](const Effect& older) { return older.kind == Kind::points; }, Effect{});
        start(Kind::points, world.motion[world.caught_hunter].at, world.caught_points);
    }
    if (events.has(Event::teleported)) start(Kind::puff, before.sub().at);
    if (events.has(Event::switch_thrown)) {
        for (const Portal& portal : arena.level().portals) start(Kind::ripple, centre_of(portal.cell));
    }
    if (events.has(Event::pearl_laid)) {
        (world.items ^ before.items).for_each([&](Cell cell) {
            if (world.items.has(cell)) start(Kind::twinkle, centre_of(cell));
        });
    }
    if (events.has(Event::treasure_appeared)) start(Kind::ripple, world.treasure.at);

    for (int shot = 0; shot < max_shots; ++shot) {
        const bool ended = before.shots[shot].ticks_left > 0 && world.shots[shot].ticks_left == 0;
        if (ended) start(Kind::impact, before.shots[shot].motion.at);
    }
    for (ActorId hunter = 0; hunter < world.hunter_count; ++hunter) {
        const Mind& was = before.minds[hunter];
        const Mind& is = world.minds[hunter];
        const Pixel place = world.motion[hunter].at;
        const bool crashed = is.mood == Mood::dazed && was.mood != Mood::dazed;
        const bool left_or_revived =
            is.state != was.state && (is.state == HunterState::gone || was.state == HunterState::entering);
        if (crashed || is.wounds > was.wounds) start(Kind::impact, place);
        if (left_or_revived) start(Kind::puff, place);
        if (events.has(Event::hunters_turned_dangerous) && is.state == HunterState::outside) start(Kind::ripple, place);
    }
    if (!events.has(Event::key_taken)) return;
    for (const Cell cell : arena.level().tiles.cells()) {
        const TileInfo& tile = info(tile_now(before, arena, cell));
        if (tile.kind == TileKind::lock && world.has_key(tile.variant))
            start(Kind::door, centre_of(cell), tile.variant);
    }
}

void Effects::draw(const PlayStage& stage) const {
    for (const Effect& effect : effects_) {
        const double progress =
            (stage.time() - effect.start) / (effect.kind == Kind::points ? points_length : effect_length);
        if (effect.kind != Kind::none && progress >= 0 && progress < 1) draw(stage, effect, progress);
    }
    draw_prize_points(stage);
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
