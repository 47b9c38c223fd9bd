#include "pearlwake/scenes/playing/coach.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <string_view>

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/game/sight.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/play/scoreboard.hpp"
#include "pearlwake/view/sprites.hpp"

namespace pearlwake::scenes {
namespace {

struct TipInfo {
    bool store::Settings::* seen;
    std::string_view text;
};
constexpr std::array<TipInfo, 3> tips{{{&store::Settings::seen_flash_hint, "Flash to dazzle it!"},
                                       {&store::Settings::seen_wake_hint, "Beads multiply your points"},
                                       {&store::Settings::seen_bloom_hint, "Glinting pearls make coral bloom"}}};

bool has_hunter_to_flash(const World& world, const Arena& arena) {
    return can_flash(world, arena.rules(), first_sub) && std::ranges::any_of(world.hunters(), [&](ActorId hunter) {
               return world.minds[hunter].is_dangerous() &&
                      is_in_sight(world, arena, world.cell(first_sub), world.motion[first_sub].heading,
                                  world.cell(hunter), arena.rules().flash_range);
           });
}

// On a phone that lies sideways, the maze leaves only its outer wall for a hint.
bool is_low(view::Box room) {
    return room.height < 400;
}

double plate_height(view::Box room) {
    return is_low(room) ? 20 : 30;
}

bool has_budding_coral(const World& world, const Arena& arena) {
    for (int head = 0; head < std::ssize(arena.coral().heads); ++head) {
        if (is_budding(world, arena, head)) return true;
    }
    return false;
}

}  // namespace

bool Coach::is_due(Tip tip, const World& world, const Arena& arena) const {
    if (stage_.settings().*tips[index_of(tip)].seen) return false;
    switch (tip) {
        case Tip::flash: return has_hunter_to_flash(world, arena);
        case Tip::wake: return world.wakes[first_sub].beads > 0;
        case Tip::bloom: break;
    }
    return has_budding_coral(world, arena);
}

void Coach::observe(const World& world, const Arena& arena) {
    if (tip_ && ++shown_for_ >= hint_time) {
        preferences_.change_setting(tips[index_of(*tip_)].seen, true);
        tip_.reset();
    }
    if (world.phase != Phase::playing) return;
    for (const Tip tip : {Tip::flash, Tip::wake, Tip::bloom}) {
        // A chance to flash passes in a moment, so it alone cuts in.
        const bool may_begin = !tip_ || (tip == Tip::flash && tip_ != tip);
        if (!may_begin || !is_due(tip, world, arena)) continue;
        tip_ = tip;
        shown_for_ = 0;
    }
}

// It moves only when a sub comes near, so that it can be read.
double Coach::row_clear_of_subs(view::Box room, const view::MazeLayout& maze, const World& world) {
    const double margin = (plate_height(room) / 2) + (is_low(room) ? 0 : 4);
    const double top = std::max(maze.box.y - margin, view::Scoreboard::maze_room(stage_.canvas, room).y + margin);
    const double bottom = std::min(maze.box.bottom() + margin, room.bottom() - margin);
    const auto clearance = [&](bool of_top) {
        double least = room.height;
        for (const ActorId sub : world.subs()) {
            least = std::min(least, std::abs(maze.spot_of(world.motion[sub].at).y - (of_top ? top : bottom)));
        }
        return least;
    };
    const bool is_crowded = clearance(at_top_) < margin + (1.5 * maze.cell);
    if (is_crowded && clearance(!at_top_) > clearance(at_top_)) at_top_ = !at_top_;
    return at_top_ ? top : bottom;
}

std::optional<view::Box> Coach::draw(view::Canvas& canvas, view::Box room, const view::MazeLayout& maze,
                                     const World& world) {
    if (!tip_) return std::nullopt;
    const view::Palette& colours = canvas.colours();
    const std::string_view text = tips[index_of(*tip_)].text;
    const view::TextStyle style = ui::heading_text(canvas.is_narrow() || is_low(room) ? 8 : 12, colours.text);
    const std::string key = tip_ == Tip::flash ? stage_.controls.label(store::Control::fire) : "";
    const double sign_width = key.empty() ? 20 : ui::key_cap_width(canvas, key);
    const view::Box plate = view::Box::around({room.centre().x, row_clear_of_subs(room, maze, world)},
                                              sign_width + canvas.text_width(text, style) + 36, plate_height(room));
    canvas.fill(plate, colours.background.faded(0.92), plate.height / 2);
    canvas.outline(plate, colours.warning, 2, plate.height / 2);
    view::Box inside = plate.inset(14, 0);
    const view::Box sign = inside.cut_left(sign_width);
    if (!key.empty()) {
        ui::draw_key_cap(canvas, sign, key);
    } else if (tip_ == Tip::wake) {
        canvas.sprite(view::sprites::bead[0], sign.centred(32, 32));
    } else {
        canvas.sprite(view::sprites::sparkle[2], sign.centred(26, 26));
        canvas.sprite(view::sprites::tile(Tile::pearl), sign.centred(32, 32));
    }
    canvas.text(text, inside.moved(8, 0), style);
    return plate;
}

}  // namespace pearlwake::scenes
