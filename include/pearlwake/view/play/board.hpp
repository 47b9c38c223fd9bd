// A maze during a game: its walls, what is left in it, and its devices.
#pragma once

#include "pearlwake/view/maze_tiles.hpp"
#include "pearlwake/view/play/stage.hpp"

namespace pearlwake::view {

class Board {
public:
    // Before drawing. True if the maze or the tileset is another than before.
    bool update(const Theme& theme, const World& world, const Arena& arena);
    void draw(const PlayStage& stage);
    // Over the actors, who are wider than the cell in which they wait.
    void draw_locked_doors(const PlayStage& stage) const;

    [[nodiscard]] const MazeTiles& tiles() const { return tiles_; }

private:
    MazeTiles tiles_;
    CellSet items_shown_;
    std::vector<Cell> props_;  // the cells that are drawn as sprites, because they move or outgrow a cell
};

}  // namespace pearlwake::view
