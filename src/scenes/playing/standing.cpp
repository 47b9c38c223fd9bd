#include "pearlwake/scenes/playing/standing.hpp"

#include <fmt/format.h>

#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "pearlwake/scenes/playing/depth.hpp"
#include "pearlwake/ui/widgets/page.hpp"
#include "pearlwake/view/sprites.hpp"

namespace pearlwake::scenes {
namespace {

using ui::heading_text;

constexpr double goal_star_width = 22;
constexpr double goal_row_height = 24;
constexpr double standing_gap = 12;
constexpr double standing_line = 20;
constexpr double standing_score_height = 36;

view::TextStyle progress_style(const view::Palette& colours, const store::StarGoal& goal, const World& world) {
    constexpr int last_seconds = 10;
    const bool is_clock = goal.measure == store::Measure::seconds;
    const bool is_urgent = is_clock && goal.amount - (world.ticks_played / ticks_per_second) <= last_seconds;
    view::Rgba colour = is_urgent ? colours.danger : colours.warning;
    if (goal.state(world) == store::GoalState::met) colour = colours.good;
    if (goal.state(world) == store::GoalState::failed) colour = colours.dim_text.faded(0.6);
    return heading_text(is_clock ? 12 : 8, colour, view::Align::right);
}

// A goal that was met has its star, and one that was missed is struck out, so neither is told by colour alone.
void draw_goal(view::Canvas& canvas, view::Box box, const store::StarGoal& goal, const World& world) {
    const view::Palette& colours = canvas.colours();
    const store::GoalState state = goal.state(world);
    const bool is_failed = state == store::GoalState::failed;
    canvas.sprite(state == store::GoalState::met ? view::sprites::star[0] : view::sprites::empty_star[0],
                  box.cut_left(goal_star_width).centred(16, 16).moved(-3, -1),
                  platform::white.faded(is_failed ? 0.4 : 1));
    box.cut_right(canvas.text(goal.progress(world), box, progress_style(colours, goal, world)));
    const view::Rgba ink = is_failed ? colours.dim_text.faded(0.6) : colours.text;
    const double width = canvas.text(store::goal_text(goal), box, heading_text(8, ink));
    if (is_failed) canvas.fill({box.x, box.centre().y - 1, width, 1}, colours.dim_text);
}

}  // namespace

void draw_figures(view::Canvas& canvas, view::Box box, const World& world, const Rules& rules) {
    const int seconds = world.ticks_played / ticks_per_second;
    std::vector<std::pair<std::string_view, std::string>> figures{
        {"TIME", fmt::format("{}:{:02}", seconds / 60, seconds % 60)}};
    if (rules.most_beads > 0) figures.emplace_back("WAKE", std::to_string(world.longest_wake));
    if (rules.blooms) {
        figures.emplace_back("BLOOMS", std::to_string(world.blooms));
        figures.emplace_back("DAZZLES", std::to_string(world.dazzles));
    }
    figures.emplace_back("CAUGHT", std::to_string(world.hunters_caught));
    // A long label gets more room.
    const auto width_of = [&](std::string_view label) {
        return std::max(canvas.text_width(label, heading_text(8, {})), 40.0);
    };
    double spare = box.width;
    for (const auto& figure : figures) spare -= width_of(figure.first);
    for (const auto& [label, value] : figures) {
        view::Box place = box.cut_left(width_of(label) + (spare / static_cast<double>(figures.size()))).inset(-8, 0);
        canvas.text(value, place.cut_top(20), heading_text(12, canvas.colours().info, view::Align::centre));
        canvas.text(label, place.cut_top(14), heading_text(8, canvas.colours().dim_text, view::Align::centre));
    }
}

std::span<const store::StarGoal> goals_of(const play::Mode& mode) {
    const auto* level = std::get_if<play::PackLevel>(&mode);
    if (level == nullptr) return {};
    return level->chapter().goals;
}

double goal_strip_height(const view::Canvas& canvas, std::span<const store::StarGoal> goals) {
    return canvas.is_narrow() ? standing_line * static_cast<double>(goals.size()) : goal_row_height;
}

void draw_goal_strip(view::Canvas& canvas, view::Box box, std::span<const store::StarGoal> goals, const World& world) {
    if (canvas.is_narrow()) {
        for (const store::StarGoal& goal : goals)
            draw_goal(canvas, box.cut_top(standing_line).inset(16, 0), goal, world);
        return;
    }
    constexpr double gap = 28;
    const auto width_of = [&](const store::StarGoal& goal) {
        return goal_star_width + canvas.text_width(store::goal_text(goal), heading_text(8, {})) + 10 +
               canvas.text_width(goal.progress(world), progress_style(canvas.colours(), goal, world));
    };
    double total = -gap;
    for (const store::StarGoal& goal : goals) total += width_of(goal) + gap;
    box = box.centred(total, box.height);
    for (const store::StarGoal& goal : goals) {
        draw_goal(canvas, box.cut_left(width_of(goal)), goal, world);
        box.cut_left(gap);
    }
}

Standing standing_in(view::Canvas& canvas, const play::Mode& mode, const play::Game& game, const World& world) {
    const Arena& arena = game.arena->now(world);
    const std::span<const store::StarGoal> goals = goals_of(mode);
    const bool is_dive = arena.dive() != nullptr;
    const double carried = is_dive ? fittings_height(canvas, Standing::width, world, arena) : 0;
    double height = standing_line + standing_score_height + figures_height;
    if (!goals.empty()) height += standing_gap + (goal_row_height * static_cast<double>(goals.size()));
    if (is_dive) height += (2 * standing_gap) + depth_gauge_height + carried + standing_line;

    return {height, [=, &arena, &world, seed = game.setup.seed](view::Canvas& target, view::Box box) {
                const view::Palette& colours = target.colours();
                const view::TextStyle small = heading_text(8, colours.dim_text, view::Align::centre);
                target.text(ui::capitals(arena.level().name), box.cut_top(standing_line), small);
                target.text(ui::score_text(world.score), box.cut_top(standing_score_height).moved(0, -3),
                            heading_text(24, colours.text, view::Align::centre));
                draw_figures(target, box.cut_top(figures_height), world, arena.rules());
                box.cut_top(standing_gap);
                for (const store::StarGoal& goal : goals) {
                    draw_goal(target, box.cut_top(goal_row_height).inset(10, 0), goal, world);
                }
                if (!is_dive) return;
                draw_depth_gauge(target, box.cut_top(depth_gauge_height), arena, world.level);
                box.cut_top(standing_gap);
                draw_fittings(target, box.cut_top(carried), world, arena);
                target.text(fmt::format("SEED {}", seed), box.cut_top(standing_line), small);
            }};
}

}  // namespace pearlwake::scenes
