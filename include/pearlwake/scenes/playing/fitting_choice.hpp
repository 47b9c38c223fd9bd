// Between two reefs of a Dive: the player takes one of the fittings on offer.
#pragma once

#include <functional>
#include <memory>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/scenes/routes.hpp"
#include "pearlwake/ui/stage.hpp"

namespace pearlwake::scenes {

// The world and the arena are the play scene's, which waits beneath.
struct FittingRequest {
    const World& world;
    const Arena& arena;
    std::function<void(int offer)> take;
    std::function<Transition()> pause;  // applied once the choice has closed
};
std::unique_ptr<Scene> make_fitting_choice(Stage& stage, FittingRequest request);

}  // namespace pearlwake::scenes
