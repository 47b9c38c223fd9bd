// The two overlays that hold a game: the pause menu, and the offer of a maze that has just been saved.
#pragma once

#include "pearlwake/scenes/routes.hpp"
#include "pearlwake/ui/widgets/menu.hpp"

namespace pearlwake::scenes {

// The first two answer for the play scene, and the overlay then closes.
struct PauseRequest {
    std::function<Transition()> restart;
    std::function<Transition()> watch;  // asked all the time; stay() leaves the menu open
    std::string leave_label;
    std::vector<MenuItem> further_items;
};
std::unique_ptr<Scene> make_pause(Stage& stage, PauseRequest request);

// `changed` is the game that a restart would begin. `watch` and `restart` are as above.
std::unique_ptr<Scene> make_restart_offer(Stage& stage, play::Game changed, PauseRequest request);

}  // namespace pearlwake::scenes
