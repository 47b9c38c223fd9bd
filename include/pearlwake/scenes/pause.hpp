// The two overlays that hold a game: the pause menu, and the offer of a maze that has just been saved.
#pragma once

#include "pearlwake/scenes/playing/standing.hpp"
#include "pearlwake/scenes/routes.hpp"
#include "pearlwake/ui/widgets/menu.hpp"

namespace pearlwake::scenes {

// `restart` and `watch` return a transition for the play scene, which is applied once the overlay has closed.
struct PauseRequest {
    std::function<Transition()> restart;
    std::function<Transition()> watch;  // looks for a change to the maze on each update; stay() leaves the menu open
    std::string leave_label;
    std::vector<MenuItem> further_items;
    Standing standing;  // beside the pause menu, unless further items need the room
};
std::unique_ptr<Scene> make_pause(Stage& stage, PauseRequest request);

// `changed` is the game that a restart would begin.
std::unique_ptr<Scene> make_restart_offer(Stage& stage, play::Game changed, PauseRequest request);

}  // namespace pearlwake::scenes
