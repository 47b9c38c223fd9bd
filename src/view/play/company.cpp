#include "pearlwake/view/play/company.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/game/company.hpp"
#include "pearlwake/view/players.hpp"
#include "pearlwake/view/short_text.hpp"

namespace pearlwake::view {
namespace {

// Clockwise from the top.
Spot on_dial(Spot centre, double radius, double turns) {
    const double angle = 2 * std::numbers::pi * turns;
    return {centre.x + (radius * std::sin(angle)), centre.y - (radius * std::cos(angle))};
}

bool is_in_view(const PlayStage& stage, ActorId actor) {
    const World& world = stage.world;
    if (actor >= first_sub) return shows_sub(world);
    return world.phase != Phase::cleared && !world.won && hunter_look(world, stage.arena, actor) != HunterLook::hidden;
}

// The middle of a crooked head may be water.
Cell heart_of(const CoralHead& head) {
    Cell sum;
    for (const Cell cell : head.cells) sum = {sum.x + cell.x, sum.y + cell.y};
    const int count = static_cast<int>(head.cells.size());
    const Cell middle{sum.x / count, sum.y / count};
    return std::ranges::min(head.cells, {}, [&](Cell cell) { return squared_distance(cell, middle); });
}

// The dots round it go out as its time runs down.
void draw_hull_bubble(const PlayStage& stage, ActorId sub) {
    constexpr int dots = 16;
    const Rules& rules = stage.arena.rules();
    const Ticks length = stage.world.seats.rules().is_race ? rules.rival_wait : rules.rescue_time;
    const double left = static_cast<double>(stage.world.hulls[sub].ticks_left) / length;
    const Spot spot = stage.spot_of(sub);
    const Box skin = stage.square(spot, stage.actor_size() * 1.3);
    stage.canvas.fill(skin, Rgba::hex(0xCFF6FF).faded(0.3), skin.width);
    stage.canvas.outline(skin, platform::white.faded(0.8), skin.width / 30, skin.width);
    const Rgba colour = left < 1.0 / 3 ? stage.canvas.colours().warning : platform::white;
    for (int dot = 0; dot < left * dots; ++dot) {
        const Box box = stage.square(on_dial(spot, skin.width * 0.62, static_cast<double>(dot) / dots), 0.22);
        stage.canvas.fill(box, colour, box.width);
    }
}

void draw_hull_stars(const PlayStage& stage, ActorId sub) {
    const int step = stage.world.now / 3;
    for (int star = 0; star < 3; ++star) {
        const double radius = stage.actor_size() * stage.layout.cell * 0.5;
        const Spot spot = on_dial(stage.spot_of(sub), radius, (step * 0.05) + (star / 3.0));
        stage.canvas.sprite(sprites::sparkle[2], stage.square(spot, 0.8));
    }
}

// It goes below an actor at the top of the window.
void draw_mark_beside(const PlayStage& stage, ActorId actor, int player) {
    const Spot spot = stage.spot_of(actor);
    const double side = std::max(stage.layout.cell * 0.9, 12.0);
    const double lift = (stage.actor_size() * stage.layout.cell * 0.45) + (side / 2);
    const double y = spot.y - lift < stage.window.y ? spot.y + lift : spot.y - lift;
    draw_player_mark(stage.canvas, Box::around({spot.x, y}, side, side), player, stage.presence_at(spot));
}

struct RoundNews {
    ShortText words;
    std::optional<int> player;
};

std::optional<RoundNews> round_news(const World& world) {
    const auto of_leader = [](std::optional<int> player, std::string_view deed, std::string_view otherwise) {
        return RoundNews{player ? ShortText("Player {} {}", *player + 1, deed) : ShortText("{}", otherwise), player};
    };
    const bool is_race = world.seats.rules().is_race;
    const int sub = player_of(world, first_sub);
    if (world.won) return of_leader(leading_player(world), "wins!", "A draw");
    if (world.phase == Phase::ready) {
        return is_race ? RoundNews{ShortText("Round {}", world.round + 1)} : of_leader(sub, "is the sub", "");
    }
    if (world.phase != Phase::cleared && world.phase != Phase::dying) return std::nullopt;
    if (is_race) return of_leader(round_leader(world), "takes the round", "The round is drawn");
    return of_leader(sub, ShortText("scored {}", std::string_view(with_commas(world.scores[sub]))), "");
}

// Where a line across the window is farthest from every player.
double clearest_height(const PlayStage& stage) {
    const auto height_at = [&](double share) { return stage.window.y + (stage.window.height * share); };
    return height_at(std::ranges::max({0.1, 0.3, 0.5, 0.7, 0.9}, {}, [&](double share) {
        double nearest = stage.window.height;
        for (int player = 0; player < stage.world.seats.players; ++player) {
            nearest = std::min(nearest, std::abs(stage.spot_of(actor_of(stage.world, player)).y - height_at(share)));
        }
        return nearest;
    }));
}

}  // namespace

void draw_claims(const PlayStage& stage) {
    const World& world = stage.world;
    const std::vector<CoralHead>& heads = stage.arena.coral().heads;
    for (int head = 0; world.seats.rules().is_race && head < std::ssize(heads); ++head) {
        if (!world.bloomed[head]) continue;
        draw_player_mark(stage.canvas, stage.square(stage.layout.box_of(heart_of(heads[head])).centre(), 0.7),
                         bloom_owner(world, stage.arena, head), 0.75);
    }
    for (const ActorId hunter : world.hunters()) {
        if (!world.pilots[hunter].is_player() || !is_in_view(stage, hunter)) continue;
        const Spot spot = stage.spot_of(hunter);
        const Box ring = stage.square(spot, stage.actor_size() * 1.25);
        stage.canvas.outline(ring, player_colour(player_of(world, hunter)).faded(stage.presence_at(spot)),
                             ring.width / 12, ring.width);
    }
}

void draw_players(const PlayStage& stage) {
    const World& world = stage.world;
    if (world.seats.players == 1) return;
    for (int player = 0; player < world.seats.players; ++player) {
        const ActorId actor = actor_of(world, player);
        if (!is_in_view(stage, actor)) continue;
        if (actor >= first_sub && (world.phase == Phase::playing || world.phase == Phase::hunter_caught)) {
            if (world.hulls[actor].state == HullState::bubbled) draw_hull_bubble(stage, actor);
            if (world.hulls[actor].state == HullState::dazzled) draw_hull_stars(stage, actor);
        }
        draw_mark_beside(stage, actor, player);
    }
}

void draw_round_news(const PlayStage& stage) {
    const std::optional<RoundNews> news = round_news(stage.world);
    if (!news) return;
    Canvas& canvas = stage.canvas;
    const double size = canvas.is_narrow() ? 12 : 16;
    const TextStyle style{Font::heading, size, canvas.colours().text, Align::centre};
    const double mark = news->player ? size * 1.5 : 0;
    Box plate = Box::around({stage.window.centre().x, clearest_height(stage)},
                            canvas.text_width(news->words, style) + mark + (size * 1.5), size * 1.9);
    canvas.fill(plate, canvas.colours().background.faded(0.88), size / 2);
    plate = plate.inset(size / 2, 4);
    if (news->player) draw_player_mark(canvas, plate.cut_left(mark), *news->player);
    canvas.text(news->words, plate, style);
}

void draw_crew_wakes(const PlayStage& stage, Box box) {
    const World& world = stage.world;
    const double width = std::min(box.width / world.sub_count, 44.0);
    for (const ActorId sub : world.subs()) {
        Box own = box.cut_left(width);
        const int beads = world.wakes[sub].beads;
        draw_player_mark(stage.canvas, own.cut_left(12), player_of(world, sub));
        stage.canvas.text(ShortText("\u00D7{}", beads + 1), own,
                          {Font::heading, width < 36 ? 8.0 : 12.0,
                           beads > 0 ? stage.canvas.colours().warning : stage.canvas.colours().dim_text});
    }
}

// In a race the score is that of the round, which is what wins it.
void draw_standing(const PlayStage& stage, Box box, int player) {
    constexpr int rounds_to_win = 2;
    Canvas& canvas = stage.canvas;
    const World& world = stage.world;
    const Palette& colours = canvas.colours();
    const bool is_race = world.seats.rules().is_race;
    const ActorId actor = actor_of(world, player);
    box = box.centred(std::min(box.width, 116.0), box.height);
    draw_player_mark(canvas, box.cut_left(26).centred(22, 22), player);
    Box lower = box.cut_bottom(10);
    const Score score = (is_race ? world.round_scores : world.scores)[player];
    canvas.text(with_commas(score), box, {Font::heading, box.width < 84 ? 8.0 : 12.0, colours.text});

    for (int round = 0; is_race && round < rounds_to_win; ++round) {
        const bool is_won = round < world.rounds_won[player];
        canvas.sprite(is_won ? sprites::star[0] : sprites::empty_star[0], lower.cut_left(13).centred(12, 12));
    }
    if (actor < first_sub) {
        canvas.text("HUNTER", lower, {Font::heading, 8, colours.dim_text});
        return;
    }
    const int beads = world.wakes[actor].beads;
    canvas.text(ShortText("{} \u00D7{}", is_race ? "" : "THE SUB", beads + 1), lower,
                {Font::heading, 8, beads > 0 || !is_race ? colours.warning : colours.dim_text});
}

}  // namespace pearlwake::view
