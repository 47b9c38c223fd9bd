#include "pearlwake/view/intermission.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include "pearlwake/view/figures.hpp"

namespace pearlwake::view {
namespace {

using enum Direction;

// The plays are timed in ticks, and their music has a bar to every sixty.
struct Keyframe {
    Ticks tick;
    double value;
};

// Places on it are x from its left edge, which is 640 units from its right, and a height above the floor.
class Stage {
public:
    static constexpr double actor = 52;

    Stage(Canvas& canvas, Box box, Ticks now, bool marked) : canvas_(canvas), box_(box), now_(now), marked_(marked) {}

    [[nodiscard]] Ticks now() const { return now_; }
    [[nodiscard]] bool during(Ticks from, Ticks until) const { return now_ >= from && now_ < until; }

    [[nodiscard]] double track(std::initializer_list<Keyframe> keys) const {
        const Keyframe* next = std::ranges::upper_bound(keys, now_, {}, &Keyframe::tick);
        if (next == keys.begin()) return next->value;
        const Keyframe& last = *std::prev(next);
        if (next == keys.end()) return last.value;
        return std::lerp(last.value, next->value, 1.0 * (now_ - last.tick) / (next->tick - last.tick));
    }

    // The height of something thrown, which is on the ground at both ends.
    [[nodiscard]] double leap(Ticks from, Ticks until, double top) const {
        const double part = track({{from, 0}, {until, 1}});
        return 4 * top * part * (1 - part);
    }

    void put(SheetCell cell, double x, double height = 0, double size = actor) const {
        canvas_.sprite(cell, place(x, height, size));
    }
    void sub(double x, Direction way, bool chomps, double size = actor) const {
        put(sprites::sub(way, chomps ? sprites::mouth_at(now_ / 2) : 1), x, 0, size);
    }
    void hunter(int index, double x, double height, Direction looking) const {
        draw_hunter(canvas_, place(x, height, actor), static_cast<HunterKind>(index), looking, skirt(), marked_);
    }
    void say(std::string_view words, double x, double height) const {
        const Box line = place(x, height, 16).centred(300, 16);
        canvas_.text(words, line, {.size = 12, .colour = canvas_.colours().text, .align = Align::centre});
    }
    [[nodiscard]] int skirt() const { return now_ / 5; }
    [[nodiscard]] Direction spinning() const { return all_directions[now_ / 4 % 4]; }

private:
    [[nodiscard]] Box place(double x, double height, double size) const {
        return {box_.x + x - (size / 2), box_.bottom() - height - size, size, size};
    }

    Canvas& canvas_;
    Box box_;
    Ticks now_;
    bool marked_;
};

constexpr int troupe = 4;
constexpr double over_head = Stage::actor + 6;

// The hunters slip on a peel and land in a stack, which only lacks a cherry.
void play_sundae(const Stage& stage) {
    constexpr double peel = 270;
    constexpr double scoop = 42;
    const double tower = stage.track({{385, 420}, {490, -160}});
    if (stage.now() < 84) stage.put(sprites::banana[0], peel, 4, 40);
    if (stage.now() >= 92) stage.put(sprites::banana_peel[0], peel, 0, 40);

    for (int index = 0; index < troupe; ++index) {
        const Ticks slips = 180 + (14 * index);
        const Ticks lands = slips + 60;
        const double lean = stage.during(385, 500) ? index * 9 : 0;
        const double x = stage.track({{slips - 100, -60}, {slips, peel}, {lands, tower}}) + lean;
        const double height = stage.track({{slips, 0}, {lands, scoop * index}}) + stage.leap(slips, lands, 130);
        Direction looking = stage.during(slips, 300) ? stage.spinning() : right;
        if (stage.during(300, 345)) looking = up;
        if (stage.now() >= 365) {
            stage.put(sprites::hiding[stage.skirt()], x, height);
        } else {
            stage.hunter(index, x, height, looking);
        }
    }
    const double top = (troupe * scoop) + 4;
    if (stage.during(282, 312)) stage.put(sprites::dizzy[stage.skirt()], tower, top - 36);
    const double cherry = stage.track({{300, 320}, {330, top}}) + stage.leap(330, 344, 10);
    stage.put(sprites::treasure(Treasure::coin), tower + (stage.now() >= 385 ? 30 : 0), cherry, 36);

    const double x = stage.track({{0, -40}, {165, 550}, {395, 550}, {500, -50}});
    stage.sub(x, stage.now() < 175 ? right : left, !stage.during(165, 360));
    if (stage.during(340, 395)) stage.put(sprites::heart[0], x, over_head + stage.track({{340, 0}, {395, 16}}), 28);
}

// A bedsheet joins the parade, but cannot leave the pearls alone. Then it lands on Cinque.
void play_fifth_hunter(const Stage& stage) {
    const double parade = stage.track({{0, -300}, {180, 250}});
    for (int x = 20; x < 640; x += 30) {
        if (x > stage.track({{0, -300}, {180, 250}, {462, 250}, {500, 400}})) {
            stage.put(info(Tile::pearl).sprite, x, 10, 32);
        }
    }
    const double x = parade + stage.track({{300, 0}, {345, -300}, {410, -300}, {500, 150}});
    stage.sub(x, stage.during(300, 345) ? left : right, stage.now() >= 300, stage.now() < 240 ? 40 : Stage::actor);

    // Cinque is the nearest, and so in front when the hunt sets off.
    double cinque = 0;
    for (int index = 0; index < troupe; ++index) {
        const bool is_cinque = index == troupe - 1;
        const Ticks flees = is_cinque ? 400 : 412;
        const double run =
            stage.track({{305, 0}, {350, -150}, {flees, -150}, {flees + 70, is_cinque ? -760.0 : -800.0}});
        const double hunter_x = parade + 80 + (62 * (troupe - 1 - index)) + run;
        const double hop = stage.leap(268, 284, 22);
        stage.hunter(index, hunter_x, hop, stage.now() < 190 + (8 * (troupe - index)) ? right : left);
        if (stage.during(205 + (6 * (troupe - index)), 250)) stage.put(sprites::question[0], hunter_x, over_head, 36);
        if (stage.during(268, 300) || (stage.during(372, 412) && !is_cinque)) {
            stage.put(sprites::exclamation[0], hunter_x, over_head + hop, 36);
        }
        cinque = hunter_x;
    }
    const double drift = stage.track({{240, 0}, {360, 1}});
    const double sway = 26 * std::sin(drift * 3 * std::numbers::pi);
    const double height = stage.track({{240, 0}, {262, 190}, {360, 0}});
    stage.put(sprites::bedsheet[stage.skirt()], std::lerp(parade, cinque, drift) + sway, height, 56);
}

// Five courses leave him too full to run, but not defenceless.
void play_banquet(const Stage& stage) {
    constexpr std::array courses{Tile::pizza, Tile::burger, Tile::fries, Tile::waffle, Tile::cinnamon_roll};
    constexpr Ticks burp = 300;
    double size = Stage::actor;
    for (int course = 0; course < std::ssize(courses); ++course) {
        const bool eaten = stage.now() >= 60 + (30 * course);
        if (eaten && stage.now() < burp + (5 * course)) size += 24;
        if (!eaten) stage.put(info(courses[course]).sprite, 90 + (62 * course), 4, 44);
    }
    const double tremble = stage.during(255, burp) ? (stage.now() / 2 % 2 * 4) - 2 : 0;
    const double x = stage.track({{0, -40}, {60, 74}, {180, 270}, {burp, 270}, {330, 200}, {425, 200}, {500, 690}});
    if (stage.during(burp, 330)) {
        stage.put(sprites::sub(right, sprites::propeller_frames - 1), x, 0, size);
    } else {
        stage.sub(x + tremble, right, !stage.during(185, 425), size);
    }

    for (int index = 0; index < troupe; ++index) {
        const double stand = 405 + (54 * index);
        const Ticks hit = burp + 4 + (3 * index);
        const double hunter_x = stage.track({{175, stand + 280}, {245, stand}, {hit, stand}, {hit + 50, 760}});
        const double height = stage.track({{hit, 0}, {hit + 50, 250.0 - (55 * index)}});
        stage.hunter(index, hunter_x, height, stage.now() < hit ? left : stage.spinning());
        if (stage.during(268, hit)) stage.put(sprites::question[0], hunter_x, over_head, 36);
    }
    for (int cloud = 0; cloud < 7; ++cloud) {
        const Ticks age = stage.now() - burp - (3 * cloud);
        if (age >= 0 && age < 32)
            stage.put(sprites::puff[age / 8], 320 + (8 * age), 50 + ((cloud % 3 - 1) * 2 * age), 64);
    }
    if (stage.during(362, 425)) stage.say("Pardon me.", x, over_head + 6);
}

void draw_backdrop(Canvas& canvas, Box box, Ticks tick) {
    canvas.fill(box, canvas.colours().panel);
    for (int star = 1; star <= 14; ++star) {
        const Spot spot{box.x + (star * 263 % 600) + 20, box.y + 40 + (star * star * 37 % 130)};
        canvas.sprite(sprites::sparkle[(tick / 20) + star], Box::around(spot, 16, 16), platform::white.faded(0.45));
    }
}

// They part as the play begins and close as it ends, and what is left of them hides the wings.
void draw_curtains(Canvas& canvas, Box box, const Stage& stage) {
    constexpr int pleats = 8;
    constexpr Rgba deep = Rgba::hex(0x7A0C27);
    constexpr Rgba velvet = Rgba::hex(0x9C1030);
    constexpr Rgba sheen = Rgba::hex(0xB01C3A);
    const double open = stage.track({{0, 0}, {34, 1}, {intermission_length - 26, 1}, {intermission_length - 4, 0}});
    const double pleat = std::lerp(box.width / 2, 40.0, open * open * (3 - (2 * open))) / pleats;
    for (int index = 0; index < pleats; ++index) {
        for (const double x : {box.x + (index * pleat), box.right() - ((index + 1) * pleat)}) {
            const Box fold{x, box.y, pleat, box.height};
            canvas.fill(fold, deep);
            canvas.fill(fold.inset(pleat * 0.15, 0), velvet);
            canvas.fill(fold.inset(pleat * 0.4, 0).moved(-pleat * 0.1, 0), sheen);
        }
    }
    for (Box rail = box; rail.width > 1;) {
        const Box swag = rail.cut_left(40).cut_top(56).moved(0, -28);
        canvas.fill(swag, Rgba::hex(0xFFC526), 20);
        canvas.fill(swag.moved(0, -3), velvet, 20);
    }
}

struct PlayCue {
    Ticks tick;
    Sound sound;
};

constexpr auto sundae_cues = std::to_array<PlayCue>(
    {{0, Sound::intermission_1}, {84, Sound::food}, {240, Sound::crash}, {270, Sound::crash}, {330, Sound::sprout}});
constexpr auto fifth_hunter_cues =
    std::to_array<PlayCue>({{0, Sound::intermission_2}, {240, Sound::gate}, {268, Sound::guard}, {360, Sound::sprout}});
constexpr auto banquet_cues = std::to_array<PlayCue>({{0, Sound::intermission_3},
                                                      {60, Sound::chomp_1},
                                                      {90, Sound::chomp_2},
                                                      {120, Sound::chomp_1},
                                                      {150, Sound::chomp_2},
                                                      {180, Sound::food},
                                                      {262, Sound::snort},
                                                      {300, Sound::burp}});

struct Playbill {
    std::string_view act;
    std::string_view title;
    void (*play)(const Stage&);
    std::span<const PlayCue> cues;
};

constexpr std::array<Playbill, intermission_count> playbills{{
    {"ACT I", "FOUR SCOOPS", play_sundae, sundae_cues},
    {"ACT II", "THE FIFTH HUNTER", play_fifth_hunter, fifth_hunter_cues},
    {"ACT III", "ALL YOU CAN EAT", play_banquet, banquet_cues},
}};

}  // namespace

void draw_intermission(Canvas& canvas, Box room, int number, Ticks tick, bool marked_hunters) {
    const Playbill& bill = playbills.at(number - 1);
    const Palette& colours = canvas.colours();
    Box box = room.centred(640, 400);
    canvas.text(bill.act, box.cut_top(24), {.size = 12, .colour = colours.dim_text, .align = Align::centre});
    canvas.text(bill.title, box.cut_top(40), {.size = 24, .colour = colours.accent, .align = Align::centre});
    Box boards = box.cut_bottom(18);
    canvas.fill(boards.cut_top(6), Rgba::hex(0xB55A28));
    canvas.fill(boards, Rgba::hex(0x471A0C));
    while (boards.width > 1) canvas.fill(boards.cut_left(40).centred(6, 6), Rgba::hex(0xFFE985), 3);

    const Canvas::Clip wings(canvas, box);
    const Stage stage(canvas, box, tick, marked_hunters);
    draw_backdrop(canvas, box, tick);
    bill.play(stage);
    draw_curtains(canvas, box, stage);
}

std::optional<Sound> intermission_sound(int number, Ticks tick) {
    const auto cues = playbills.at(number - 1).cues;
    const auto cue = std::ranges::find(cues, tick, &PlayCue::tick);
    return cue == cues.end() ? std::nullopt : std::optional(cue->sound);
}

}  // namespace pearlwake::view
