// The whole of a large maze in small, while the view follows the player.
#pragma once

#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

class SmallMap {
public:
    void forget() { picture_ = {}; }
    // In a corner of the maze.
    void draw(const PlayStage& stage);
    // In a room of its own.
    void draw(const PlayStage& stage, Box room);

private:
    void draw_at(const PlayStage& stage, const MazeLayout& map);
    void paint(const PlayStage& stage, int side);

    Image picture_;
    CellSet items_shown_;
    Rgba background_;
    bool on_left_ = false;
};

}  // namespace pearlwake::view
