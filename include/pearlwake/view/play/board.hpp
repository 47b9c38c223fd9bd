// A maze during a game: its reef, what is left in it, and its devices.
#pragma once

#include <vector>

#include "pearlwake/view/play/stage.hpp"
#include "pearlwake/view/reef/blooming.hpp"

namespace pearlwake::view {

class Board {
public:
    void observe(const World& world, const Events& events);
    void forget() { blooming_.forget_waves(); }
    // Before drawing. True if the maze or the theme is another than before.
    bool update(const Theme& theme, const World& world, const Arena& arena, const GameLook& look);
    void draw(const PlayStage& stage);
    // Over the dark.
    void draw_what_shines(const PlayStage& stage) const;
    // Over the hunters, who are wider than the cell in which they wait.
    void draw_locked_doors(const PlayStage& stage) const;

    [[nodiscard]] const ReefPicture& reef() const { return reef_; }

private:
    ReefPicture reef_;
    Blooming blooming_;
    std::vector<Cell> props_;  // the cells that are drawn as sprites, because they move or outgrow a cell
};

}  // namespace pearlwake::view
