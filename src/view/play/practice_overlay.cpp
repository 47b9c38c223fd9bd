#include "pearlwake/view/play/practice_overlay.hpp"

#include "pearlwake/game/appearance.hpp"
#include "pearlwake/view/figures.hpp"

namespace pearlwake::view {
namespace {

constexpr int cells_foreseen = 24;

void draw_path(const PlayStage& stage, ActorId hunter, Rgba colour) {
    // Each keeps to a lane of its own, so that paths along one corridor all show.
    const double lane = ((hunter % 4) - 1.5) * stage.layout.cell * 0.17;
    const auto spot = [&](Cell cell) { return stage.layout.box_of(cell).moved(lane, lane).centre(); };
    Cell from = stage.world.cell(hunter);
    for (const Cell to : path_ahead(stage.world, stage.arena, hunter, cells_foreseen)) {
        if (squared_distance(from, to) == 1) stage.canvas.line(spot(from), spot(to), colour, stage.layout.cell / 9);
        from = to;
    }
}

// A target beyond the window is shown at the nearest edge.
void draw_target(const PlayStage& stage, Cell target, Species kind, Rgba colour) {
    const Box inside = stage.window.inset(stage.layout.cell * 0.65);
    const Spot wanted = stage.layout.box_of(target).centre();
    const Spot spot{std::max(inside.x, std::min(wanted.x, inside.right())),
                    std::max(inside.y, std::min(wanted.y, inside.bottom()))};
    stage.canvas.outline(stage.square(spot, 1.3), colour, stage.layout.cell / 8, stage.layout.cell);
    draw_hunter(stage.canvas, stage.square(spot, 0.75), kind, Direction::down, 0, stage.look.hunter_marks);
}

}  // namespace

void draw_practice_overlay(const PlayStage& stage) {
    for (const ActorId hunter : stage.world.hunters()) {
        const std::optional<Cell> target = current_target(stage.world, stage.arena, hunter);
        if (!target || hunter_look(stage.world, stage.arena, hunter) == HunterLook::hidden) continue;
        const Species kind = stage.world.minds[hunter].species;
        const Rgba colour = hunter_colour(stage.canvas.theme(), kind);
        draw_path(stage, hunter, colour);
        draw_target(stage, *target, kind, colour);
    }
}

}  // namespace pearlwake::view
