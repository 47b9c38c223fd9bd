// How a game stands, for the play screen, the pause menu and the end: its figures and its goals.
#pragma once

#include <functional>
#include <span>

#include "pearlwake/play/mode.hpp"
#include "pearlwake/store/campaign.hpp"
#include "pearlwake/view/canvas.hpp"

namespace pearlwake::scenes {

// The time played, and what the rules give the player to count, side by side.
inline constexpr double figures_height = 36;
void draw_figures(view::Canvas& canvas, view::Box box, const World& world, const Rules& rules);

// None but in an Adventure level.
std::span<const store::StarGoal> goals_of(const play::Mode& mode);
// To go under the maze: in one row, or on a narrow screen one above another.
double goal_strip_height(const view::Canvas& canvas, std::span<const store::StarGoal> goals);
void draw_goal_strip(view::Canvas& canvas, view::Box box, std::span<const store::StarGoal> goals, const World& world);

// The score and the figures, with the goals of an Adventure level, or the depth, fittings and seed of a Dive.
// It refers to its arguments.
struct Standing {
    static constexpr double width = 330;
    double height = 0;
    std::function<void(view::Canvas&, view::Box)> draw;
};
Standing standing_in(view::Canvas& canvas, const play::Mode& mode, const play::Game& game, const World& world);

}  // namespace pearlwake::scenes
