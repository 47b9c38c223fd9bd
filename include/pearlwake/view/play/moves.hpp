// Where actors and beads are drawn: between the places that the ticks give them.
#pragma once

#include <array>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/view/box.hpp"

namespace pearlwake::view {

class Moves {
public:
    // `before` is the world a tick earlier.
    void observe(const World& before, const World& world, const Arena& arena);

    // In the rules' pixels.
    [[nodiscard]] Spot place_of(ActorId actor, const World& world, double time) const;
    [[nodiscard]] Spot place_on_trail(ActorId sub, int steps_behind, const World& world, double time) const;
    // The side to which it last swam.
    [[nodiscard]] bool faces_left(ActorId actor, const World& world) const;

private:
    struct Move {
        Pixel from;
        Pixel to;
        Ticks start = 0;
        Ticks length = 0;
    };
    std::array<Move, max_actors> moves_{};
    std::array<bool, max_actors> faced_left_{};
};

}  // namespace pearlwake::view
