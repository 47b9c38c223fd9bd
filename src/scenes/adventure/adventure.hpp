// What a pack's screens share. The map leads to a level's intro, that to play, play to the result, and the
// result to the next intro or to the ending.
#pragma once

#include "pearlwake/scenes/routes.hpp"
#include "pearlwake/store/progress.hpp"
#include "pearlwake/ui/stage.hpp"
#include "pearlwake/ui/widgets/menu.hpp"
#include "pearlwake/ui/widgets/page.hpp"

namespace pearlwake::scenes::adventure {

using SharedProgress = std::shared_ptr<store::Progress>;

using Stop = play::PackLevel;

ToPlay play_level(const Stop& stop);

std::unique_ptr<Scene> make_intro(Stage& stage, const store::Folders& folders, Stop stop);
std::unique_ptr<Scene> make_ending(Stage& stage, SharedProgress progress);

// Side by side, as large as the box is high.
void draw_stars(view::Canvas& canvas, view::Box box, const store::Chapter& chapter, store::Stars stars);
// A line for each star, saying what earns it.
inline constexpr double goals_height = 26.0 * store::stars_per_level;
void draw_goals(view::Canvas& canvas, view::Box box, const store::Chapter& chapter, const Arena& arena,
                store::Stars stars);
// "THE KELP".
std::string_view zone_title(Zone zone);
// "17 / 36".
std::string star_tally(const store::Progress& progress);

}  // namespace pearlwake::scenes::adventure
