#include "pearlwake/view/play/scoreboard.hpp"

#include <cmath>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/view/play/company.hpp"
#include "pearlwake/view/short_text.hpp"

namespace pearlwake::view {
namespace {

constexpr double strip_height = 34;
constexpr double least_strip_width = 640;
constexpr double small_line = 10;
constexpr double icon_size = 23;
constexpr double name_size = 12;
constexpr Ticks cheer_length = 90;

struct Slot {
    Box box;
    Align align = Align::left;
};

struct Slots {
    Slot score, wake, heading, goal, lives;
};

double scoreboard_height(const Canvas& canvas) {
    return canvas.is_narrow() ? 2 * strip_height : strip_height;
}

Box strip_above(const Canvas& canvas, Box room, double maze_width, double maze_top) {
    const double width = std::min(room.width, std::max(maze_width, least_strip_width)) - 24;
    const double height = scoreboard_height(canvas);
    return {room.centre().x - (width / 2), std::max(room.y, maze_top - height - 6) + 6, width, height - 6};
}

// Their sizes depend on nothing that they hold, so that the type is the same in every maze.
Slots slots_in(const Canvas& canvas, Box strip) {
    if (canvas.is_narrow()) {
        Box first = strip.cut_top(strip_height - 6);
        strip.cut_top(6);
        const Box lives = first.cut_right(3 * icon_size);
        return {.score = {strip.cut_left(118)},
                .wake = {strip.cut_left(122)},
                .heading = {first},
                .goal = {strip, Align::right},
                .lives = {lives, Align::right}};
    }
    const double spare = std::max(0.0, strip.width - (least_strip_width - 24));
    const double to_centre = std::min(spare, 56.0);
    const double more = spare - to_centre;
    return {.score = {strip.cut_left(116 + (more * 0.15))},
            .wake = {strip.cut_left(120 + (more * 0.15))},
            .heading = {strip.cut_left(200 + (more * 0.4)), Align::centre},
            .goal = {strip.cut_left(111 + to_centre + (more * 0.15)).inset(8, 0), Align::right},
            .lives = {strip, Align::right}};
}

// A strip of this width, placed as the slot is aligned.
Box strip_in(Slot slot, double width) {
    const double spare = slot.box.width - width;
    return {slot.box.x + (spare * static_cast<int>(slot.align) / 2), slot.box.y, width, slot.box.height};
}

// A large line over a small one.
void draw_lines(Canvas& canvas, Slot slot, std::string_view large, TextStyle style, std::string_view small,
                Rgba small_colour) {
    canvas.text(small, slot.box.cut_bottom(small_line), {Font::heading, 8, small_colour, slot.align});
    style.align = slot.align;
    canvas.text(large, slot.box, style);
}

// The multiplier, and a socket for each bead. The next one fills as pearls are gathered.
void draw_multiplier(const PlayStage& stage, Slot slot) {
    Canvas& canvas = stage.canvas;
    const Rules& rules = stage.arena.rules();
    if (rules.most_beads == 0) return;
    if (stage.world.sub_count > 1) return draw_crew_wakes(stage, slot.box.cut_top(slot.box.height - small_line));
    const Wake& wake = stage.world.wakes[first_sub];
    const Palette& colours = canvas.colours();
    Box row = slot.box.cut_top(slot.box.height - small_line).inset(4, 0);
    const ShortText multiplier("\u00D7{}", wake.beads + 1);
    const TextStyle style{Font::heading, 12, wake.beads > 0 ? colours.warning : colours.dim_text};
    canvas.text(multiplier, row.cut_left(canvas.text_width(multiplier, style) + 5), style);
    const double pitch = std::min(13.0, row.width / rules.most_beads);
    for (int bead = 0; bead < rules.most_beads; ++bead) {
        const Box socket = row.cut_left(pitch).centred(pitch * 0.8, pitch * 0.8);
        const int pearls = bead < wake.beads ? rules.pearls_per_bead : bead == wake.beads ? wake.pearls : 0;
        const double size = pitch * 1.85 * pearls / std::max(rules.pearls_per_bead, 1);
        if (bead >= wake.beads) canvas.outline(socket, colours.dim_text.faded(0.6), 0.8, pitch);
        canvas.sprite(sprites::bead[0], socket.centred(size, size), platform::white.faded(bead < wake.beads ? 1 : 0.6));
    }
}

void draw_heading(const PlayStage& stage, Slot slot) {
    const Palette& colours = stage.canvas.colours();
    const std::string_view label = stage.look.label;
    const bool counts = stage.world.level > 1 && stage.arena.rules().levels_to_win != 1;
    const ShortText note = counts ? ShortText("LEVEL {}{}{}", stage.world.level, label.empty() ? "" : "  ", label)
                                  : ShortText("{}", label);
    draw_lines(stage.canvas, slot, stage.arena.level().name, {Font::heading, name_size, colours.info}, note,
               label.empty() ? colours.dim_text : colours.warning);
}

// As many icons as there are, or one and a number when they would crowd.
void draw_count(Canvas& canvas, Slot slot, Sprite icon, int count) {
    constexpr int most_icons = 3;
    constexpr double side = icon_size - 4;
    if (count <= most_icons) {
        Box row = strip_in(slot, count * icon_size);
        for (int index = 0; index < count; ++index) canvas.sprite(icon, row.cut_left(icon_size).centred(side, side));
        return;
    }
    const ShortText number("\u00D7{}", count);
    const TextStyle style{Font::heading, 8, canvas.colours().text};
    Box row = strip_in(slot, icon_size + canvas.text_width(number, style));
    canvas.sprite(icon, row.cut_left(icon_size).centred(side, side));
    canvas.text(number, row, style);
}

// One line: a name, and a bar after it.
void draw_gauge(Canvas& canvas, Slot slot, std::string_view name, double share, Rgba colour) {
    const TextStyle style{Font::heading, 8, colour};
    const double text_width = canvas.text_width(name, style) + 5;
    Box row = strip_in(slot, std::min(slot.box.width, 150.0));
    canvas.text(name, row.cut_left(text_width), style);
    Box bar = row.centred(row.width, 5);
    canvas.fill(bar, colour.faded(0.25), 2);
    canvas.fill(bar.cut_left(bar.width * std::clamp(share, 0.0, 1.0)), colour, 2);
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
    const double size = slot.box.height + 3;
    const int shots = world.ammo[first_sub];
    const ShortText number = shots > 0 ? ShortText("{}", shots) : ShortText("");
    const TextStyle style{Font::heading, 8, stage.canvas.colours().text};
    Box row = strip_in(slot, ((keys + std::min(shots, 1)) * size) + stage.canvas.text_width(number, style));
    for (int key = 0; key < 3; ++key) {
        if (!world.devices.has_key(key)) continue;
        stage.canvas.sprite(sprites::tile(all_tiles[index_of(Tile::key_1) + key].tile),
                            row.cut_left(size).centred(size, size));
    }
    if (shots > 0) stage.canvas.sprite(sprites::tile(Tile::cannon), row.cut_left(size).centred(size, size));
    stage.canvas.text(number, row, style);
}

void draw_bloom_count(const PlayStage& stage, Slot slot) {
    const std::size_t heads = stage.arena.coral().heads.size();
    if (heads == 0) return;
    const Rgba colour = stage.canvas.colours().text.mixed(Rgba::hex(0xFF74C8), 0.6);
    const TextStyle style{Font::heading, 8, colour, slot.align};
    const ShortText count("{} OF {} IN BLOOM", stage.world.bloomed.count(), heads);
    const bool fits = stage.canvas.text_width(ShortText("{0} OF {0} IN BLOOM", heads), style) <= slot.box.width;
    stage.canvas.text(fits ? count : ShortText("BLOOM {}/{}", stage.world.bloomed.count(), heads), slot.box, style);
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

// The players stand on both sides of the round's number, or in a row beneath it.
void draw_contest(const PlayStage& stage, Box strip) {
    const World& world = stage.world;
    const bool is_narrow = stage.canvas.is_narrow();
    const double middle_width = is_narrow ? 0 : 130;
    const Box above = is_narrow ? strip.cut_top(strip_height) : Box{};
    const int on_left = (world.seats.players + 1) / 2;
    const double width = (strip.width - middle_width) / (2 * on_left);
    for (int player = 0; player < on_left; ++player) draw_standing(stage, strip.cut_left(width), player);
    const Slot middle{is_narrow ? above.inset(8, 3) : strip.cut_left(middle_width).inset(8, 0), Align::centre};
    for (int player = on_left; player < world.seats.players; ++player) {
        draw_standing(stage, strip.cut_left(width), player);
    }
    const Palette& colours = stage.canvas.colours();
    const bool counts_down = draw_countdown(stage, {Box(middle.box).cut_bottom(small_line), Align::centre});
    draw_lines(stage.canvas, middle, ShortText("Round {}", world.round + (world.won ? 0 : 1)),
               {Font::heading, name_size, colours.info}, counts_down ? "" : stage.look.label, colours.warning);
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

Box Scoreboard::maze_room(const Canvas& canvas, Box room) {
    room.cut_top(scoreboard_height(canvas));
    return room;
}

void Scoreboard::observe(const World& world, const Events& events) {
    if (events.has(Event::extra_life)) extra_life_at_ = world.now - 1;
    if (was_short_of_record_ && world.score > score_to_beat_) record_at_ = world.now - 1;
    was_short_of_record_ = score_to_beat_ > 0 && world.score <= score_to_beat_;
}

void Scoreboard::draw(const PlayStage& stage, Box room, double top) {
    Canvas& canvas = stage.canvas;
    const World& world = stage.world;
    const Palette& colours = canvas.colours();
    const Box strip = strip_above(canvas, room, stage.window.width, top);
    const Slots slots = slots_in(canvas, strip);
    score_to_beat_ = stage.look.ranked ? stage.look.high_score : 0;
    const Score best = stage.look.high_score;
    const int speed = best > 0 ? stage.look.high_score_speed : 100;
    const bool is_record = score_to_beat_ > 0 && world.score > score_to_beat_;

    const auto upper = [](Slot slot) { return Slot{slot.box.cut_top(slot.box.height - small_line), slot.align}; };
    const auto lower = [](Slot slot) { return Slot{slot.box.cut_bottom(small_line), slot.align}; };

    // A maze that scrolls passes under the strip.
    if (stage.layout.box.height > stage.window.height + 1) {
        canvas.fill(Box(room).cut_top(scoreboard_height(canvas)),
                    water_of(canvas.theme(), stage.arena.rules().zone).abyss);
    }
    if (world.seats.rules().has_rounds) return draw_contest(stage, strip);
    const ShortText score = with_commas(world.score);
    TextStyle score_style{Font::heading, 16, colours.text};
    while (score_style.size > 8 && canvas.text_width(score, score_style) > slots.score.box.width) score_style.size -= 4;
    draw_lines(canvas, slots.score, score, score_style, "", {});
    const ShortText best_score = with_commas(best);
    const ShortText note = is_record     ? ShortText("NEW BEST")
                           : speed < 100 ? ShortText("BEST {} ({}%)", std::string_view(best_score), speed)
                           : best > 0    ? ShortText("BEST {}", std::string_view(best_score))
                                         : ShortText("");
    draw_multiplier(stage, slots.wake);
    draw_heading(stage, slots.heading);
    draw_bloom_count(stage, upper(slots.goal));
    draw_kit(stage, lower(slots.lives));
    draw_count(canvas, upper(slots.lives), sprites::sub(Direction::right), std::max(world.lives - 1, 0));
    const Slot gauge{lower(slots.wake).box.inset(4, 0)};
    // The roam clock stands still during a countdown, so it can share that place. So does the end of a long note.
    const bool counts_down = draw_countdown(stage, gauge);
    if (!counts_down && stage.look.practice_overlay) draw_roam_clock(stage, gauge);
    Box note_box = lower(slots.score).box;
    if (!counts_down && !stage.look.practice_overlay) note_box.width += gauge.box.width;
    canvas.text(note, note_box, {Font::heading, 8, is_record ? colours.good : colours.dim_text});
    if (stage.arena.goal().needs_bosses) draw_boss_strength(stage, lower(slots.goal));
    draw_cheer(stage, slots.lives, extra_life_at_);
    draw_cheer(stage, slots.score, record_at_);
}

}  // namespace pearlwake::view
