// All who move: the player, the hunters and shots, drawn between the places that the ticks give them.
#pragma once

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

class Actors {
public:
    // `before` is the world a tick earlier.
    void observe(const World& before, const World& world, const Arena& arena);
    void forget() { moves_ = {}; }

    // In the rules' pixels.
    [[nodiscard]] Spot place_of(ActorId actor, const World& world, double time) const;
    void draw(const PlayStage& stage) const;

private:
    struct Move {
        Pixel from;
        Pixel to;
        Ticks start = 0;
        Ticks length = 0;

        [[nodiscard]] Spot place(Pixel now, double time) const;
    };
    std::array<Move, max_actors> moves_{};
};

}  // namespace pearlwake::view
