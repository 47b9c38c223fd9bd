// What the Adventure's screens share. The map leads to a level's intro, that to play, play to the result, and the
// result to the next intro or to the ending.
#pragma once

#include "pearlwake/scenes/context.hpp"
#include "pearlwake/scenes/screens.hpp"
#include "pearlwake/scenes/widgets/menu.hpp"
#include "pearlwake/scenes/widgets/page.hpp"
#include "pearlwake/store/progress.hpp"

namespace pearlwake::scenes::adventure {

using SharedProgress = std::shared_ptr<store::Progress>;

// One level of the campaign, counted from 0.
struct Stop {
    SharedProgress progress;
    int level = 0;

    [[nodiscard]] const store::Chapter& chapter() const { return progress->chapter(level); }
    [[nodiscard]] const store::LevelRecord& record() const { return progress->record(level); }
    [[nodiscard]] bool is_last() const { return level + 1 == progress->level_count(); }
};

SharedProgress open_progress(const Context& context);
// Shows the player why progress cannot be kept, if it cannot.
void show_notices(Context& context, store::Progress& progress);

play::Game prepare_level(const Context& context, const Stop& stop);
ToPlay play_level(Context& context, const Stop& stop);

std::unique_ptr<Scene> make_intro(Context& context, Stop stop);
std::unique_ptr<Scene> make_result(Context& context, Stop stop, const Outcome& outcome);
std::unique_ptr<Scene> make_ending(Context& context, SharedProgress progress);

// Side by side, as large as the box is high.
void draw_stars(view::Canvas& canvas, view::Box box, store::Stars stars);
// A line for each star, saying what earns it.
inline constexpr double goals_height = 26.0 * store::stars_per_level;
void draw_goals(view::Canvas& canvas, view::Box box, const store::Chapter& chapter, const Arena& arena,
                store::Stars stars);
// "17 / 36".
std::string star_tally(const store::Progress& progress);

}  // namespace pearlwake::scenes::adventure
