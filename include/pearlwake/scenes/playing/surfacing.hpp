// The end of a Dive that was won: the boss sinks into the dark, and the sub rises to the light.
#pragma once

#include <memory>

#include "pearlwake/scenes/routes.hpp"
#include "pearlwake/ui/stage.hpp"

namespace pearlwake::scenes {

// It gives way to `next`.
std::unique_ptr<Scene> make_surfacing(ui::Stage& stage, ToGameOver next);

}  // namespace pearlwake::scenes
