// What all parts of a game's picture share during one frame.
#pragma once

#include "pearlwake/view/game_view.hpp"

namespace pearlwake::view {

struct PlayStage {
    Canvas& canvas;
    const World& world;
    const Arena& arena;
    const GameLook& look;
    MazeLayout layout;
    Box window;             // the part of the maze that shows
    double actor_size = 1;  // in cells
    Spot hero;              // where the player is drawn

    // In ticks, with the fraction of a tick that a fast display shows.
    [[nodiscard]] double time() const { return world.now - 1 + look.blend; }
    [[nodiscard]] Box square(Spot centre, double cells) const {
        return Box::around(centre, cells * layout.cell, cells * layout.cell);
    }
    [[nodiscard]] bool is_dark() const {
        return arena.rules().sight > 0 && world.phase != Phase::cleared && world.phase != Phase::victory;
    }
    // How well something at this spot can be seen, from 0 to 1.
    [[nodiscard]] double light_at(Spot spot) const;
};

// A line of text on a plate, so that it can be read over anything. It is kept inside the window.
void draw_plate(const PlayStage& stage, std::string_view text, Spot centre, double size, Rgba colour);

}  // namespace pearlwake::view
