// The still part of a maze's picture: water, rock, coral, plants and pearls. It is painted once and kept.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "pearlwake/view/maze_view.hpp"
#include "pearlwake/view/reef/patchwork.hpp"
#include "pearlwake/view/reef/scenery.hpp"

namespace pearlwake::view {

struct ReefStyle {
    std::optional<Colour> wall_colour;
    Zone zone = Zone::shallows;
};

class ReefPicture {
public:
    // True if the maze or the theme is another than before. Then it has no heads, and each cell shows its own tile.
    bool set_maze(const Theme& theme, const Grid<Tile>& tiles);
    // All of them are grey at first.
    void set_heads(std::span<const CoralHead> heads);
    void set_bloom(int head, const Bloom& bloom) { scenery_.garden.set_bloom(head, bloom, picture_); }
    void set_colour(int head, int colour) { scenery_.garden.set_colour(head, colour, picture_); }
    // Shows another tile in a cell of floor.
    void show(Cell cell, Tile tile);

    // Fills the canvas's clip: beyond the maze there is more rock.
    void draw(Canvas& canvas, const MazeLayout& layout, const ReefStyle& style);
    // The maze alone, with no copy kept.
    Image whole_picture(const Theme& theme, int cell_pixels, const ReefStyle& style);

    [[nodiscard]] bool is_painted() const { return picture_.is_painted(); }
    [[nodiscard]] const RockShape& rock() const { return scenery_.rock; }
    [[nodiscard]] const Garden& garden() const { return scenery_.garden; }

private:
    void dress(const Theme& theme, int side, const ReefStyle& style);
    void paint(const Theme& theme, const platform::Surface& target, platform::Rect cells);

    Scenery scenery_;
    Patchwork picture_{Patchwork::Kind::opaque};
    SpriteCache sprites_;
    std::uint64_t theme_stamp_ = 0;
    std::optional<Zone> zone_;  // of the scenery's colours, once it has some
};

}  // namespace pearlwake::view
