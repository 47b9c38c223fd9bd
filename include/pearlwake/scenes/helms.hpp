// The players of a game for several: what each seat asks on a tick, and what its pad feels.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "pearlwake/bot/bot.hpp"
#include "pearlwake/play/game.hpp"
#include "pearlwake/play/steering.hpp"
#include "pearlwake/ui/stage.hpp"

namespace pearlwake::scenes {

class Helms {
public:
    // Seats the stage's party.
    Helms(ui::Stage& stage, const play::Game& game);

    // True for a press that steers or fires, and so must do nothing else.
    bool handle(const ui::UserInput& input, const World& world);
    // After a pause.
    void take_held_keys();
    // Call it once before each step. `anyone` is from every key and pad at once: a crew chooses its fitting so.
    std::vector<Input> next(const World& world, Input anyone);

private:
    struct Post {
        ui::Seat seat;
        std::unique_ptr<bot::Bot> computer;
        play::Steering steering;
        bool has_fired = false;  // since the last tick
    };

    ui::Stage& stage_;
    std::shared_ptr<const Arena> arena_;
    std::vector<Post> posts_;
};

// For replay::Setup::player: "person" if there are only people, or else as in "person, computer".
std::string players_label(const ui::Party& party);
// For each seat of a recorded game, whether the computer had it.
std::vector<bool> computer_seats(const replay::Setup& setup);

// Shakes the pad of each player to whom something has happened. It serves one player too.
void rumble_pads(ui::Stage& stage, const World& world, const Events& events);

}  // namespace pearlwake::scenes
