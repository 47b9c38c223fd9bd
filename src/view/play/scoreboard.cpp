#include "pearlwake/view/play/scoreboard.hpp"

#include <cmath>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/view/short_text.hpp"

namespace pearlwake::view {
namespace {

constexpr double top_bar = 40;
constexpr double bottom_bar = 32;
constexpr double side_bar = 104;
constexpr double least_bar_width = 520;
constexpr double slot_height = 32;
constexpr double icon_size = 20;
constexpr Ticks cheer_length = 90;

struct Slot {
    Box box;
    Align align = Align::left;
};

struct Slots {
    Slot score, best, level, clock, lives, gauge, kit, prizes;
};

Slots stacked_slots(Box room, Box maze) {
    const double width = std::min(room.width, std::max(maze.width, least_bar_width)) - 16;
    Box top{room.centre().x - (width / 2), maze.y - top_bar + 4, width, slot_height};
    Box bottom{top.x, maze.bottom() + 2, width, bottom_bar - 4};
    return {.score = {top.cut_left(width * 0.38)},
            .best = {top.cut_left(width * 0.24), Align::centre},
            .level = {top.cut_right(width * 0.18), Align::right},
            .clock = {top, Align::centre},
            .lives = {bottom.cut_left(width * 0.25)},
            .gauge = {bottom.cut_left(width * 0.25).inset(4, 0)},
            .kit = {bottom.cut_left(width * 0.25), Align::centre},
            .prizes = {bottom, Align::right}};
}

Slots side_slots(Box room, Box maze) {
    const double width = std::min(maze.x - room.x, 170.0) - 16;
    Box left = Box{maze.x - 10 - width, room.y, width, room.height}.centred(width, std::max(maze.height - 16, 220.0));
    Box right{maze.right() + 10, left.y, width, left.height};
    const auto next = [](Box& column, Align align) {
        return Slot{column.cut_top(slot_height + 16).inset(0, 8), align};
    };
    return {.score = next(left, Align::right),
            .best = next(left, Align::right),
            .level = next(right, Align::left),
            .clock = next(right, Align::left),
            .lives = {left.cut_bottom(slot_height), Align::right},
            .gauge = next(left, Align::right),
            .kit = next(right, Align::left),
            .prizes = {right.cut_bottom(slot_height)}};
}

// A strip of this width, placed as the slot is aligned.
Box strip_in(Slot slot, double width) {
    const double spare = slot.box.width - width;
    return {slot.box.x + (spare * static_cast<int>(slot.align) / 2), slot.box.y, width, slot.box.height};
}

void draw_figure(Canvas& canvas, Slot slot, std::string_view name, std::string_view value, Rgba colour) {
    canvas.text(name, slot.box.cut_top(12), {Font::heading, 8, canvas.colours().dim_text, slot.align});
    TextStyle style{Font::heading, 16, colour, slot.align};
    while (style.size > 8 && canvas.text_width(value, style) > slot.box.width) style.size -= 4;
    canvas.text(value, slot.box, style);
}

// A game of one maze has no level to count, so it gives the maze's name.
void draw_level(const PlayStage& stage, Slot slot) {
    const Rgba colour = stage.canvas.colours().text;
    if (stage.arena.rules().levels_to_win == 1) {
        stage.canvas.paragraph(stage.arena.level().name, slot.box.moved(0, 2), {Font::heading, 8, colour, slot.align});
    } else {
        draw_figure(stage.canvas, slot, "LEVEL", ShortText("{}", stage.world.level), colour);
    }
}

// As many icons as there are, or one and a number when they would not fit.
void draw_count(Canvas& canvas, Slot slot, SheetCell icon, int count) {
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

void draw_countdown(const PlayStage& stage, Slot slot) {
    const World& world = stage.world;
    const Palette& colours = stage.canvas.colours();
    const bool hunting = stage.arena.goal() == Goal::hunters;
    if (world.hiding_left > 0 && (world.phase == Phase::playing || world.phase == Phase::hunter_caught)) {
        draw_gauge(
            stage.canvas, slot, ShortText("{} {}", hunting ? "DANGER" : "POWER", whole_seconds(world.hiding_left)),
            world.hiding_left / std::max<double>(world.hiding_length, 1), hunting ? colours.danger : colours.info);
    } else if (hunting) {
        draw_gauge(stage.canvas, slot, ShortText("PEARLS {}", world.pearls_left),
                   world.pearls_left / std::max<double>(stage.arena.pearl_count(), 1), colours.warning);
    }
}

void draw_kit(const PlayStage& stage, Slot slot) {
    const World& world = stage.world;
    const int keys = std::popcount(world.keys);
    const double keys_width = keys * icon_size * 0.7;
    const double shots_width = std::min(world.ammo * icon_size, std::min(slot.box.width, 44 + keys_width) - keys_width);
    Box row = strip_in(slot, keys_width + shots_width);
    for (int key = 0; key < 3; ++key) {
        if (!world.has_key(key)) continue;
        const Box box = row.cut_left(icon_size * 0.7).centred(icon_size, icon_size);
        stage.canvas.sprite(all_tiles[index_of(Tile::key_1) + key].sprite, box);
    }
    draw_count(stage.canvas, {row}, info(Tile::cannon).sprite, world.ammo);
}

// The boss's strength, or else the treasure of this level and those before it.
void draw_prizes(const PlayStage& stage, Slot slot) {
    const Rules& rules = stage.arena.rules();
    if (stage.arena.goal() == Goal::boss) {
        int left = 0;
        int all = 0;
        for (const Mind& mind : stage.world.hunters()) {
            if (mind.kind != HunterKind::queenie) continue;
            all += rules.boss_hits;
            left += std::max(0, rules.boss_hits - mind.wounds);
        }
        draw_gauge(stage.canvas, slot, ShortText("BOSS {}/{}", left, all), left / std::max<double>(all, 1),
                   stage.canvas.colours().danger);
        return;
    }
    if (rules.treasure_appears == TreasureAppears::never) return;
    const int count = std::min({stage.world.level, 7, static_cast<int>(slot.box.width / icon_size)});
    Box row = strip_in(slot, count * icon_size);
    for (int level = stage.world.level - count + 1; level <= stage.world.level; ++level) {
        stage.canvas.sprite(sprites::treasure(rules.treasure.at(level)), row.cut_left(icon_size).inset(1));
    }
}

void draw_clock(const PlayStage& stage, Slot slot) {
    const Palette& colours = stage.canvas.colours();
    stage.canvas.text(stage.look.label, slot.box.cut_top(12), {Font::heading, 8, colours.warning, slot.align});
    if (!stage.look.practice_overlay) return;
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

Box Scoreboard::maze_room(Box room, Shape shape) {
    if (shape == Shape::beside) return room.inset(side_bar, 2);
    room.cut_top(top_bar);
    room.cut_bottom(bottom_bar);
    return room;
}

void Scoreboard::observe(const World& before, const World& world, Events events) {
    if (events.has(Event::extra_life)) extra_life_at_ = before.now;
    if (score_to_beat_ > 0 && before.score <= score_to_beat_ && world.score > score_to_beat_) record_at_ = before.now;
}

void Scoreboard::draw(const PlayStage& stage, Box room, Shape shape) {
    Canvas& canvas = stage.canvas;
    const World& world = stage.world;
    const Palette& colours = canvas.colours();
    const Slots slots = shape == Shape::stacked ? stacked_slots(room, stage.window) : side_slots(room, stage.window);
    score_to_beat_ = stage.look.ranked ? stage.look.high_score : 0;
    const Score best = std::max(stage.look.high_score, stage.look.ranked ? world.score : 0);
    const bool is_record = score_to_beat_ > 0 && world.score > score_to_beat_;

    draw_figure(canvas, slots.score, "SCORE", ShortText("{}", world.score), colours.text);
    draw_figure(canvas, slots.best, is_record ? "NEW RECORD" : "HIGH SCORE", ShortText("{}", best),
                is_record ? colours.good : colours.accent);
    draw_level(stage, slots.level);
    draw_count(canvas, slots.lives, sprites::sub(Direction::right, 2), std::max(world.lives - 1, 0));
    draw_prizes(stage, slots.prizes);
    draw_kit(stage, slots.kit);
    draw_clock(stage, slots.clock);
    draw_countdown(stage, slots.gauge);
    draw_cheer(stage, slots.lives, extra_life_at_);
    draw_cheer(stage, slots.best, record_at_);
}

}  // namespace pearlwake::view
