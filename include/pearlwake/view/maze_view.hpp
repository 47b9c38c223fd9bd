// A maze drawn from its tiles: for the game, the editor, thumbnails and picture files.
#pragma once

#include <memory>
#include <optional>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/level/level.hpp"
#include "pearlwake/view/canvas.hpp"
#include "pearlwake/view/ration.hpp"

namespace pearlwake::view {

// Where a maze's cells lie in the layout space.
struct MazeLayout {
    Box box;
    double cell = 1;

    // As large as fits, centred, with a whole number of pixels to a cell.
    static MazeLayout fitted(const Canvas& canvas, Box room, int columns, int rows);
    // For a view that zooms and scrolls: `cell` and `corner` are rounded to whole pixels.
    static MazeLayout at(const Canvas& canvas, Spot corner, double cell, int columns, int rows);

    [[nodiscard]] Box box_of(Cell place) const {
        return {box.x + (place.x * cell), box.y + (place.y * cell), cell, cell};
    }
    // Where the middle of an actor is, at this pixel of the rules.
    [[nodiscard]] Spot spot_of(Spot pixel) const {
        return {box.x + ((pixel.x + 1) * cell / pixels_per_cell), box.y + (pixel.y * cell / pixels_per_cell)};
    }
    [[nodiscard]] Spot spot_of(Pixel pixel) const { return spot_of(Spot{pixel.x, pixel.y}); }
    // It may lie outside the maze.
    [[nodiscard]] Cell cell_at(Spot spot) const;
};

// Keep one for each maze on the screen, from frame to frame: it redraws only the cells that have changed.
class MazeView {
public:
    MazeView();
    MazeView(MazeView&&) noexcept;
    MazeView& operator=(MazeView&&) noexcept;
    ~MazeView();

    // Each draws once a frame at most. Every tile, marks included, with no coral in bloom:
    void draw(Canvas& canvas, const MazeLayout& layout, const Grid<Tile>& tiles, std::optional<Colour> wall_colour);
    // These two fill the room, with rock round the maze. A level with its actors at their starts, and its coral in
    // bloom:
    MazeLayout draw(Canvas& canvas, Box room, const Level& level, Zone zone = Zone::shallows);
    // The same, as one of many: it is left out until the ration allows for painting it.
    void draw(Canvas& canvas, Box room, const Level& level, Zone zone, Ration& ration);
    // A reef as a game left it: its pearls, and the heads that bloomed. Nobody is in it, and it is never dark.
    MazeLayout draw(Canvas& canvas, Box room, const World& world, const Arena& arena);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

// A level as it starts, with no display, for platform::save_png.
Image maze_picture(const Theme& theme, const Level& level, int cell_pixels = sprites::cell_size);

}  // namespace pearlwake::view
