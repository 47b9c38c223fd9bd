#include "pearlwake/view/play/scoreboard.hpp"

#include <cmath>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/view/short_text.hpp"

namespace pearlwake::view {
namespace {

constexpr double strip_height = 38;
constexpr double least_strip_width = 640;
constexpr double icon_size = 20;
constexpr Ticks cheer_length = 90;

struct Slot {
    Box box;
    Align align = Align::left;
};

struct Slots {
    Slot score, countdown, heading, goal, kit, lives;
};

Slots slots_above(Box room, Box maze) {
    const double width = std::min(room.width, std::max(maze.width, least_strip_width)) - 20;
    Box strip{room.centre().x - (width / 2), maze.y - strip_height + 4, width, strip_height - 8};
    return {.score = {strip.cut_left(width * 0.22)},
            .countdown = {strip.cut_left(width * 0.14).inset(4, 0)},
            .heading = {strip.cut_left(width * 0.28), Align::centre},
            .goal = {strip.cut_left(width * 0.14).inset(4, 0)},
            .kit = {strip.cut_left(width * 0.12), Align::right},
            .lives = {strip, Align::right}};
}

// A strip of this width, placed as the slot is aligned.
Box strip_in(Slot slot, double width) {
    const double spare = slot.box.width - width;
    return {slot.box.x + (spare * static_cast<int>(slot.align) / 2), slot.box.y, width, slot.box.height};
}

// A large line, made smaller if it must be, over a small one.
void draw_lines(Canvas& canvas, Slot slot, std::string_view large, TextStyle style, std::string_view small,
                Rgba small_colour) {
    if (!small.empty()) canvas.text(small, slot.box.cut_bottom(11), {Font::heading, 8, small_colour, slot.align});
    style.align = slot.align;
    while (style.size > 8 && canvas.text_width(large, style) > slot.box.width) style.size -= 4;
    canvas.text(large, slot.box, style);
}

// A game of one maze has no level to count.
void draw_heading(const PlayStage& stage, Slot slot) {
    const Palette& colours = stage.canvas.colours();
    const std::string_view label = stage.look.label;
    const ShortText note = stage.arena.rules().levels_to_win == 1
                               ? ShortText("{}", label)
                               : ShortText("LEVEL {}{}{}", stage.world.level, label.empty() ? "" : "  ", label);
    draw_lines(stage.canvas, slot, stage.arena.level().name, {Font::heading, 12, colours.info}, note,
               label.empty() ? colours.dim_text : colours.warning);
}

// As many icons as there are, or one and a number when they would not fit.
void draw_count(Canvas& canvas, Slot slot, Sprite icon, int count) {
    if (count * icon_size <= slot.box.width) {
        Box row = strip_in(slot, count * icon_size);
        for (int index = 0; index < count; ++index) canvas.sprite(icon, row.cut_left(icon_size).inset(1));
        return;
    }
    const ShortText number("\u00D7{}", count);
    const TextStyle style{Font::heading, 8, canvas.colours().text};
    Box row = strip_in(slot, icon_size + canvas.text_width(number, style));
    canvas.sprite(icon, row.cut_left(icon_size).inset(1));
    canvas.text(number, row, style);
}

void draw_gauge(Canvas& canvas, Slot slot, std::string_view name, double share, Rgba colour) {
    Box box = slot.box.centred(slot.box.width, 20);
    canvas.text(name, box.cut_top(12), {Font::heading, 8, colour, slot.align});
    Box bar = box.inset(0, 1);
    canvas.fill(bar, colour.faded(0.25), 3);
    canvas.fill(bar.cut_left(bar.width * std::clamp(share, 0.0, 1.0)), colour, 3);
}

int whole_seconds(Ticks ticks) {
    return (ticks + ticks_per_second - 1) / ticks_per_second;
}

// False if there is nothing to count.
bool draw_countdown(const PlayStage& stage, Slot slot) {
    const World& world = stage.world;
    const Palette& colours = stage.canvas.colours();
    const bool hunting = stage.arena.goal().hunters_are_prey;
    if (world.hiding_left > 0 && (world.phase == Phase::playing || world.phase == Phase::hunter_caught)) {
        draw_gauge(
            stage.canvas, slot, ShortText("{} {}", hunting ? "DANGER" : "HIDING", whole_seconds(world.hiding_left)),
            world.hiding_left / std::max<double>(world.hiding_length, 1), hunting ? colours.danger : colours.info);
    } else if (hunting) {
        draw_gauge(stage.canvas, slot, ShortText("PEARLS {}", world.pearls_left),
                   world.pearls_left / std::max<double>(stage.arena.pearl_count(), 1), colours.warning);
    } else {
        return false;
    }
    return true;
}

void draw_kit(const PlayStage& stage, Slot slot) {
    const World& world = stage.world;
    const int keys = std::popcount(world.devices.keys);
    const double keys_width = keys * icon_size * 0.7;
    const double shots_width =
        std::min(world.ammo[first_sub] * icon_size, std::min(slot.box.width, 44 + keys_width) - keys_width);
    Box row = strip_in(slot, keys_width + shots_width);
    for (int key = 0; key < 3; ++key) {
        if (!world.devices.has_key(key)) continue;
        const Box box = row.cut_left(icon_size * 0.7).centred(icon_size, icon_size);
        stage.canvas.sprite(sprites::tile(all_tiles[index_of(Tile::key_1) + key].tile), box);
    }
    draw_count(stage.canvas, {row}, sprites::tile(Tile::cannon), world.ammo[first_sub]);
}

void draw_boss_strength(const PlayStage& stage, Slot slot) {
    const int hits = stage.arena.rules().boss_hits;
    int left = 0;
    int all = 0;
    for (const ActorId hunter : stage.world.hunters()) {
        if (!info(stage.world.minds[hunter].species).is_boss) continue;
        all += hits;
        left += std::max(0, hits - stage.world.memories[hunter].wounds);
    }
    draw_gauge(stage.canvas, slot, ShortText("BOSS {}/{}", left, all), left / std::max<double>(all, 1),
               stage.canvas.colours().danger);
}

void draw_roam_clock(const PlayStage& stage, Slot slot) {
    const Palette& colours = stage.canvas.colours();
    const bool roam = stage.world.is_roaming();
    const std::string_view name = roam ? "ROAM" : "HUNT";
    const std::optional<Ticks> left = ticks_to_switch(stage.world, stage.arena);
    const double length = stage.world.schedule_tick + left.value_or(0);
    draw_gauge(stage.canvas, slot, left ? ShortText("{} {}", name, whole_seconds(*left)) : ShortText("{}", name),
               left ? *left / std::max(length, 1.0) : 1, roam ? colours.good : colours.danger);
}

// Sparkles that drift up from a slot.
void draw_cheer(const PlayStage& stage, Slot slot, std::optional<Ticks> since) {
    const double progress = since ? (stage.time() - *since) / cheer_length : 1;
    if (progress < 0 || progress >= 1) return;
    const Box strip = strip_in(slot, 72);
    for (int index = 0; index < 4; ++index) {
        const double age = (progress * 1.6) - (0.2 * (index * 3 % 4));
        if (age < 0 || age >= 1) continue;
        const Spot spot{strip.x + (strip.width * (index + 0.5) / 4), strip.bottom() - 6 - (age * 18)};
        stage.canvas.sprite(sprites::sparkle[static_cast<int>(age * 4)], Box::around(spot, 16, 16));
    }
}

}  // namespace

Box Scoreboard::maze_room(Box room) {
    room.cut_top(strip_height);
    return room.inset(4);
}

void Scoreboard::observe(const World& before, const World& world, const Events& events) {
    if (events.has(Event::extra_life)) extra_life_at_ = before.now;
    if (score_to_beat_ > 0 && before.score <= score_to_beat_ && world.score > score_to_beat_) record_at_ = before.now;
}

void Scoreboard::draw(const PlayStage& stage, Box room) {
    Canvas& canvas = stage.canvas;
    const World& world = stage.world;
    const Palette& colours = canvas.colours();
    const Slots slots = slots_above(room, stage.window);
    score_to_beat_ = stage.look.ranked ? stage.look.high_score : 0;
    const Score best = stage.look.high_score;
    const int speed = best > 0 ? stage.look.high_score_speed : 100;
    const bool is_record = score_to_beat_ > 0 && world.score > score_to_beat_;

    draw_lines(canvas, slots.score, ShortText("{}", world.score), {Font::heading, 16, colours.text},
               is_record     ? ShortText("NEW BEST")
               : speed < 100 ? ShortText("BEST {} ({}%)", best, speed)
               : best > 0    ? ShortText("BEST {}", best)
                             : ShortText(""),
               is_record ? colours.good : colours.dim_text);
    draw_heading(stage, slots.heading);
    draw_kit(stage, slots.kit);
    draw_count(canvas, slots.lives, sprites::sub(Direction::right), std::max(world.lives - 1, 0));
    const bool counts_down = draw_countdown(stage, slots.countdown);
    const bool has_boss = stage.arena.goal().needs_bosses;
    if (has_boss) draw_boss_strength(stage, slots.goal);
    // The roam clock stands still during a countdown, so it can share that place.
    if (stage.look.practice_overlay && !(has_boss && counts_down)) {
        draw_roam_clock(stage, has_boss ? slots.countdown : slots.goal);
    }
    draw_cheer(stage, slots.lives, extra_life_at_);
    draw_cheer(stage, slots.score, record_at_);
}

}  // namespace pearlwake::view
