// A piece of reef that is only scenery: behind a menu, or as an illustration.
#pragma once

#include <initializer_list>
#include <string_view>

#include "pearlwake/base/grid.hpp"
#include "pearlwake/view/reef/reef_picture.hpp"

namespace pearlwake::view {

// ' ' is water, '#' rock, '.' a pearl and '*' a crystal. Each letter is a coral head: in bloom if it is a capital.
using ReefPlan = Grid<char>;
using PlanRows = std::initializer_list<std::string_view>;

ReefPlan plan_of(PlanRows rows);
// Adds all but the water of `rows`, where the plan has water. `foot` is the place of their bottom left corner.
void add_to_plan(ReefPlan& plan, Cell foot, PlanRows rows);
// Water over a bed that is `depth` cells thick.
ReefPlan seabed_plan(const MazeLayout& layout, int depth);

// Enough cells to cover the box, from its bottom left corner.
MazeLayout layout_covering(const Canvas& canvas, Box box, double cell);

// Keep one from frame to frame: it is painted once for each plan, size and zone.
class Diorama {
public:
    // Fills the box, with more rock beyond the plan.
    void draw(Canvas& canvas, Box box, const MazeLayout& layout, const ReefPlan& plan, Zone zone = Zone::shallows);
    // Painted walls would hide the text, so a theme that has them gets only the water.
    void draw_behind_text(Canvas& canvas, Box box, const MazeLayout& layout, const ReefPlan& plan,
                          Zone zone = Zone::shallows);
    // Motes and fronds, over what was last drawn.
    void stir(Canvas& canvas, Box box, const MazeLayout& layout, Zone zone, Ticks now) const;

private:
    void plant();

    ReefPlan plan_;
    Grid<Tile> tiles_;
    ReefPicture reef_;
};

}  // namespace pearlwake::view
