// A game as the player sees it: maze, actors, effects and scoreboard. It only reads the World.
#pragma once

#include <memory>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/game/events.hpp"
#include "pearlwake/view/maze_view.hpp"

namespace pearlwake::view {

struct GameLook {
    double blend = 1;            // Pacer::blend()
    Score high_score = 0;        // to beat
    int high_score_speed = 100;  // percent, at which that was set
    bool hunter_marks = false;
    bool no_flashing = false;
    bool practice_overlay = false;
    bool scoreboard = true;
    std::string_view label;  // a word or two, such as PRACTICE or DEMO
    bool ranked = true;      // an unranked game never beats the high score
};

class GameView {
public:
    GameView();
    GameView(GameView&&) noexcept;
    GameView& operator=(GameView&&) noexcept;
    ~GameView();

    // After each tick. A jump in time (a seek, a rewind, a new game) needs no notice.
    void observe(const World& world, const Arena& arena, const Events& events);
    // Returns where the maze lies, which may reach beyond the room when the view follows Pip.
    MazeLayout draw(Canvas& canvas, Box room, const World& world, const Arena& arena, const GameLook& look = {});

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace pearlwake::view
