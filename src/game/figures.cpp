// The part of an Arena that follows from its rules: each level's figures, scaled to the maze.
#include <algorithm>

#include "pearlwake/game/arena.hpp"
#include "pearlwake/rules/rule_file.hpp"

namespace pearlwake {

int Arena::scaled(int pearls) const {
    return ((pearls * pearl_count_) + (rules_.reference_pearls / 2)) / rules_.reference_pearls;
}

void Arena::work_out_figures() {
    const Rules& rules = rules_;
    // The first hunter never waits for pearls.
    const auto by_hunter = [&](const Numbers& pearls) {
        return std::array{0, scaled(at_or_last(pearls, 0)), scaled(at_or_last(pearls, 1)),
                          scaled(at_or_last(pearls, 2))};
    };
    den_pearls_after_death_ = by_hunter(rules.den_pearls_after_death);
    for (const int pearls : rules.treasure_pearls) treasure_pearls_.push_back(std::max(scaled(pearls), 1));

    levels_that_differ_ = levels_that_differ(rules);
    for (int level = 1; level <= levels_that_differ_; ++level) {
        figures_.push_back(
            {.sub_speed = rules.sub_speed.at(level),
             .sub_crystal_speed = rules.sub_crystal_speed.at(level),
             .hunter_speed = rules.hunter_speed.at(level),
             .hunter_hiding_speed = rules.hunter_hiding_speed.at(level),
             .hunter_tunnel_speed = rules.hunter_tunnel_speed.at(level),
             .frenzy_pearls = {scaled(rules.frenzy1_pearls.at(level)), scaled(rules.frenzy2_pearls.at(level))},
             .frenzy_speed = {rules.frenzy1_speed.at(level), rules.frenzy2_speed.at(level)},
             .den_pearls = by_hunter(rules.den_pearls.at(level)),
             .den_idle_time = rules.den_idle_time.at(level),
             .schedule = rules.schedule.at(level)});
    }
}

}  // namespace pearlwake
