// A small scene that shows what a fitting does, chosen by the rules that it changes.
#pragma once

#include "pearlwake/game/dive.hpp"
#include "pearlwake/view/canvas.hpp"
#include "pearlwake/view/diorama.hpp"

namespace pearlwake::scenes {

// Keep one from frame to frame.
class FittingPicture {
public:
    static constexpr double height = 112;

    // The box is from 168 to 240 wide. The scene moves as `now` goes on.
    void draw(view::Canvas& canvas, view::Box box, const Fitting& fitting, Ticks now);

private:
    view::Diorama scenery_;
};

}  // namespace pearlwake::scenes
