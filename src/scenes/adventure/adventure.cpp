#include "adventure.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace pearlwake::scenes::adventure {

ToPlay play_level(const Stop& stop) {
    return {.mode = stop, .leave_label = "Leave level"};
}

void draw_stars(view::Canvas& canvas, view::Box box, const store::Chapter& chapter, store::Stars stars) {
    const double side = box.height;
    view::Box row = box.centred(side * 1.1 * static_cast<double>(chapter.star_count()), side);
    for (std::size_t star = 0; star < chapter.star_count(); ++star) {
        canvas.sprite(stars[star] ? view::sprites::star[0] : view::sprites::empty_star[0], row.cut_left(side * 1.1));
    }
}

void draw_goals(view::Canvas& canvas, view::Box box, const store::Chapter& chapter, const Arena& arena,
                store::Stars stars) {
    box = box.centred(std::min(box.width, 260.0),
                      goals_height / store::stars_per_level * static_cast<double>(chapter.star_count()));
    for (std::size_t star = 0; star < chapter.star_count(); ++star) {
        view::Box line = box.cut_top(goals_height / store::stars_per_level);
        canvas.sprite(stars[star] ? view::sprites::star[0] : view::sprites::empty_star[0],
                      line.cut_left(32).inset(2).moved(-3, 0));
        canvas.text(star == 0 ? arena.goal().task : store::goal_text(chapter.goals[star - 1]), line,
                    small_text(stars[star] ? canvas.colours().warning : canvas.colours().text));
    }
}

std::string_view zone_title(Zone zone) {
    constexpr std::array<std::string_view, 3> titles{"THE SHALLOWS", "THE KELP", "THE TRENCH"};
    return titles[index_of(zone)];
}

std::string star_tally(const store::Progress& progress) {
    return fmt::format("{}/{}", progress.star_count(), progress.most_stars());
}

}  // namespace pearlwake::scenes::adventure
