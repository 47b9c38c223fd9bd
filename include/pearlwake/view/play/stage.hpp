// What all parts of a game's picture share during one frame.
#pragma once

#include <string_view>

#include "pearlwake/view/game_view.hpp"
#include "pearlwake/view/play/darkness.hpp"
#include "pearlwake/view/play/moves.hpp"
#include "pearlwake/view/reef/reef_picture.hpp"

namespace pearlwake::view {

inline constexpr Rgba lamplight = Rgba::hex(0xFFEE96);
inline constexpr Rgba beadlight = Rgba::hex(0xFFCF70);
inline constexpr Rgba crystal_light = Rgba::hex(0x50F0FF);

struct PlayStage {
    Canvas& canvas;
    const World& world;
    const Arena& arena;
    const GameLook& look;
    const ReefPicture& reef;
    const Moves& moves;
    const Darkness& darkness;
    MazeLayout layout;
    Box window;  // the part of the maze that shows

    // In ticks, with the fraction of a tick that a fast display shows.
    [[nodiscard]] double time() const { return world.now - 1 + look.blend; }
    [[nodiscard]] Spot spot_of(ActorId actor) const { return layout.spot_of(moves.place_of(actor, world, time())); }
    // In cells.
    [[nodiscard]] double actor_size() const { return reef.rock().actor_size(); }
    [[nodiscard]] Box square(Spot centre, double cells) const {
        return Box::around(centre, cells * layout.cell, cells * layout.cell);
    }
    void glow(Spot centre, double cells, Rgba colour) const { canvas.glow(centre, cells * layout.cell, colour); }
    // From 0 to 1 and back, in steps, so that most frames leave it as it was. With flashing off it stays halfway.
    [[nodiscard]] double pulse(Ticks period, Ticks offset = 0) const;
    // From 1 in the maze to 0 down a tunnel.
    [[nodiscard]] double presence_at(Spot spot) const;
    // How well something at this spot can be seen, from 0 to 1.
    [[nodiscard]] double light_at(Spot spot) const;
};

// A cone of light from a spot, which the first wall stops. Lengths are in cells.
void draw_beam(const PlayStage& stage, Spot from, Direction way, double length, Rgba colour);

// Moved by as little as that takes, where it fits at all.
Box kept_inside(Box box, Box window);
// Both can be read over anything, and are kept inside the window.
void draw_plate(const PlayStage& stage, std::string_view text, Spot centre, double size, Rgba colour);
void draw_outlined(const PlayStage& stage, std::string_view text, Spot centre, double size, Rgba colour);

}  // namespace pearlwake::view
