// The part of an Arena that follows from its rules: each level's figures, scaled to the maze.
#include "pearlwake/game/arena.hpp"

namespace pearlwake {
namespace {

std::array<Passes, speed_cycle> most_steps(const Numbers& usual_speeds, const Numbers& hurried_speeds) {
    std::array<Passes, speed_cycle> passes{};
    for (Ticks tick = 0; tick < speed_cycle; ++tick) {
        const StepsBySpeed& steps = steps_on_tick(tick);
        auto& [usual, hurried] = passes[tick];
        for (const int speed : usual_speeds) hurried = usual = std::max(usual, steps[speed]);
        for (const int speed : hurried_speeds) hurried = std::max(hurried, steps[speed]);
    }
    return passes;
}

}  // namespace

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

    // The further hunters have speeds of their own. Spare passes are harmless, so a maze with any allows for the
    // fastest.
    bool only_first_hunters = true;
    for (ActorId hunter = 0; hunter < std::ssize(level_.hunters); ++hunter) {
        if (hunter_kind(hunter) > HunterKind::cinque) only_first_hunters = false;
    }

    const std::size_t levels = std::max({rules.sub_speed.values.size(), rules.sub_crystal_speed.values.size(),
                                         rules.hunter_speed.values.size(), rules.hunter_hiding_speed.values.size(),
                                         rules.hunter_tunnel_speed.values.size(), rules.frenzy1_pearls.values.size(),
                                         rules.frenzy2_pearls.values.size(), rules.frenzy1_speed.values.size(),
                                         rules.frenzy2_speed.values.size(), rules.den_pearls.values.size(),
                                         rules.den_idle_time.values.size(), rules.schedule.values.size()});
    for (int level = 1; level <= static_cast<int>(levels); ++level) {
        Figures figures{
            .sub_speed = rules.sub_speed.at(level),
            .sub_crystal_speed = rules.sub_crystal_speed.at(level),
            .hunter_speed = rules.hunter_speed.at(level),
            .hunter_hiding_speed = rules.hunter_hiding_speed.at(level),
            .hunter_tunnel_speed = rules.hunter_tunnel_speed.at(level),
            .frenzy_pearls = {scaled(rules.frenzy1_pearls.at(level)), scaled(rules.frenzy2_pearls.at(level))},
            .frenzy_speed = {rules.frenzy1_speed.at(level), rules.frenzy2_speed.at(level)},
            .den_pearls = by_hunter(rules.den_pearls.at(level)),
            .den_idle_time = rules.den_idle_time.at(level),
            .schedule = rules.schedule.at(level)};
        figures.passes =
            most_steps({figures.sub_speed, figures.hunter_speed, figures.hunter_hiding_speed,
                        figures.hunter_tunnel_speed, rules.hunter_den_speed, only_first_hunters ? 0 : max_speed},
                       {figures.sub_crystal_speed, figures.frenzy_speed[0], figures.frenzy_speed[1]});
        figures_.values.push_back(std::move(figures));
    }
}

}  // namespace pearlwake
